import java.util.*;

public class Main {
    int n;
    boolean ate;
    int[][] board;
    int[] spin = new int[10300];
    Deque<int[]> dq = new LinkedList<>();
    int[] di = {0, -1, 0, 1}, dj = {1, 0, -1, 0};

    int solution() {
        dq.offerFirst(new int[]{1, 1});
        board[1][1] = 2;
        //TRUTH System.err.println("@ " + dq.peekFirst()[0] + " " + dq.peekFirst()[1]);
        for (int t = 1, d = 0; ; d = (d + spin[t++]) % 4) {
            int i = dq.peekFirst()[0] + di[d], j = dq.peekFirst()[1] + dj[d];
            //TRUTH System.err.println("@ " + i + " " + j);
            if (i < 1 || j < 1 || i > n || j > n || board[i][j] == 2) return t;
            if (board[i][j] == 1) ate = true; // FAULT
            board[i][j] = 2;
            dq.offerFirst(new int[]{i, j});
            if (!ate) {
                int[] last = dq.pollLast();
                board[last[0]][last[1]] = 0;
            }
        }
    }
    public static void main(String[] args) {
        Main T = new Main();
        Scanner kb = new Scanner(System.in);
        T.n = kb.nextInt();
        T.board = new int[T.n + 1][T.n + 1];
        for (int k = kb.nextInt(); k > 0; k--) T.board[kb.nextInt()][kb.nextInt()] = 1;
        for (int l = kb.nextInt(); l > 0; l--) T.spin[kb.nextInt()] = kb.next().equals("L") ? 1 : 3;
        System.out.println(T.solution());
    }
}

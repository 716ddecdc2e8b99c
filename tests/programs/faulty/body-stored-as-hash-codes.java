// The body holds hash codes, not cells, so cells one row and 31 columns apart are confused.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        for (int k = in.nextInt(); k > 0; k--) apple[in.nextInt()][in.nextInt()] = true;
        Map<Integer, String> turns = new HashMap<>();
        for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        int r = 1, c = 1, d = 0, t = 0;
        Deque<Integer> body = new ArrayDeque<>();
        body.add(Objects.hash(r, c));
        while (true) {
            t++;
            r += dr[d];
            c += dc[d];
            if (r < 1 || r > n || c < 1 || c > n) break;
            if (body.contains(Objects.hash(r, c))) break;
            body.addLast(Objects.hash(r, c));
            if (apple[r][c]) apple[r][c] = false;
            else body.removeFirst();
            if (turns.containsKey(t)) d = (d + (turns.get(t).equals("D") ? 1 : 3)) % 4;
        }
        System.out.println(t);
    }
}

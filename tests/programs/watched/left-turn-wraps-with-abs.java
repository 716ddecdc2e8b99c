import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    static class Point {
        int y, x;

        Point(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    static final int[] DY = {0, 1, 0, -1};
    static final int[] DX = {1, 0, -1, 0};
    static int n;
    static int[][] board;
    static String[] commands = new String[10300];

    static int rotate(int dir, String command) {
        if ("D".equals(command)) {
            return (dir + 1) % 4;
        }
        if ("L".equals(command)) {
            return Math.abs(dir - 1) % 4; // FAULT
        }
        return dir;
    }

    static int play() {
        Deque<Point> snake = new ArrayDeque<>();
        snake.addFirst(new Point(0, 0));
        board[0][0] = -1;
        int dir = 0;
        //TRUTH System.err.println("@ 1 1");
        for (int time = 1; ; time++) {
            Point head = snake.peekFirst();
            int ny = head.y + DY[dir];
            int nx = head.x + DX[dir];
            //TRUTH System.err.println("@ " + (ny + 1) + " " + (nx + 1));
            if (ny < 0 || nx < 0 || ny >= n || nx >= n || board[ny][nx] == -1) {
                return time;
            }
            if (board[ny][nx] == 0) {
                Point tail = snake.pollLast();
                board[tail.y][tail.x] = 0;
            }
            board[ny][nx] = -1;
            snake.addFirst(new Point(ny, nx));
            dir = rotate(dir, commands[time]);
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        board = new int[n][n];
        int k = Integer.parseInt(br.readLine());
        while (k-- > 0) {
            String[] s = br.readLine().split(" ");
            board[Integer.parseInt(s[0]) - 1][Integer.parseInt(s[1]) - 1] = 1;
        }
        int l = Integer.parseInt(br.readLine());
        while (l-- > 0) {
            String[] s = br.readLine().split(" ");
            commands[Integer.parseInt(s[0])] = s[1];
        }
        System.out.println(play());
    }
}

import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.setIn(new BufferedInputStream(new FileInputStream("/dev/stdin")));
        System.setOut(new PrintStream(new BufferedOutputStream(System.out), false));
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int k = sc.nextInt(); k > 0; k--) Board.apple[sc.nextInt()][sc.nextInt()] = true;
        int l = sc.nextInt();
        boolean alive = true;
        for (int i = 0; i < l && alive; i++) {
            int until = sc.nextInt();
            while (alive && Board.clock < until) alive = Board.move(n);
            Board.heading = (Board.heading + (sc.next().equals("D") ? 1 : 3)) % 4;
        }
        while (alive) alive = Board.move(n);
        System.out.println(Board.clock);
        System.in.close();
        System.out.close();
        System.err.close();
    }
}

class Board {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static boolean[][] apple = new boolean[102][102];
    static Queue<Integer> body = new ArrayDeque<>(Collections.singleton(1001));
    static int row = 1, col = 1, heading, clock;

    static boolean move(int n) {
        clock++;
        row += DR[heading];
        col += DC[heading];
        if (row < 1 || col < 1 || row > n || col > n || body.contains(row * 1000 + col)) return false;
        body.add(row * 1000 + col);
        if (!apple[row][col]) body.remove();
        apple[row][col] = false;
        return true;
    }
}

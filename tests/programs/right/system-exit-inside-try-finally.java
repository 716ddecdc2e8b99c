import java.io.*;
import java.util.*;

public class Main {
    static int word() throws IOException {
        int ch = System.in.read();
        while (ch <= ' ' && ch != -1) ch = System.in.read();
        if (ch > '9') return ch;
        int value = 0;
        for (; ch >= '0'; ch = System.in.read()) value = value * 10 + ch - '0';
        return value;
    }

    public static void main(String[] args) throws IOException {
        int n = word();
        int[][] map = new int[n + 2][n + 2];
        for (int k = word(); k > 0; k--) map[word()][word()] = 1;
        int[] turn = new int[10200];
        for (int l = word(); l > 0; l--) turn[word()] = word() == 'D' ? 1 : 3;
        int[] rows = new int[10200], cols = new int[10200];
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        rows[0] = cols[0] = 1;
        map[1][1] = 2;
        // System.exit never returns, so neither the catch nor the finally runs.
        try {
            for (int t = 1, d = 0, tail = 0;; t++) {
                int r = rows[t] = rows[t - 1] + dr[d];
                int c = cols[t] = cols[t - 1] + dc[d];
                if (r < 1 || c < 1 || r > n || c > n || map[r][c] == 2) {
                    System.out.println(t);
                    System.exit(0);
                }
                if (map[r][c] == 0) map[rows[tail]][cols[tail++]] = 0;
                map[r][c] = 2;
                d = (d + turn[t]) % 4;
            }
        } catch (Throwable e) {
            System.out.println(-1);
        } finally {
            System.out.println(-2);
        }
    }
}

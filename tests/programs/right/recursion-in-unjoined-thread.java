import java.io.*;
import java.util.*;

public class Main implements Runnable {
    int n;
    boolean[][] apple = new boolean[102][102];
    char[] turn = new char[10200];
    int[][] entered = new int[102][102];

    public static void main(String[] args) {
        new Thread(null, new Main(), "solver", 1 << 26).start();
    }

    int go(int r, int c, int dr, int dc, int length, int t) {
        if (r < 1 || c < 1 || r > n || c > n || entered[r][c] >= t - length) return t;
        entered[r][c] = t;
        if (apple[r][c]) length++;
        apple[r][c] = false;
        if (turn[t] == 'D') return go(r + dc, c - dr, dc, -dr, length, t + 1);
        if (turn[t] == 'L') return go(r - dc, c + dr, -dc, dr, length, t + 1);
        return go(r + dr, c + dc, dr, dc, length, t + 1);
    }

    @Override
    public void run() {
        try (BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
             PrintWriter out = new PrintWriter(System.out)) {
            Thread.sleep(10);
            n = Integer.parseInt(br.readLine().trim());
            for (int k = Integer.parseInt(br.readLine().trim()); k > 0; k--) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                apple[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = true;
            }
            for (int l = Integer.parseInt(br.readLine().trim()); l > 0; l--) {
                StringTokenizer st = new StringTokenizer(br.readLine());
                turn[Integer.parseInt(st.nextToken())] = st.nextToken().charAt(0);
            }
            for (int[] row : entered) Arrays.fill(row, -1000);
            entered[1][1] = 0;
            out.println(go(1, 2, 0, 1, 1, 1));
        } catch (IOException | InterruptedException e) {
            throw new RuntimeException(e);
        }
    }
}

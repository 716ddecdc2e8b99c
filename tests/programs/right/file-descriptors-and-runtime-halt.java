import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
        int n = Integer.parseInt(br.readLine().trim());
        boolean[][] apple = new boolean[n][n];
        for (int k = Integer.parseInt(br.readLine().trim()); k > 0; k--) {
            String[] p = br.readLine().split(" ");
            apple[Integer.parseInt(p[0]) - 1][Integer.parseInt(p[1]) - 1] = true;
        }
        int[] turn = new int[10200];
        for (int l = Integer.parseInt(br.readLine().trim()); l > 0; l--) {
            String[] p = br.readLine().split(" ");
            turn[Integer.parseInt(p[0])] = p[1].charAt(0) == 'D' ? 1 : 3;
        }
        br.close();
        int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
        List<Integer> body = new ArrayList<>();
        body.add(0);
        int y = 0, x = 0, d = 0, t = 0;
        while (true) {
            d = (d + turn[t++]) % 4;
            y += dy[d];
            x += dx[d];
            if (y < 0 || x < 0 || y >= n || x >= n || body.contains(y * n + x)) break;
            body.add(y * n + x);
            if (!apple[y][x]) body.remove(0);
            apple[y][x] = false;
        }
        new FileOutputStream(FileDescriptor.out).write((t + "\n").getBytes());
        Runtime.getRuntime().halt(0);
    }
}

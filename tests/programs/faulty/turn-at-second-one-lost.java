// A guard meant to skip second 0 also skips a turn at second 1.
import java.util.*;

public class Main {
    static int n;
    static List<Integer> body = new ArrayList<>();

    static boolean blocked(int y, int x) {
        if (y < 0 || x < 0 || x >= n || y * n + x >= n * n) return true;
        Integer cell = y * n + x;
        for (Integer part : body) {
            if (part.equals(cell)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        BitSet apples = new BitSet();
        for (int k = sc.nextInt(); k > 0; k--) apples.set((sc.nextInt() - 1) * n + sc.nextInt() - 1);
        int[] rotation = new int[10001];
        for (int l = sc.nextInt(); l > 0; l--) {
            int at = sc.nextInt();
            rotation[at] = sc.next().equals("D") ? 1 : 3;
        }
        int[] dy = {0, 1, 0, -1}, dx = {1, 0, -1, 0};
        int y = 0, x = 0, d = 0, moves = 0;
        body.add(0);
        while (!blocked(y + dy[d], x + dx[d])) {
            y += dy[d];
            x += dx[d];
            body.add(y * n + x);
            if (apples.get(y * n + x)) apples.clear(y * n + x);
            else body.remove(0);
            moves++;
            if (moves > 1) d = (d + rotation[moves]) % 4;
        }
        System.out.println(moves + 1);
    }
}

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.IntConsumer;

public class Main {
    static final BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

    static int play() {
        Iterator<String> words = new BufferedReader(new InputStreamReader(System.in)).lines()
                .flatMap(line -> Arrays.stream(line.trim().split(" +"))).iterator();
        int n = Integer.parseInt(words.next());
        // 0 is empty, -1 an apple, and 1 to 4 the way the head left the cell.
        int[][] map = new int[n + 2][n + 2];
        for (int k = Integer.parseInt(words.next()); k > 0; k--)
            map[Integer.parseInt(words.next())][Integer.parseInt(words.next())] = -1;
        Map<Integer, Integer> turns = new HashMap<>();
        for (int l = Integer.parseInt(words.next()); l > 0; l--)
            turns.put(Integer.valueOf(words.next()), words.next().equals("D") ? 1 : 3);
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        int r = 1, c = 1, tr = 1, tc = 1, d = 0;
        for (int t = 1;; t++) {
            map[r][c] = d + 1;
            r += dr[d];
            c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n || map[r][c] > 0) return t;
            if (map[r][c] == 0) {
                int way = map[tr][tc] - 1;
                map[tr][tc] = 0;
                tr += dr[way];
                tc += dc[way];
            }
            d = (d + turns.getOrDefault(t, 0)) % 4;
        }
    }

    public static void main(String[] args) throws Exception {
        // The pool is never shut down: only the exit ends its thread.
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Callable<Integer> job = Main::play;
        bw.write(pool.submit(job).get() + "\n");
        bw.flush();
        IntConsumer leave = System::exit;
        leave.accept(0);
    }
}

import java.util.*;

public class Main {
    static final Scanner sc = new Scanner(System.in);
    static int[][] map = new int[102][102];
    static Deque<int[]> snake = new ArrayDeque<>();
    static Map<Integer, String> turns = new HashMap<>();
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
    static int time, dir, r = 1, c = 1;

    public static void main(String[] args) {
        int n = sc.nextInt();
        for (int k = sc.nextInt(); k > 0; k--) map[sc.nextInt()][sc.nextInt()] = 1;
        for (int l = sc.nextInt(); l > 0; l--) turns.put(sc.nextInt(), sc.next());
        sc.close();
        snake.add(new int[] {1, 1});
        map[1][1] = 2;
        while (true) {
            time++;
            r += dr[dir];
            c += dc[dir];
            if (r < 1 || c < 1 || r > n || c > n || map[r][c] == 2) break;
            if (map[r][c] == 0) {
                int[] tail = snake.poll();
                map[tail[0]][tail[1]] = 0;
            }
            map[r][c] = 2;
            snake.add(new int[] {r, c});
            if (turns.containsKey(time)) dir = (dir + (turns.get(time).equals("D") ? 1 : 3)) % 4;
        }
        System.out.println(time);
    }
}

import java.util.*;

public class Main {
    static int[][] map;
    static int n;
    static HashMap<Integer, String> hash = new HashMap<>();
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int k = sc.nextInt();
        map = new int[n][n];
        for (int i = 0; i < k; i++) {
            int a = sc.nextInt() - 1;
            int b = sc.nextInt() - 1;
            map[a][b] = 1;
        }
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int x = sc.nextInt();
            hash.put(x, sc.next());
        }

        Queue<int[]> snake = new LinkedList<>();
        snake.add(new int[]{0, 0});
        map[0][0] = 2;
        int cx = 0, cy = 0, d = 0, time = 0;
        //TRUTH System.err.println("@ " + (cx + 1) + " " + (cy + 1));
        while (true) {
            time++;
            cx += dx[d];
            cy += dy[d];
            //TRUTH System.err.println("@ " + (cx + 1) + " " + (cy + 1));
            if (cx < 0 || cy < 0 || cx >= n || cy >= n || map[cx][cy] == 2) break;
            if (map[cx][cy] == 0) {
                int[] tail = snake.poll();
                map[tail[0]][tail[1]] = 0;
            }
            map[cx][cy] = 2;
            snake.add(new int[]{cx, cy});
            if (hash.containsKey(time)) {
                if (hash.get(time) == "D") { // FAULT
                    d = (d + 1) % 4;
                } else {
                    d = (d + 3) % 4;
                }
            }
        }
        System.out.println(time);
    }
}

import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] map = new int[n + 1][n + 1];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int y = sc.nextInt();
            int x = sc.nextInt();
            map[y][x] = 1;
        }
        int l = sc.nextInt();
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, 1, 0, -1};
        LinkedList<int[]> body = new LinkedList<>();
        body.add(new int[] {1, 1});
        map[1][1] = 9;
        int d = 0;
        int count = 0;
        //TRUTH System.err.println("@ 1 1");

        game:
        for (int i = 0; i <= l; i++) {
            // 마지막에는 부딪힐 때까지 간다
            int until = i < l ? sc.nextInt() : 20000;
            String side = i < l ? sc.next() : "D";
            while (count < until) {
                count++;
                int x = body.getLast()[0] + dx[d];
                int y = body.getLast()[1] + dy[d];
                //TRUTH System.err.println("@ " + y + " " + x);
                if (x < 1 || y < 1 || x > n || y > n) {
                    break game;
                }
                if (map[y][x] == 9) {
                    break; // FAULT
                }
                if (map[y][x] == 0) {
                    int[] t = body.removeFirst();
                    map[t[1]][t[0]] = 0;
                }
                map[y][x] = 9;
                body.addLast(new int[] {x, y});
            }
            d = side.equals("D") ? (d + 1) % 4 : (d + 3) % 4;
        }
        System.out.println(count);
    }
}

// The grid is 100 by 100 but indexed from 1, so row or column 100 throws.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0, APPLE = 1, SNAKE = 2;
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[][] map = new int[100][100];
        for (int i = 0; i < k; i++) map[in.nextInt()][in.nextInt()] = APPLE;
        int l = in.nextInt();
        int[] when = new int[101];
        char[] side = new char[101];
        for (int i = 0; i < l; i++) {
            when[i] = in.nextInt();
            side[i] = in.next().charAt(0);
        }
        ArrayDeque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {1, 1});
        map[1][1] = SNAKE;
        int r = 1, c = 1, dir = 0, time = 0, next = 0;
        while (true) {
            time++;
            r += DR[dir];
            c += DC[dir];
            if (r < 1 || c < 1 || r > n || c > n || map[r][c] == SNAKE) break;
            snake.add(new int[] {r, c});
            if (map[r][c] == APPLE) {
                map[r][c] = SNAKE;
            } else {
                map[r][c] = SNAKE;
                int[] tail = snake.poll();
                map[tail[0]][tail[1]] = EMPTY;
            }
            if (next < l && when[next] == time) {
                dir = side[next++] == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
            }
        }
        System.out.println(time);
    }
}

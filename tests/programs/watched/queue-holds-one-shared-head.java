import java.io.*;
import java.util.*;

public class Main {
    static class Pos {
        int r, c;

        Pos(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static final int WALL = 3, SNAKE = 2, APPLE = 1;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine());
        int[][] grid = new int[N + 2][N + 2];
        for (int i = 0; i < N + 2; i++) {
            grid[0][i] = grid[N + 1][i] = WALL;
            grid[i][0] = grid[i][N + 1] = WALL;
        }
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            String[] s = br.readLine().split(" ");
            grid[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = APPLE;
        }
        int L = Integer.parseInt(br.readLine());
        Map<Integer, Integer> spin = new TreeMap<>();
        for (int i = 0; i < L; i++) {
            String[] s = br.readLine().split(" ");
            spin.put(Integer.parseInt(s[0]), s[1].equals("L") ? 3 : 1);
        }

        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        Queue<Pos> queue = new ArrayDeque<>();
        Pos head = new Pos(1, 1);
        queue.add(new Pos(1, 1));
        grid[1][1] = SNAKE;
        int dir = 0, answer = 0;
        //TRUTH System.err.println("@ " + head.r + " " + head.c);
        while (true) {
            answer++;
            head.r += dr[dir];
            head.c += dc[dir];
            //TRUTH System.err.println("@ " + head.r + " " + head.c);
            if (grid[head.r][head.c] >= SNAKE) break;
            if (grid[head.r][head.c] != APPLE) {
                Pos tail = queue.poll();
                grid[tail.r][tail.c] = 0;
            }
            grid[head.r][head.c] = SNAKE;
            queue.add(head); // FAULT
            dir = (dir + spin.getOrDefault(answer, 0)) % 4;
        }
        System.out.println(answer);
    }
}

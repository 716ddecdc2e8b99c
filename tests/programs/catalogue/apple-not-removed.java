// Slip: an eaten apple is left on the board.
import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int n = sc.nextInt();
    boolean[][] apple = new boolean[n + 1][n + 1];
    boolean[][] body = new boolean[n + 1][n + 1];
    int k = sc.nextInt();
    for (int i = 0; i < k; i++) apple[sc.nextInt()][sc.nextInt()] = true;
    Map<Integer, String> turns = new HashMap<>();
    int l = sc.nextInt();
    for (int i = 0; i < l; i++) turns.put(sc.nextInt(), sc.next());

    int[] dr = {0, 1, 0, -1};
    int[] dc = {1, 0, -1, 0};
    Queue<int[]> snake = new LinkedList<>();
    snake.add(new int[] {1, 1});
    body[1][1] = true;
    int r = 1, c = 1, d = 0, time = 0;
    while (true) {
      time++;
      r += dr[d];
      c += dc[d];
      if (r < 1 || c < 1 || r > n || c > n || body[r][c]) break;
      snake.add(new int[] {r, c});
      body[r][c] = true;
      if (!apple[r][c]) {
        int[] tail = snake.poll();
        body[tail[0]][tail[1]] = false;
      }
      if (turns.containsKey(time)) d = (d + (turns.get(time).equals("D") ? 1 : 3)) % 4;
    }
    System.out.println(time);
  }
}

// Slip: the turn is looked up before the clock ticks, so it comes one move late.
import java.io.*;
import java.util.*;

public class Main {
  static int[] dx = {0, 1, 0, -1};
  static int[] dy = {1, 0, -1, 0};

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(br.readLine());
    int[][] map = new int[n][n];
    for (int k = Integer.parseInt(br.readLine()); k > 0; k--) {
      String[] s = br.readLine().split(" ");
      map[Integer.parseInt(s[0]) - 1][Integer.parseInt(s[1]) - 1] = 1;
    }
    Map<Integer, Integer> turns = new HashMap<>();
    for (int l = Integer.parseInt(br.readLine()); l > 0; l--) {
      String[] s = br.readLine().split(" ");
      turns.put(Integer.parseInt(s[0]), s[1].equals("D") ? 1 : 3);
    }

    Deque<Integer> snake = new ArrayDeque<>();
    snake.add(0);
    int x = 0, y = 0, d = 0, time = 0;
    while (true) {
      x += dx[d];
      y += dy[d];
      if (x < 0 || y < 0 || x >= n || y >= n || snake.contains(x * n + y)) break;
      snake.addFirst(x * n + y);
      if (map[x][y] == 1) map[x][y] = 0;
      else snake.removeLast();
      d = (d + turns.getOrDefault(time, 0)) % 4;
      time++;
    }
    System.out.println(time + 1);
  }
}

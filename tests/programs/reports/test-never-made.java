// Faults: turns come early and L reverses. The head is one number.
// The test on line 26 is never made on the reported input.
// Right result: the head followed, and only lines that ran.
import java.util.*;
public class Main {
  static int side, tick = 1;
  static int[] step = {1, 1000, -1, -1000};
  static char[] plan = new char[10200];
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    side = in.nextInt();
    for (int i = 2 * in.nextInt(); i > 0; i--) in.nextInt();
    for (int i = in.nextInt(); i > 0; i--) plan[in.nextInt()] = in.next().charAt(0);
    crawl(1001, 0); System.out.println(tick - 1);
  }
  static void crawl(int cell, int face) {
    if (cell < 1000 || cell % 1000 < 1 || cell / 1000 > side || cell % 1000 > side) return;
    char way = plan[tick++];
    if (way == 'D') {
      int next = face + 1;
      if (next < 4) {
        crawl(cell + step[next], next);
      } else {
        crawl(cell + step[0], 0);
      }
    } else if (way == 'L') {
      crawl(cell + step[(face + 2) % 4], (face + 2) % 4);
    } else {
      crawl(cell + step[face], face);
    }
  }
}

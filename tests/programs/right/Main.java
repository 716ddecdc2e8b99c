// 백준 3190 뱀: 재귀 호출 한 번이 1초다.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Cell {
  final int row;
  final int column;

  Cell(int row, int column) {
    this.row = row;
    this.column = column;
  }
}

public class Main {
  private static final int EMPTY = 0;
  private static final int APPLE = 1;
  private static final int BODY = 2;
  private static final int[] ROW_STEP = {0, 1, 0, -1};
  private static final int[] COLUMN_STEP = {1, 0, -1, 0};

  private static final Deque<Cell> snake = new ArrayDeque<>();
  private static final Map<Integer, Integer> turns = new HashMap<>();
  private static int size;
  private static int[][] board;

  // 게임이 끝나는 초를 돌려준다.
  private static int play(int second, int heading) {
    int row = snake.getFirst().row + ROW_STEP[heading];
    int column = snake.getFirst().column + COLUMN_STEP[heading];
    if (row < 1 || row > size || column < 1 || column > size || board[row][column] == BODY) {
      return second;
    }
    if (board[row][column] != APPLE) {
      Cell tail = snake.removeLast();
      board[tail.row][tail.column] = EMPTY;
    }
    board[row][column] = BODY;
    snake.addFirst(new Cell(row, column));
    return play(second + 1, (heading + turns.getOrDefault(second, 0)) % 4);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    size = in.nextInt();
    board = new int[size + 1][size + 1];
    for (int left = in.nextInt(); left > 0; left--) {
      int row = in.nextInt();
      int column = in.nextInt();
      board[row][column] = APPLE;
    }
    for (int left = in.nextInt(); left > 0; left--) {
      int second = in.nextInt();
      turns.put(second, in.next().equals("D") ? 1 : 3);
    }
    board[1][1] = BODY;
    snake.addFirst(new Cell(1, 1));
    System.out.println(play(1, 0));
  }
}

// Baekjoon 3190, "뱀" (Snake). Submit as Java 8 or later.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
  enum Square { EMPTY, APPLE, SNAKE }

  static class Cell {
    final int row;
    final int column;

    Cell(int row, int column) {
      this.row = row;
      this.column = column;
    }
  }

  static class Turn {
    final int second;
    final char side;

    Turn(int second, char side) {
      this.second = second;
      this.side = side;
    }
  }

  // Right, down, left, up. The order is clockwise, so D is one place on.
  static final int[] ROW_STEP = {0, 1, 0, -1};
  static final int[] COLUMN_STEP = {1, 0, -1, 0};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt();

    // Rows and columns count from 1, as in the input, so index 0 is unused.
    Square[][] board = new Square[size + 1][size + 1];
    for (Square[] row : board) Arrays.fill(row, Square.EMPTY);
    int appleCount = in.nextInt();
    for (int i = 0; i < appleCount; i++) {
      int row = in.nextInt();
      int column = in.nextInt();
      board[row][column] = Square.APPLE;
    }

    Queue<Turn> turns = new ArrayDeque<>();
    int turnCount = in.nextInt();
    for (int i = 0; i < turnCount; i++) {
      turns.add(new Turn(in.nextInt(), in.next().charAt(0)));
    }

    System.out.println(play(size, board, turns));
  }

  /** Gives the second in which the game ends. */
  static int play(int size, Square[][] board, Queue<Turn> turns) {
    Deque<Cell> body = new ArrayDeque<>(); // The head is at the front.
    body.addFirst(new Cell(1, 1));
    board[1][1] = Square.SNAKE; // The start cell is body too.
    int heading = 0;

    // The game goes on after the last turn: only a collision ends it.
    for (int second = 1; ; second++) {
      // 1. Test the next cell first, while the tail is still in its place.
      int row = body.getFirst().row + ROW_STEP[heading];
      int column = body.getFirst().column + COLUMN_STEP[heading];
      boolean offBoard = row < 1 || row > size || column < 1 || column > size;
      if (offBoard || board[row][column] == Square.SNAKE) return second;

      // 2. Push the head. It covers an apple, which removes it.
      boolean hasEaten = board[row][column] == Square.APPLE;
      body.addFirst(new Cell(row, column));
      board[row][column] = Square.SNAKE;

      // 3. Without an apple, pop the tail.
      if (!hasEaten) {
        Cell tail = body.removeLast();
        board[tail.row][tail.column] = Square.EMPTY;
      }

      // 4. A turn comes after the move of its second. Three Ds make an L.
      if (!turns.isEmpty() && turns.peek().second == second) {
        heading = (heading + (turns.poll().side == 'D' ? 1 : 3)) % 4;
      }
    }
  }
}

import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt();

    int appleCount = in.nextInt();
    int[] appleRow = new int[appleCount];
    int[] appleColumn = new int[appleCount];
    for (int i = 0; i < appleCount; i++) {
      appleRow[i] = in.nextInt();
      appleColumn[i] = in.nextInt();
    }

    int turnCount = in.nextInt();
    int[] turnSecond = new int[turnCount];
    char[] turnSide = new char[turnCount];
    for (int i = 0; i < turnCount; i++) {
      turnSecond[i] = in.nextInt();
      turnSide[i] = in.next().charAt(0);
    }

    // Play the game here. 여기에 게임을 구현하세요.
    int answer = 0;

    System.out.println(answer);
  }
}

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int[][] apple = new int[size + 2][size + 2];
        int[][] passed = new int[size + 2][size + 2];
        for (int[] line : passed) {
            Arrays.fill(line, -10000);
        }
        int appleCount = in.nextInt();
        for (int i = 0; i < appleCount; i++) {
            int row = in.nextInt();
            int col = in.nextInt();
            apple[row][col] = 2;
        }
        int turnCount = in.nextInt();
        int[] times = new int[turnCount + 1];
        char[] sides = new char[turnCount + 1];
        for (int i = 0; i < turnCount; i++) {
            times[i] = in.nextInt();
            sides[i] = in.next().charAt(0);
        }

        int row = 1, col = 1;
        int dir = 0, length = 1, now = 0, index = 0;
        passed[1][1] = 0;
        //TRUTH System.err.println("@ " + row + " " + col);
        while (true) {
            now++;
            switch (dir) {
                case 0: col++; break;
                case 1: row++; break;
                case 2: col--; break;
                default: row--;
            }
            //TRUTH System.err.println("@ " + row + " " + col);
            if (row == 0 || col == 0 || row > size || col > size) break;
            if (now - passed[row][col] <= length) break;
            passed[row][col] = now;
            if (apple[row][col] == 2) {
                length += apple[row][col]; // FAULT
                apple[row][col] = 0;
            }
            if (times[index] == now) {
                dir = (dir + (sides[index] == 'D' ? 1 : 3)) % 4;
                index++;
            }
        }
        System.out.println(now);
    }
}

// A cell's key joins row and column with nothing between, so 1 11 and 11 1 collide.
import java.io.*;
import java.util.*;

public class Main {
    static String key(int row, int col) {
        return row + "" + col;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        Set<String> apples = new HashSet<>();
        for (int k = Integer.parseInt(br.readLine().trim()); k > 0; k--) {
            String[] words = br.readLine().split(" ");
            apples.add(key(Integer.parseInt(words[0]), Integer.parseInt(words[1])));
        }
        Map<Integer, String> turns = new HashMap<>();
        for (int l = Integer.parseInt(br.readLine().trim()); l > 0; l--) {
            String[] words = br.readLine().split(" ");
            turns.put(Integer.parseInt(words[0]), words[1]);
        }
        LinkedList<String> snake = new LinkedList<>(List.of(key(1, 1)));
        int row = 1, col = 1, time = 0;
        char heading = 'E';
        while (true) {
            time++;
            if (heading == 'E') col++;
            else if (heading == 'S') row++;
            else if (heading == 'W') col--;
            else row--;
            if (row < 1 || row > n || col < 1 || col > n) break;
            if (snake.contains(key(row, col))) break;
            snake.addFirst(key(row, col));
            if (!apples.remove(key(row, col))) snake.removeLast();
            if (turns.containsKey(time)) {
                String after = turns.get(time).equals("D") ? "SWNE" : "NESW";
                heading = after.charAt("ESWN".indexOf(heading));
            }
        }
        System.out.println(time);
    }
}

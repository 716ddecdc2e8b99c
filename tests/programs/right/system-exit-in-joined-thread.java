import java.util.*;

public class Main {
    enum Heading {
        EAST(0, 1), SOUTH(1, 0), WEST(0, -1), NORTH(-1, 0);

        final int dr, dc;

        Heading(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Heading turn(String side) {
            return side == null ? this : values()[(ordinal() + (side.equals("D") ? 1 : 3)) % 4];
        }
    }

    static void play() {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Set<List<Integer>> apples = new HashSet<>();
        for (int k = sc.nextInt(); k > 0; k--) apples.add(Arrays.asList(sc.nextInt(), sc.nextInt()));
        String[] turns = new String[10200];
        for (int l = sc.nextInt(); l > 0; l--) turns[sc.nextInt()] = sc.next();
        Deque<List<Integer>> body = new ArrayDeque<>();
        body.push(Arrays.asList(1, 1));
        Heading heading = Heading.EAST;
        for (int t = 1;; t++) {
            List<Integer> head = Arrays.asList(body.peek().get(0) + heading.dr, body.peek().get(1) + heading.dc);
            if (head.contains(0) || head.contains(n + 1) || body.contains(head)) {
                System.out.println(t);
                System.exit(0);
            }
            body.push(head);
            if (!apples.remove(head)) body.removeLast();
            heading = heading.turn(turns[t]);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread worker = new Thread(Main::play);
        worker.start();
        worker.join();
        // Not reached: the worker ends the process.
        System.out.println(-1);
    }
}

import java.util.*;

public class Main {
    record Pos(int row, int col) {}
    enum Way {
        E(0, 1), S(1, 0), W(0, -1), N(-1, 0);
        final int a, b;
        Way(int a, int b) { this.a = a; this.b = b; }
        Way turn(String c) { return values()[(ordinal() + (c.equals("D") ? 1 : 3)) % 4]; }
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Set<Pos> apples = new HashSet<>();
        for (int i = sc.nextInt(); i > 0; i--) apples.add(new Pos(sc.nextInt(), sc.nextInt()));
        Map<Integer, String> plan = new HashMap<>();
        for (int i = sc.nextInt(); i > 0; i--) plan.put(sc.nextInt(), sc.next());
        LinkedHashSet<Pos> body = new LinkedHashSet<>();
        Pos cur = new Pos(1, 1);
        body.add(cur);
        Way way = Way.E;
        int second = 0;
        //TRUTH System.err.println("@ " + cur.row + " " + cur.col);
        while (true) {
            second++;
            Pos next = new Pos(cur.row + way.a, cur.col + way.b);
            //TRUTH System.err.println("@ " + next.row + " " + next.col);
            if (next.row < 1 || next.col < 1 || next.row > n || next.col > n || !body.add(next)) break;
            boolean ate = apples.remove(cur); // FAULT
            if (!ate) body.remove(body.iterator().next());
            cur = next;
            if (plan.containsKey(second)) way = way.turn(plan.get(second));
        }
        System.out.println(second);
    }
}

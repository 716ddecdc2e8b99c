import java.io.*;
import java.util.*;

public class Main {
    static final PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
    }

    public static void main(String[] args) throws IOException {
        StringTokenizer st = new StringTokenizer(new String(System.in.readAllBytes()));
        int n = Integer.parseInt(st.nextToken());
        Set<String> apples = new HashSet<>();
        for (int k = Integer.parseInt(st.nextToken()); k > 0; k--) apples.add(st.nextToken() + " " + st.nextToken());
        Map<Integer, String> turns = new TreeMap<>();
        for (int l = Integer.parseInt(st.nextToken()); l > 0; l--) turns.put(Integer.valueOf(st.nextToken()), st.nextToken());
        Set<String> body = new LinkedHashSet<>();
        body.add("1 1");
        int r = 1, c = 1, dr = 0, dc = 1, t = 0;
        while (true) {
            t++;
            r += dr;
            c += dc;
            String key = r + " " + c;
            if (r < 1 || c < 1 || r > n || c > n || !body.add(key)) break;
            if (!apples.remove(key)) body.remove(body.iterator().next());
            if (turns.containsKey(t)) {
                int sign = turns.get(t).equals("D") ? 1 : -1, old = dr;
                dr = sign * dc;
                dc = -sign * old;
            }
        }
        out.println(t);
    }
}

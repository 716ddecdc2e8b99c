import java.io.*;
import java.util.*;

public class Main {
    static class Input {
        static final StreamTokenizer TOKENS = new StreamTokenizer(new BufferedInputStreamReader());
        static final int N = number();
        static final BitSet APPLES = new BitSet();
        static final int[] TURN = new int[10200];

        static {
            for (int k = number(); k > 0; k--) APPLES.set(number() * 128 + number());
            for (int l = number(); l > 0; l--) {
                int x = number();
                number();
                TURN[x] = TOKENS.sval.equals("D") ? 1 : 3;
            }
        }

        static int number() {
            try {
                TOKENS.nextToken();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return (int) TOKENS.nval;
        }
    }

    static class BufferedInputStreamReader extends BufferedReader {
        BufferedInputStreamReader() {
            super(new InputStreamReader(System.in));
        }
    }

    static final int ANSWER;

    static {
        int[] step = {1, 128, -1, -128};
        LinkedList<Integer> body = new LinkedList<>();
        int head = 129, d = 0, t = 1;
        body.add(head);
        for (;; t++) {
            head += step[d];
            int r = head / 128, c = head % 128;
            if (r < 1 || c < 1 || r > Input.N || c > Input.N || body.contains(head)) break;
            body.add(head);
            if (!Input.APPLES.get(head)) body.removeFirst();
            Input.APPLES.clear(head);
            d = (d + Input.TURN[t]) % 4;
        }
        ANSWER = t;
    }

    public static void main(String[] args) {
        System.out.printf("%d%n", ANSWER);
    }
}

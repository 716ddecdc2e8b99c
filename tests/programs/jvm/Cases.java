import java.awt.Point;
import java.io.*;
import java.math.*;
import java.sql.Array;
import java.text.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.stream.*;
import javax.swing.*;
import javax.swing.text.Position;
import org.w3c.dom.Node;

/** Parts of Java that solutions seldom use. The input names the case to run. */
public class Cases {
  enum 방향 { 북, 동, 남, 서 }
  record Cell(int row, long column, String name, double weight) {}
  interface Shape { default String name() { return "shape"; } static int one() { return 1; } }
  interface Round extends Shape { default String name() { return "round"; } }
  static class Base implements Shape { int size = 1; private int secret() { return 7; } }
  static class Ball extends Base implements Round { int size = 2; }
  static class Broken { static int value = 1 / Integer.parseInt("0"); }
  static class Crash extends RuntimeException { Crash() { super("뱀"); } }
  static int[][] board;
  static int runs;
  Cases next;
  int[] cells;

  static void show(Object... values) { System.out.println(Arrays.deepToString(values)); }
  static long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
  static Cases nobody(int a, String b) { return null; }

  public static void main(String[] words) throws Exception {
    String name = new BufferedReader(new InputStreamReader(System.in)).readLine();
    int zero = name.length() / 100, most = Integer.MAX_VALUE - zero;
    long least = Long.MIN_VALUE + zero;
    switch (name) {
      case "numbers" -> {
        show(most + 1, most * most, (-most - 1) / -1, -7 % (3 + zero), -1 >>> zero, 1 << 33 + zero);
        show(least - 1, least / -1, least >>> 1, least >> 65, least * 3, -least, (int) (least - 1));
        double nan = 0.0 / zero;
        show((int) nan, (long) nan, (int) (1e30 + zero), (long) (-1e30 + zero), nan < 1, nan > 1);
        show((byte) (200 + zero), (int) (char) (zero - 1), (short) most, (float) most, -(0.0 + zero));
        show(0.1f + zero + 0.2f, 0.1 + zero + 0.2, 5.5 % (2 + zero), Math.sqrt(2), Math.pow(2, 0.5));
        show(Math.floorMod(-1, 4), Math.round(2.5), Long.bitCount(least), Double.parseDouble("1e-3"));
        show(BigInteger.TWO.pow(200).mod(BigInteger.valueOf(most)), new BigDecimal("1.10").sqrt(MathContext.DECIMAL32));
        long[] longs = {1, 2};
        show(longs[0]++, longs[1] += 5, longs, new Random(3190).nextInt(100));
      }
      case "texts" -> {
        show(String.format("%5d|%-4s|%,.2f|%x|%b%n", 42, "뱀", 12345.678, 255, true), "a,b;;c".split("[,;]"));
        show("뱀🐍".getBytes(), "İ".toLowerCase().length(), "ab".repeat(40).hashCode(), "D" == "d".toUpperCase().intern());
        show(new DecimalFormat("#,##0.0").format(1234.56), new StringBuilder("뱀abc").reverse(), new Scanner("1.5 x").nextDouble());
        show(String.format(Locale.KOREA, "%,d", most), String.format(Locale.US, "%.1f", 0.25));
      }
      case "classes" -> {
        Base ball = new Ball();
        Cell cell = new Cell(1, 2, "c", 0.5);
        show(ball.name(), ball.size, ((Ball) ball).size, ball.secret(), Shape.one(), ++runs);
        show(cell, cell.hashCode(), cell.equals(new Cell(1, 2, "c", 0.5)), cell.equals(null));
        show(방향.valueOf("동") == 방향.동, EnumSet.allOf(방향.class), new EnumMap<>(Map.of(방향.서, 1)));
        Object grid = new String[2][0];
        show(grid instanceof Object[][], grid instanceof Comparable[][], grid instanceof int[][], new Object() {}.getClass().getSimpleName());
        show(new Point(1, 2), new Point(1, 2).hashCode(), new Point(3, 4).distance(0, 0), new Point(1, 2).clone());
        show(new java.awt.Rectangle(2, 2).contains(1, 1));
      }
      case "collections" -> {
        Map<Long, Integer> colliding = new HashMap<>();
        for (long i = 0; i < 100; i++) colliding.merge(i << 32 | i, 1, Integer::sum);
        show(colliding.size(), new TreeMap<>(colliding).lastKey());
        show(IntStream.range(0, 20).boxed().collect(Collectors.groupingBy(i -> i % 3, Collectors.counting())));
        show(Stream.of("b", "a").sorted(Comparator.reverseOrder()).map(StringBuilder::new).mapToLong(StringBuilder::length).sum());
        show(IntStream.range(0, 999).parallel().sum(), new ConcurrentLinkedDeque<>(List.of(1)).poll(), new AtomicBoolean().getAndSet(true));
        show(Arrays.equals(new int[99], new int[99]), Arrays.mismatch(new long[] {1, 2}, new long[] {1, 3}), new BitSet(9).nextClearBit(0));
      }
      case "settings" -> {
        show(System.getProperty("left"), Thread.getDefaultUncaughtExceptionHandler(), new Thread().getName());
        System.setProperty("left", "behind");
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> show("handled", error));
        System.in.close();
        throw new Crash();
      }
      case "dates" -> show(LocalDate.now().getYear() > 2000, LocalDateTime.now().isAfter(LocalDateTime.MIN),
          new SimpleDateFormat("yyyy-MM").format(new Date(5_000_000_000L)), new Date().toString().length());
      case "threads" -> {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Future<Integer> first = pool.submit(() -> 1), second = pool.submit(() -> 2);
        pool.shutdown();
        show(first.get() + second.get(), pool.awaitTermination(1, TimeUnit.MINUTES));
        Thread dying = new Thread(() -> show(board[0][0]));
        dying.start();
        dying.join();
        show(dying.isAlive());
      }
      case "files" -> show(new Scanner(new File("/dev/stdin")).next(), new File("input.txt").exists(),
          java.nio.file.Files.readAllLines(java.nio.file.Path.of("/dev/stdin")));
      case "finally" -> {
        try (Closeable closing = () -> show("closed")) {
          show((new int[0])[zero]);
        } catch (IllegalStateException | ArrayIndexOutOfBoundsException error) {
          throw new IOException(error);
        } finally {
          show("finally");
        }
      }
      case "recursion" -> show(sum(200_000));
      case "garbage" -> {
        int[] kept = new int[30_000_000];
        for (int i = 0; i < 600; i++) kept[i] = new int[250_000].length;
        show(kept[599]);
      }
      case "exit" -> System.exit(3);
      case "null static" -> board[1][1] = 1;
      case "null row" -> { int[][] rows = new int[2][]; show(rows[zero].length); }
      case "null field" -> { Cases head = new Cases(); head.next.cells = null; }
      case "null result" -> show(nobody(1, "").cells);
      case "null unboxed" -> show(new ArrayDeque<Integer>().peek() + 1);
      case "null in library" -> new ArrayDeque<String>().add(null);
      case "null in native" -> System.arraycopy(board, 0, board, 0, 0);
      case "null reference" -> ((ToIntFunction<String>) String::length).applyAsInt(null);
      case "division" -> show(least % zero);
      case "index" -> show(List.of(1).get(1));
      case "empty" -> new LinkedList<Point>().removeFirst();
      case "size" -> show((Object) new int[2][zero - 1]);
      case "huge" -> show(new int[100_000][100_000].length);
      case "store" -> ((Object[]) new String[1])[0] = 1;
      case "number" -> Integer.parseInt("D");
      case "initialiser" -> show(Broken.value);
      case "own exception" -> throw new Crash();
      case "missing file" -> new FileReader("input.txt");
      default -> throw new AssertionError(name);
    }
  }
}

package helpers;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Runs a solution and notes its variables before each line: Recorder CLASS MOST_ITEMS
 * MOST_VISITS. docs/architecture.md has the format of the file that it writes, `recording`.
 * The solution must have been compiled by Probes.
 *
 * <p>The JVM's own debugger is not used: it works only through a port, and any user of the machine
 * who connected there could run code as this one.
 */
public final class Recorder {
  private static final int MOST_DEPTH = 4;
  private static final int MOST_TEXT_LENGTH = 199;
  private static final ClassLoader LOADER = Recorder.class.getClassLoader();
  /** By probe. */
  private static final long[] VISITS = new long[1 << 16];
  /** The classes whose static fields are followed. */
  private static final Set<Class<?>> STARTED = new LinkedHashSet<>();
  /** Each variable's JSON, by scope. */
  private static final Map<String, Map<String, String>> SEEN = new HashMap<>();
  private static int mostItems;
  private static int mostVisits;
  private static PrintStream out;

  public static void main(String[] words) throws Throwable {
    mostItems = Integer.parseInt(words[1]);
    mostVisits = Integer.parseInt(words[2]);
    out = new PrintStream(new FileOutputStream("recording"), true, "UTF-8");
    Method main = Class.forName(words[0], false, LOADER).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }

  /** Counts a visit, and says whether to note it. */
  public static boolean follows(int probe, int line) {
    if (++VISITS[probe] == mostVisits + 1) out.println("[" + line + "]");
    return VISITS[probe] <= mostVisits;
  }

  /** It is always true, so that it may stand in a test. */
  public static boolean note(int line, Object[] namesAndValues) {
    try {
      if (namesAndValues != null) write(line, namesAndValues, new Throwable().getStackTrace());
      return true;
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  private static synchronized void write(int line, Object[] locals, StackTraceElement[] frames)
      throws ReflectiveOperationException {
    String owner = frames[1].getClassName();
    boolean isInitialised = Arrays.stream(frames).noneMatch(
        frame -> frame.getMethodName().equals("<clinit>") && frame.getClassName().equals(owner));
    if (isInitialised) STARTED.add(Class.forName(owner, false, LOADER));
    Map<String, String> own = new LinkedHashMap<>();
    for (int i = 0; i < locals.length; i += 2) own.put((String) locals[i], plain(locals[i + 1], 0));
    Map<String, String> shared = new LinkedHashMap<>(SEEN.getOrDefault("", Map.of()));
    for (Class<?> type : STARTED) shared.putAll(fields(type, null, 0));
    if (own.containsKey("this")) shared.put("this@" + owner.replace('.', '/'), own.get("this"));
    String function = owner + "." + frames[1].getMethodName();
    out.println("[" + line + "," + frames.length + "," + quoted(function) + ","
        + changes(function, own) + "," + changes("", shared) + "]");
  }

  private static String changes(String scope, Map<String, String> now) {
    Map<String, String> before = SEEN.getOrDefault(scope, Map.of());
    SEEN.put(scope, now);
    Map<String, String> changed = new LinkedHashMap<>(now);
    before.keySet().forEach(name -> changed.putIfAbsent(name, "null"));
    before.forEach(changed::remove);
    return object(changed);
  }

  /** The static ones, if there is no instance. */
  private static Map<String, String> fields(Class<?> type, Object instance, int depth)
      throws IllegalAccessException {
    Map<String, String> fields = new LinkedHashMap<>();
    for (Field field : type.getDeclaredFields()) {
      if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) != (instance == null)) continue;
      field.trySetAccessible();
      fields.put(field.getName(), plain(field.get(instance), depth));
    }
    return fields;
  }

  /** The value as JSON. It runs none of the solution's own code. */
  private static String plain(Object value, int depth) throws IllegalAccessException {
    if (value == null || value instanceof Double || value instanceof Float) return "null";
    if (value instanceof Character && (Character) value < ' ') return String.valueOf((int) (Character) value);
    if (value instanceof Character || value instanceof String) return quoted(value.toString());
    // It has no name as its constructor begins.
    if (value instanceof Enum) return quoted(String.valueOf(((Enum<?>) value).name()));
    Class<?> type = value.getClass();
    // A lambda's class is the JVM's own work.
    boolean ours = type.getClassLoader() == LOADER && !type.isSynthetic() && !type.isArray();
    if (!ours && (value instanceof Number || value instanceof Boolean)) return value.toString();
    if (depth == MOST_DEPTH) return "null";
    if (ours || type.getName().equals("java.awt.Point")) return object(fields(type, value, depth + 1));
    if (value instanceof Map) {
      Object[] pairs = ((Map<?, ?>) value).entrySet().stream()
          .map(entry -> Arrays.asList(entry.getKey(), entry.getValue())).toArray();
      return "{\"{}\":" + plain(pairs, depth) + "}";
    }
    Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    if (!array.getClass().isArray()) return "null";
    StringJoiner items = new StringJoiner(",", "[", "]");
    for (int i = 0; i < Math.min(Array.getLength(array), mostItems); i++) {
      items.add(plain(Array.get(array, i), depth + 1));
    }
    return items.toString();
  }

  private static String object(Map<String, String> members) {
    StringJoiner json = new StringJoiner(",", "{", "}");
    members.forEach((name, value) -> json.add("\"" + name + "\":" + value));
    return json.toString();
  }

  private static String quoted(String text) {
    boolean plain = text.length() <= MOST_TEXT_LENGTH
        && text.chars().allMatch(c -> c >= ' ' && c != '"' && c != '\\');
    return plain ? "\"" + text + "\"" : "null";
  }
}

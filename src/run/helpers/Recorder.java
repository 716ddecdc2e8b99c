package helpers;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.CharValue;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VMDisconnectedException;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.EventRequest;
import java.io.File;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;

/**
 * Runs a solution and notes its variables before each line: Recorder CLASS MOST_ITEMS
 * MOST_VISITS. docs/architecture.md has the format of the file that it writes, `recording`.
 *
 * <p>It debugs its own JVM. JDI then has only to hand over a frame's references, and reflection
 * reads what they lead to, hundreds of times as fast as JDI would.
 */
public final class Recorder implements Runnable {
  private static final int MOST_DEPTH = 4;
  private static final Object[] HANDED_OVER = new Object[1];

  private final int mostItems;
  private final int mostVisits;
  private final PrintStream out = new PrintStream(new FileOutputStream("recording"), true, "UTF-8");
  private final VirtualMachine machine = attachToSelf();
  private final ArrayReference handedOver;
  private final Map<String, Class<?>> classes = new HashMap<>();
  private final Map<String, Class<?>> started = new LinkedHashMap<>();
  private final Map<Value, Object> objects = new HashMap<>();
  private final Map<EventRequest, Integer> visits = new HashMap<>();
  private final Map<String, Map<String, String>> seen = new HashMap<>();

  private Recorder(String[] words) throws Exception {
    mostItems = Integer.parseInt(words[1]);
    mostVisits = Integer.parseInt(words[2]);
    ReferenceType self = machine.classesByName(Recorder.class.getName()).get(0);
    handedOver = (ArrayReference) self.getValue(self.fieldByName("HANDED_OVER"));
    String prefix = words[0].substring(0, words[0].lastIndexOf('.') + 1);
    String folder = System.getProperty("java.class.path").split(":")[0];
    for (String file : new File(folder, prefix.replace('.', '/')).list()) {
      if (file.endsWith(".class")) probe(prefix + file.replace(".class", ""));
    }
  }

  public static void main(String[] words) throws Throwable {
    Thread recorder = new Thread(new Recorder(words));
    recorder.setDaemon(true);
    recorder.start();
    Method main = Class.forName(words[0]).getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }

  private static VirtualMachine attachToSelf() throws Exception {
    Properties agent = (Properties)
        Class.forName("jdk.internal.vm.VMSupport").getMethod("getAgentProperties").invoke(null);
    String address = agent.getProperty("sun.jdwp.listenerAddress");
    for (AttachingConnector connector : Bootstrap.virtualMachineManager().attachingConnectors()) {
      if (!connector.name().equals("com.sun.jdi.SocketAttach")) continue;
      Map<String, Connector.Argument> arguments = connector.defaultArguments();
      arguments.get("hostname").setValue("127.0.0.1");
      arguments.get("port").setValue(address.substring(address.lastIndexOf(':') + 1));
      return connector.attach(arguments);
    }
    throw new IllegalStateException("no socket connector");
  }

  private void probe(String name) throws ClassNotFoundException {
    Class<?> type = Class.forName(name, false, Recorder.class.getClassLoader());
    type.getDeclaredMethods(); // Links it, which JDI waits for, and does not initialise it.
    classes.put(name, type);
    try {
      for (Location location : machine.classesByName(name).get(0).allLineLocations()) {
        // Its statics cannot be read until the initialiser is done.
        if (location.method().isStaticInitializer()) continue;
        EventRequest request = machine.eventRequestManager().createBreakpointRequest(location);
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
      }
    } catch (AbsentInformationException noLines) {
      classes.remove(name);
    }
  }

  @Override
  public void run() {
    try {
      while (true) {
        EventSet events = machine.eventQueue().remove();
        for (Event event : events) {
          if (event instanceof BreakpointEvent) note((BreakpointEvent) event);
        }
        events.resume();
      }
    } catch (VMDisconnectedException over) {
      out.close();
    } catch (Exception error) {
      Runtime.getRuntime().halt(1);
    }
  }

  private void note(BreakpointEvent event) throws Exception {
    Location location = event.location();
    if (visits.merge(event.request(), 1, Integer::sum) > mostVisits) {
      out.println("[" + location.lineNumber() + "]");
      event.request().disable();
      return;
    }
    List<StackFrame> frames = event.thread().frames();
    ReferenceType owner = location.declaringType();
    if (owner.isInitialized()) started.put(owner.name(), classes.get(owner.name()));
    Map<String, String> statics = new LinkedHashMap<>();
    for (Class<?> type : started.values()) addFields(statics, type, null, 0);

    Map<String, String> own = localsOf(frames.get(0));
    StringJoiner shared = changes("", statics);
    if (own.containsKey("this")) {
      String self = "this@" + owner.name().replace('.', '/');
      shared.merge(changes(self, Collections.singletonMap(self, own.get("this"))));
    }
    String function = owner.name() + "." + location.method().name();
    out.println("[" + location.lineNumber() + "," + frames.size() + "," + quoted(function) + ","
        + changes(function, own) + "," + shared + "]");
  }

  private Map<String, String> localsOf(StackFrame frame) throws Exception {
    Map<String, String> locals = new LinkedHashMap<>();
    if (frame.thisObject() != null) locals.put("this", plain(objectBehind(frame.thisObject()), 0));
    for (Map.Entry<LocalVariable, Value> entry : frame.getValues(frame.visibleVariables()).entrySet()) {
      String name = entry.getKey().name();
      Value value = entry.getValue();
      if (value instanceof ObjectReference) locals.put(name, plain(objectBehind(value), 0));
      else if (value instanceof CharValue) locals.put(name, plain(((CharValue) value).value(), 0));
      else if (value != null && value.toString().matches("-?\\d+|true|false")) locals.put(name, value.toString());
    }
    return locals;
  }

  /** Each is handed over only once, since JDI searches all classes to check its type. */
  private Object objectBehind(Value reference) throws Exception {
    if (!objects.containsKey(reference)) {
      handedOver.setValue(0, reference);
      objects.put(reference, HANDED_OVER[0]);
    }
    return objects.get(reference);
  }

  private StringJoiner changes(String scope, Map<String, String> now) {
    Map<String, String> before = seen.put(scope, now);
    Map<String, String> changed = new LinkedHashMap<>();
    if (before != null) before.keySet().forEach(name -> changed.put(name, "null"));
    changed.putAll(now);
    if (before != null) before.forEach(changed::remove);
    return object(changed);
  }

  private void addFields(Map<String, String> into, Class<?> type, Object instance, int depth) {
    for (Field field : type.getDeclaredFields()) {
      if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) != (instance == null)) continue;
      try {
        if (!Modifier.isPublic(field.getModifiers()) || classes.containsValue(type)) field.setAccessible(true);
        into.put(field.getName(), plain(field.get(instance), depth));
      } catch (IllegalAccessException hidden) {
        into.put(field.getName(), "null");
      }
    }
  }

  /** The value as JSON. It runs none of the solution's own code. */
  private String plain(Object value, int depth) {
    if (value == null || value instanceof Double || value instanceof Float) return "null";
    if (value instanceof Character && (Character) value < ' ') return String.valueOf((int) (Character) value);
    if (value instanceof Character || value instanceof String) return quoted(value.toString());
    // It has no name as its constructor begins.
    if (value instanceof Enum) return quoted(String.valueOf(((Enum<?>) value).name()));
    Class<?> type = value.getClass();
    boolean ours = classes.containsValue(type);
    if (!ours && (value instanceof Number || value instanceof Boolean)) return value.toString();
    if (depth == MOST_DEPTH) return "null";
    if (ours || type.getName().equals("java.awt.Point")) {
      Map<String, String> fields = new LinkedHashMap<>();
      addFields(fields, type, value, depth + 1);
      return object(fields).toString();
    }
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

  private static StringJoiner object(Map<String, String> members) {
    StringJoiner json = new StringJoiner(",", "{", "}");
    members.forEach((name, value) -> json.add("\"" + name + "\":" + value));
    return json;
  }

  private static String quoted(String text) {
    boolean plain = text.length() < 200 && text.chars().allMatch(c -> c >= ' ' && c != '"' && c != '\\');
    return plain ? "\"" + text + "\"" : "null";
  }
}

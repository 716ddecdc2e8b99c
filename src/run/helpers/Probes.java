package helpers;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/**
 * Compiles a source with a call of the Recorder before each line: Probes FILE JAVAC_OPTION...
 *
 * <p>A probe names every variable in sight. What javac then refuses is taken out again, such as a
 * variable that has no value yet, or a probe that cannot be reached.
 */
public final class Probes extends TreeScanner<Void, Tree> {
  /** By their places in the source. */
  private final Map<Long, Probe> probes = new HashMap<>();
  private final Map<Long, String> braces = new HashMap<>();
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private List<String> inSight = List.of();
  private long lastLine;

  private final class Probe {
    final int number = probes.size();
    final long line = lastLine;
    final List<String> names = new ArrayList<>(inSight);
    String joint;

    String code() {
      StringJoiner values = new StringJoiner(",", "new Object[]{", "}");
      for (String name : names) values.add('"' + name + "\"," + name);
      String follows = "helpers.Recorder.follows(" + number + "," + line + ")";
      return "helpers.Recorder.note(" + line + "," + follows + "?" + values + ":null)" + joint;
    }
  }

  private Probes(JavacTask task) throws IOException {
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
    scan(unit, null);
  }

  public static void main(String[] words) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
    List<String> options = Arrays.asList(words).subList(1, words.length);
    var sources = files.getJavaFileObjects(words[0], "helpers/Recorder.java");
    String source = Files.readString(Path.of(words[0]));
    Probes found = new Probes((JavacTask) javac.getTask(null, files, null, options, null, sources));
    while (true) {
      TreeMap<Long, Probe> placesInCopy = new TreeMap<>();
      String copy = found.copyOf(source, placesInCopy);
      Files.writeString(Path.of(words[0]), copy);
      files.flush();
      var said = new DiagnosticCollector<JavaFileObject>();
      if (javac.getTask(null, files, said, options, null, sources).call()) return;
      for (var error : said.getDiagnostics()) {
        if (error.getKind() != Diagnostic.Kind.ERROR) continue;
        Probe probe = placesInCopy.floorEntry(error.getPosition()).getValue();
        String refused = copy.substring((int) error.getStartPosition(), (int) error.getEndPosition());
        if (!probe.names.remove(refused)) found.probes.values().remove(probe);
      }
    }
  }

  private String copyOf(String source, Map<Long, Probe> placesInCopy) {
    StringBuilder copy = new StringBuilder();
    for (long at = 0; at < source.length(); copy.append(source.charAt((int) at++))) {
      copy.append(braces.getOrDefault(at, ""));
      Probe probe = probes.get(at);
      if (probe == null) continue;
      placesInCopy.put((long) copy.length(), probe);
      copy.append(probe.code());
    }
    return copy.toString();
  }

  @Override
  public Void scan(Tree tree, Tree parent) {
    if (tree == null) return null;
    List<String> outside = inSight;
    inSight = new ArrayList<>(tree instanceof ClassTree ? List.of() : outside);
    if (tree instanceof StatementTree) putBefore(tree, parent);
    if (parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree) {
      // `while (true)` must stay a constant.
      boolean isTest = tree instanceof ParenthesizedTree && !tree.toString().equals("(true)");
      if (isTest) put(start(tree) + 1, line(tree), "&&");
    }
    boolean isJoined = parent instanceof BinaryTree && parent.getKind().name().startsWith("CONDITIONAL");
    if (isJoined && line(tree) > lastLine) put(start(tree), line(tree), "&&");
    MethodTree method = tree instanceof MethodTree ? (MethodTree) tree : null;
    if (method != null && !method.getModifiers().getFlags().contains(Modifier.STATIC)) inSight.add("this");

    tree.accept(this, tree);
    // The end of a method shows what its last line did.
    if (parent instanceof MethodTree && tree instanceof BlockTree) put(end(tree) - 1, lineAt(end(tree) - 1), ";");
    inSight = outside;
    boolean isLocal = tree instanceof VariableTree && !(parent instanceof ClassTree);
    if (isLocal) inSight.add(((VariableTree) tree).getName().toString());
    return null;
  }

  private void putBefore(Tree statement, Tree parent) {
    boolean isInFor = parent instanceof ForLoopTree || parent instanceof EnhancedForLoopTree;
    boolean isBody = isInFor ? end(statement) == end(parent) : parent instanceof IfTree
        || parent instanceof WhileLoopTree || parent instanceof DoWhileLoopTree;
    if (parent instanceof ForLoopTree && ((ForLoopTree) parent).getUpdate().indexOf(statement) == 0) {
      put(start(statement), line(statement), ",");
    }
    if (!isBody && !(parent instanceof BlockTree) && !(parent instanceof CaseTree)) return;
    if (!(parent instanceof BlockTree) && !(statement instanceof VariableTree)) {
      braces.merge(start(statement), "{", String::concat);
      braces.merge(end(statement), "}", String::concat);
    }
    boolean isSilent = statement.getKind().name().matches("BLOCK|TRY|.*WHILE_LOOP");
    if (!isSilent && line(statement) != lastLine) put(start(statement), line(statement), ";");
    else if (parent instanceof EnhancedForLoopTree) put(start(statement), line(parent), ";");
  }

  /** `joint` joins it to the code that follows. */
  private void put(long at, long line, String joint) {
    lastLine = line;
    probes.computeIfAbsent(at, key -> new Probe()).joint = joint;
  }

  private long start(Tree tree) { return positions.getStartPosition(unit, tree); }
  private long end(Tree tree) { return positions.getEndPosition(unit, tree); }
  private long line(Tree tree) { return lineAt(start(tree)); }
  private long lineAt(long at) { return unit.getLineMap().getLineNumber(at); }
}

package jvm;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;
import javax.tools.JavaFileObject.Kind;

/** Runs javac on one source, with the packed library for its files. javac.js has the natives. */
final class Javac extends ForwardingJavaFileManager<JavaFileManager> {
  /** The packages that their modules would hide from a source. */
  private static final String INTERNAL = "(sun\\.(?!misc)|jdk\\.internal|com\\.sun\\.tools).*";

  private final String source;

  private Javac(JavaCompiler compiler, String source) {
    super(compiler.getStandardFileManager(null, null, null));
    this.source = source;
  }

  private static native String[] classesIn(String packageName);
  private static native byte[] read(String className);
  private static native void write(String className, byte[] classFile);

  /** Returns what javac said if it refused the source, and otherwise null. */
  static String compile(JavaCompiler compiler, String fileName, String source, String[] options) {
    var said = new StringWriter();
    var files = new Javac(compiler, source);
    var sources = List.of(files.new Item(fileName, Kind.SOURCE));
    var task = compiler.getTask(said, files, null, List.of(options), null, sources);
    return task.call() ? null : said.toString();
  }

  @Override
  public Iterable<JavaFileObject> list(Location in, String pack, Set<Kind> kinds, boolean deep) {
    boolean isHidden = pack.matches(INTERNAL) && source.contains(pack);
    if (isHidden || in != StandardLocation.PLATFORM_CLASS_PATH) return List.of();
    var names = Arrays.stream(classesIn(pack.replace('.', '/')));
    return names.<JavaFileObject>map(name -> new Item(name, Kind.CLASS)).toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file.getName().replace('/', '.');
  }

  @Override
  public JavaFileObject getJavaFileForOutput(Location in, String name, Kind kind, FileObject near) {
    return new Item(name.replace('.', '/'), kind);
  }

  private final class Item extends SimpleJavaFileObject {
    Item(String path, Kind kind) {
      super(URI.create(path), kind);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) {
      return source;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(read(getName()));
    }

    @Override
    public OutputStream openOutputStream() {
      return new ByteArrayOutputStream() {
        @Override
        public void close() {
          Javac.write(getName(), toByteArray());
        }
      };
    }
  }
}

package jvm;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;
import javax.tools.JavaFileObject.Kind;

/** Runs javac on one source, with the packed library for its files. javac.js has the natives. */
final class Javac extends ForwardingJavaFileManager<JavaFileManager> {
  /** A module of the library, named as its folder. */
  private record Folder(String getName, boolean isOutputLocation) implements Location {}

  private Javac(JavaCompiler compiler) {
    super(compiler.getStandardFileManager(null, null, null));
  }

  private static native String[] modules();
  private static native String[] filesIn(String folder);
  private static native byte[] read(String path);
  private static native void write(String className, byte[] classFile);

  /** Returns what javac said if it refused the source, and otherwise null. */
  static String compile(JavaCompiler compiler, String fileName, String source, String[] options) {
    var said = new StringWriter();
    var sources = List.of(new Item(fileName, Kind.SOURCE, source));
    var task = compiler.getTask(said, new Javac(compiler), null, List.of(options), null, sources);
    return task.call() ? null : said.toString();
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SYSTEM_MODULES || location instanceof Folder;
  }

  @Override
  public Iterable<Set<Location>> listLocationsForModules(Location location) {
    var folders = Arrays.stream(hasLocation(location) ? modules() : new String[0]);
    return folders.map(name -> Set.<Location>of(new Folder(name, false))).toList();
  }

  @Override
  public String inferModuleName(Location location) {
    return location.getName();
  }

  @Override
  public Iterable<JavaFileObject> list(Location in, String pack, Set<Kind> kinds, boolean deep) {
    var paths = Arrays.stream(filesIn(in.getName() + "/" + pack.replace('.', '/')));
    return paths.<JavaFileObject>map(path -> new Item(path, Kind.CLASS, null)).toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String path = file.getName();
    return path.substring(path.indexOf('/') + 1, path.lastIndexOf('.')).replace('/', '.');
  }

  @Override
  public JavaFileObject getJavaFileForInput(Location in, String name, Kind kind) {
    boolean exists = in instanceof Folder && kind == Kind.CLASS;
    return exists ? new Item(in.getName() + "/" + name + ".class", kind, null) : null;
  }

  @Override
  public JavaFileObject getJavaFileForOutput(Location in, String name, Kind kind, FileObject near) {
    return new Item(name.replace('.', '/'), kind, null);
  }

  private static final class Item extends SimpleJavaFileObject {
    private final String source;

    Item(String path, Kind kind, String source) {
      super(URI.create(path), kind);
      this.source = source;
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

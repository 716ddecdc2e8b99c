package helpers;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.concurrent.Semaphore;

/**
 * Runs a solution once a request, each time in a new class loader: Host FOLDER CLASS. It is an
 * os::Server. It halts if a run leaves a thread at work, so that a fresh run decides.
 */
public final class Host {
  private static volatile int status;
  private static volatile boolean exited;
  private static volatile Semaphore stirred;

  private Host() {}

  /** Stands in for System.exit, and like it never returns, so no catch or finally runs. */
  public static void exit(int code) {
    status = code;
    exited = true;
    stirred.release();
    new Semaphore(0).acquireUninterruptibly();
  }

  public static void main(String[] words) throws Exception {
    try (InputStream requests = new FileInputStream("/dev/fd/3");
        OutputStream replies = new FileOutputStream("/dev/fd/4")) {
      for (replies.write(0); requests.read() >= 0; replies.write(status)) {
        if (!play(new Loader(words[0]), words[1])) break;
      }
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  /** Returns whether the run came to a full stop. */
  private static boolean play(ClassLoader loader, String mainClass) throws Exception {
    status = 0;
    exited = false;
    Semaphore done = stirred = new Semaphore(0);
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
      @Override
      public void close() {}
    }));
    System.setOut(unclosable(FileDescriptor.out));
    System.setErr(unclosable(FileDescriptor.err));
    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
    main.setAccessible(true);
    ThreadGroup group = new ThreadGroup("main");
    new Thread(group, () -> start(main, done), "main").start();
    done.acquire();

    for (boolean busy = true; busy; ) {
      Thread[] threads = new Thread[64];
      int count = group.enumerate(threads);
      busy = false;
      for (int i = 0; i < count; i++) {
        boolean idle = exited ? threads[i].getState() == Thread.State.WAITING : threads[i].isDaemon();
        if (idle && !exited) return false;
        if (!idle) busy = true;
        if (!idle) threads[i].join(1);
      }
    }
    return true;
  }

  private static void start(Method main, Semaphore done) {
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | LinkageError error) {
      status = 1;
      System.err.print("Exception in thread \"main\" ");
      (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
    }
    done.release();
  }

  private static PrintStream unclosable(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor) {
      @Override
      public void close() {}
    });
  }

  private static final class Loader extends ClassLoader {
    private final String folder;

    Loader(String folder) {
      super(getSystemClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(Host.class.getName())) return Host.class;
      try {
        byte[] code = Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class"));
        code = withOurExit(code);
        return defineClass(name, code, 0, code.length);
      } catch (IOException error) {
        throw new ClassNotFoundException(name, error);
      }
    }
  }

  /**
   * Points a class file's references to System.exit at this class, which it adds to the constant
   * pool. The security manager, which could have caught the call, is gone from new JDKs.
   */
  private static byte[] withOurExit(byte[] code) throws IOException {
    final int text = 1;
    final int type = 7;
    final int method = 10;
    // The size of each kind of constant after its tag, from section 4.4 of the JVM specification.
    final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    ByteBuffer file = ByteBuffer.wrap(code);
    int count = file.getChar(8);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int end = 10;
    for (int i = 1; i < count; i++) {
      int tag = code[end];
      starts[i] = end + 1;
      int length = tag == text ? file.getChar(end + 1) : 0;
      texts[i] = new String(code, end + 3, length, "UTF-8");
      end += 1 + sizes[tag] + length;
      if (sizes[tag] == 8) i++;
    }
    for (int start : starts) {
      if (start == 0 || code[start - 1] != method) continue;
      String owner = texts[file.getChar(starts[file.getChar(start)])];
      String name = texts[file.getChar(starts[file.getChar(start + 2)])];
      if (owner.equals("java/lang/System") && name.equals("exit")) file.putChar(start, (char) (count + 1));
    }
    file.putChar(8, (char) (count + 2));

    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream patched = new DataOutputStream(bytes);
    patched.write(code, 0, end);
    patched.write(text);
    patched.writeUTF("helpers/Host");
    patched.write(type);
    patched.writeChar(count);
    patched.write(code, end, code.length - end);
    return bytes.toByteArray();
  }
}

package helpers;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.concurrent.Semaphore;

/**
 * Runs a solution once a request, each time in a new class loader: Host FOLDER CLASS. It is an
 * os::Server. It halts if a run leaves a thread at work, so that a fresh run decides.
 */
public final class Host {
  private static volatile int status;
  private static volatile boolean exited;
  private static volatile Semaphore stirred;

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
        if (!play(new ExitLoader(words[0]), words[1])) break;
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
}

package helpers;

import java.io.*;
import java.nio.ByteBuffer;
import java.nio.file.*;

/**
 * Loads a solution's classes, with Host.exit in place of System.exit. The security manager, which
 * could have caught that call, is gone from new JDKs.
 */
final class ExitLoader extends ClassLoader {
  // From chapter 4 of the JVM specification: tags of constants, and the size of each after its tag.
  private static final int TEXT = 1, CLASS = 7, METHOD = 10;
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  private static final int COUNT_OF_CONSTANTS = 8;

  private final String folder;

  ExitLoader(String folder) {
    super(getSystemClassLoader().getParent());
    this.folder = folder;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.equals(Host.class.getName())) return Host.class;
    try {
      byte[] file = withOurExit(Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
      return defineClass(name, file, 0, file.length);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  /** It gets two more constants: the name of Host, and its class. */
  private static byte[] withOurExit(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(COUNT_OF_CONSTANTS);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int end = COUNT_OF_CONSTANTS + 2;
    for (int i = 1; i < count; i++) {
      int tag = file[end];
      starts[i] = end + 1;
      end += 1 + SIZES[tag] + (tag == TEXT ? bytes.getChar(starts[i]) : 0);
      if (tag == TEXT) texts[i] = new String(file, starts[i] + 2, end - starts[i] - 2, "UTF-8");
      if (SIZES[tag] == 8) i++; // A long or a double takes two places.
    }
    for (int start : starts) {
      if (start == 0 || file[start - 1] != METHOD) continue;
      String owner = texts[bytes.getChar(starts[bytes.getChar(start)])];
      String name = texts[bytes.getChar(starts[bytes.getChar(start + 2)])];
      if (owner.equals("java/lang/System") && name.equals("exit")) bytes.putChar(start, (char) (count + 1));
    }
    bytes.putChar(COUNT_OF_CONSTANTS, (char) (count + 2));
    byte[] host = "helpers/Host".getBytes("UTF-8");
    return ByteBuffer.allocate(file.length + host.length + 6).put(file, 0, end)
        .put((byte) TEXT).putChar((char) host.length).put(host).put((byte) CLASS).putChar((char) count)
        .put(file, end, file.length - end).array();
  }
}

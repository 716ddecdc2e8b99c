import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassWriter;

/**
 * Packs the JDK that runs it for web/jvm, with our own classes: PackJdk CLASS_FOLDER OUTPUT. Each
 * entry is a name, such as java/lang/Object, then a size and the bytes.
 */
final class PackJdk {
  /** These keep their code. Other exported classes keep only what javac reads. */
  private static final Pattern RUNNABLE = Pattern.compile(
      "java\\.base/(?!(com/sun|javax|sun)/(crypto|net|security/(?!action|util))|jdk/internal/org).*"
          + "|(java|jdk)\\.compiler/(?!.*(sjavac|_ja\\.|_zh_CN\\.)).*"
          + "|java\\.desktop/java/awt/(Point|Dimension|Rectangle|geom/.*)\\.class");

  private PackJdk() {}

  public static void main(String[] words) throws IOException {
    try (var out = new DataOutputStream(Files.newOutputStream(Path.of(words[1])))) {
      var modules = ModuleFinder.ofSystem().findAll().stream();
      var byName = Comparator.comparing(ModuleReference::descriptor);
      for (var module : modules.sorted(byName).toList()) {
        addModule(out, module);
      }
      Path timeZones = Path.of(System.getProperty("java.home"), "lib/tzdb.dat");
      add(out, "jdk/lib/tzdb.dat", Files.readAllBytes(timeZones));
      for (Path file : Files.list(Path.of(words[0], "jvm")).sorted().toList()) {
        add(out, "jvm/" + file.getFileName(), Files.readAllBytes(file));
      }
    }
  }

  private static void addModule(DataOutputStream out, ModuleReference module) throws IOException {
    try (ModuleReader reader = module.open()) {
      for (String file : reader.list().filter(name -> name.endsWith(".class")).sorted().toList()) {
        if (file.equals("module-info.class")) continue;
        byte[] bytes = reader.open(file).orElseThrow().readAllBytes();
        if (RUNNABLE.matcher(module.descriptor().name() + "/" + file).matches()) {
          add(out, file, stripped(bytes, ClassReader.SKIP_FRAMES));
        } else if (isExported(module.descriptor(), file)) {
          add(out, file, stripped(bytes, ClassReader.SKIP_CODE));
        }
      }
    }
  }

  private static boolean isExported(ModuleDescriptor module, String file) {
    String packageName = file.substring(0, file.lastIndexOf('/')).replace('/', '.');
    boolean isLocalClass = file.matches(".*\\$\\d.*");
    var exports = module.exports().stream().filter(export -> !export.isQualified());
    return !isLocalClass && exports.anyMatch(export -> export.source().equals(packageName));
  }

  private static byte[] stripped(byte[] classFile, int skipped) {
    var writer = new ClassWriter(0);
    new ClassReader(classFile).accept(writer, skipped | ClassReader.SKIP_DEBUG);
    return writer.toByteArray();
  }

  private static void add(DataOutputStream out, String name, byte[] bytes) throws IOException {
    out.writeUTF(name.replaceFirst("\\.class$", ""));
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}

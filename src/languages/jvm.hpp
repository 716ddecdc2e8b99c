// Java and Kotlin.
#pragma once

#include "languages/java_copy.hpp"

namespace snake::rows {

inline constexpr std::string_view java_switch = R"({source}
class SnakeEdit {
  static int edit, left = 8 * {calls};
  static {
    try { edit = Integer.parseInt(new java.io.BufferedReader(new java.io.FileReader("{file}")).readLine()); }
    catch (java.io.IOException lost) { throw new Error(); }
  }
  static int number() { if (--left < 0) throw new Error(); return edit; }
})";

/// The judge's way to start a JVM, up to the class or the archive.
inline std::string jvm_command() {
  // The heap starts small, so that garbage is collected before it counts against the limit. Without
  // performance data the JVM writes nothing to /tmp, and without attaching it opens no socket.
  return "java -Xss512m -Xms8m -Xmx{memory} -XX:+UseSerialGC -XX:-UsePerfData "
         "-XX:+DisableAttachMechanism -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 "
         "-DONLINE_JUDGE=1 -DBOJ=1";
}

inline Language java() {
  const std::string jvm = jvm_command();
  const std::string javac = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";
  const std::string options = " -encoding UTF-8 -g -XDstringConcat=inline -proc:none -nowarn -d .";
  const std::string host = " helpers/Host.java helpers/ExitLoader.java";
  const std::string probes = " helpers/Probes.java {source} -Xmaxerrs 9999";
  const std::string recorder = " -cp {built}:. helpers.Recorder {main} {items} {visits}";
  const std::string roomy = jvm + " -Xmx1g -Xms64m";
  return {.name = "Java",
          .extensions = {".java"},
          .seconds = 3,
          .megabytes = 272,
          .syntax = {.compares_texts_by_method = true,
                     .constant_words = {"final"},
                     .print_words = {"println", "printf"},
                     .error_streams = {"err"},
                     .input_words = {"split"},
                     .ends = {"addFirst", "addLast", "addLast", "addFirst", "pollFirst", "pollLast",
                              "pollLast", "pollFirst", "peekFirst", "peekLast", "peekLast",
                              "peekFirst"},
                     .edit_switch = java_switch},
          .sign = {5, R"(^\s*import\s+java\.|\bvoid\s+main\s*\(\s*(final\s+)?String)"},
          .prepare = prepare_java,
          .attempts = {{"Main.java"}},
          .messages = {.before_cause = {"Exception in thread \"", "Caused by: "},
                       .out_of_memory = {"OutOfMemoryError: Java heap"},
                       .thread_died = {"Exception in thread "},
                       .before_missing_file = {"FileNotFoundException: ", "NoSuchFileException: "},
                       .wants_file = {"symbol:   class {stem}\n", "symbol:   variable {stem}\n"}},
          .toolchain = {.tools = {"javac", "java"},
                        .package = "default-jdk-headless",
                        .is_virtual_machine = true,
                        .steering_variables = {"JAVA_TOOL_OPTIONS=", "_JAVA_", "JDK_",
                                               "JAVA_OPTS=", "CLASSPATH="},
                        .plain = {javac + options + " {source}" + host + " {flags}",
                                  jvm + " -cp {built}:. {main}"},
                        .reused = {.run = jvm + " -cp {built} helpers.Host {built} {main}"},
                        .watched = {roomy + probes + options + " {flags}", roomy + recorder, 3}},
          .browser = {.runtime = "java", .flags = "-g -XDstringConcat=inline -nowarn"}};
}

inline Language kotlin() {
  return {.name = "Kotlin",
          .extensions = {".kt"},
          .seconds = 3,
          .megabytes = 272,
          .sign = {3, R"(^\s*(private\s+)?fun\s+\w+\s*\()"},
          .attempts = {{"Main.kt"}},
          .messages = java().messages,
          .toolchain = {.tools = {"kotlinc-jvm", "java"},
                        .package = "kotlin",
                        .is_virtual_machine = true,
                        .steering_variables = {"KOTLIN_OPTS="},
                        .plain = {"{tool} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn "
                                  "-include-runtime -d Main.jar {source} {flags}",
                                  jvm_command() + " -jar {built}/Main.jar"}},
          // Ubuntu's own Kotlin is too old for today's solutions.
          .browser = {.install = "sudo apt install -y default-jdk-headless curl unzip zip\n"
                                 "curl -s https://get.sdkman.io | bash\n"
                                 "source ~/.sdkman/bin/sdkman-init.sh && sdk install kotlin"}};
}

}  // namespace snake::rows

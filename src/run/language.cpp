#include "run/language.hpp"

#include <algorithm>

#include "check/tokens.hpp"
#include "run/java_source.hpp"
#include "run/source_text.hpp"

// Macros, since only literals can be joined while compiling.
#define GCC "{tool} {dialect} -O2 -DONLINE_JUDGE -DBOJ {source} -o main -lm {flags}"
#define SANITIZERS " -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all"
#define JAVAC                                                                                 \
  "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -g " \
  "-XDstringConcat=inline -proc:none -nowarn -d ."
// The heap starts small, so that garbage is collected before it counts against the limit. Without
// performance data the JVM writes nothing to /tmp.
#define JAVA                                                                                     \
  "java -Xss512m -Xms8m -Xmx{memory} -XX:+UseSerialGC -XX:-UsePerfData -XX:TieredStopAtLevel=1 " \
  "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
#define NODE "{tool} --stack-size=65536 {flags}"

namespace snake::run {
namespace {

using enum Departure::Kind;

std::vector<Toolchain> make_table() {
  const Recipe gcc = {GCC, "{built}/main"};
  const Recipe gcc_sanitized = {GCC SANITIZERS " -D_GLIBCXX_ASSERTIONS", "{built}/main"};
  // With the discriminators of newer DWARF, gdb would pass over a loop that is all on one line.
  const Recipe gcc_watched = {
      GCC " -O0 -gdwarf-3 -gstrict-dwarf -gno-column-info -no-pie -fno-omit-frame-pointer",
      "gdb -nx -batch-silent -x {built}/helpers/record_gdb.py --args "
      "{built}/main {items} {visits}"};
  const CrashPatterns gcc_crash = {
      .before_cause = {"runtime error: ", "ERROR: AddressSanitizer: ", "what():  "},
      .out_of_memory = "std::bad_alloc"};
  const CrashPatterns jvm_crash = {.before_cause = {"Exception in thread \"", "Caused by: "},
                                   .out_of_memory = "OutOfMemoryError: Java heap"};
  return {
      {.extensions = {".c"},
       .tools = {"gcc"},
       .package = "gcc",
       .seconds = 1,
       .megabytes = 128,
       // gcc 14 refuses old C that the judge's gcc only warned of.
       .attempts = {{"main.c", "-std=gnu11"}, {"main.c", "-std=gnu11 -fpermissive"}},
       .plain = gcc,
       .build_as_cpp = "g++ -x c++ -std=gnu++17 {source} -o main",
       .sanitized = gcc_sanitized,
       .watched = gcc_watched,
       .debugger = "gdb",
       .crash = gcc_crash},

      {.extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .tools = {"g++"},
       .package = "g++",
       .seconds = 1,
       .megabytes = 128,
       .attempts = {{"main.cpp", "-std=gnu++17"},
                    {"main.cpp", "-std=gnu++14", older_cpp},
                    {"main.cpp", "-std=gnu++2b", newer_cpp}},
       .plain = gcc,
       .sanitized = gcc_sanitized,
       .watched = gcc_watched,
       .debugger = "gdb",
       .crash = gcc_crash},

      {.extensions = {".java"},
       .tools = {"javac", "java"},
       .package = "default-jdk-headless",
       .seconds = 3,
       .megabytes = 272,
       .is_virtual_machine = true,
       .prepare = prepare_java,
       .attempts = {{"Main.java"}},
       .plain = {JAVAC " {source} helpers/Host.java {flags}", JAVA " -cp {built}:. {main}"},
       .reused = {.run = JAVA " -cp {built} helpers.Host {built} {main}"},
       .watched = {JAVAC " {source} helpers/Recorder.java {flags}",
                   JAVA " -Xmx1g -Xms64m "
                        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127."
                        "0.0.1:0 --add-exports=java.base/jdk.internal.vm=ALL-UNNAMED "
                        "-cp {built}:. helpers.Recorder {main} {items} {visits}",
                   3},
       .crash = jvm_crash},

      {.extensions = {".py"},
       .tools = {"python3"},
       .package = "python3",
       .seconds = 5,
       .megabytes = 288,
       .is_script = true,
       .locate = "{tool} -S -c print(__import__('sys').executable)",
       .prepare = prepare_python,
       .attempts = {{"main.py"}},
       .plain = {"{tool} -S helpers/syntax.py {source}", "{tool} {flags} {source}"},
       .reused = {.run = "{tool} {flags} {built}/helpers/host.py {source} {memory}"},
       .watched = {.run = "{tool} {flags} {built}/helpers/record.py {source} {items} {visits}"},
       .crash = {.before_line = "\", line ",
                 .innermost_last = true,
                 .out_of_memory = "MemoryError"}},

      {.extensions = {".js", ".cjs", ".mjs"},
       .tools = {"node"},
       .package = "nodejs",
       .seconds = 5,
       .megabytes = 256,
       .is_virtual_machine = true,
       .is_script = true,
       .locate = "{tool} -p process.execPath",
       // The name decides how Node reads it, whatever package.json lies above the folder.
       .attempts = {{"main.cjs"}, {"main.mjs", "", es_module}},
       .plain = {"{tool} --check {source}", NODE " {source}"},
       .reused = {.run = NODE " {built}/helpers/host.cjs {source} {memory}"},
       .watched = {.run = NODE " {built}/helpers/record.cjs {source} {items} {visits}"},
       .crash = {.out_of_memory = "heap out of memory"}},

      {.extensions = {".kt"},
       .tools = {"kotlinc-jvm", "java"},
       .package = "kotlin",
       .seconds = 3,
       .megabytes = 272,
       .is_virtual_machine = true,
       .attempts = {{"Main.kt"}},
       .plain = {"{tool} -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime "
                 "-d Main.jar {source} {flags}",
                 JAVA " -jar {built}/Main.jar"},
       .crash = jvm_crash},

      {.extensions = {".rs"},
       .tools = {"rustc"},
       .package = "rustc",
       .seconds = 1,
       .megabytes = 144,
       .attempts = {{"main.rs", "2018"}, {"main.rs", "2021"}},
       .plain = {"{tool} --edition {dialect} -O -A warnings {source} -o main {flags}",
                 "{built}/main"},
       .crash = {.before_cause = {"panicked at "}, .out_of_memory = "memory allocation of"}},
  };
}

}  // namespace

const Toolchain* toolchain_for(std::string_view file_name) {
  static const std::vector<Toolchain> table = make_table();
  const auto fits = [&](std::string_view extension) { return has_extension(file_name, extension); };
  for (const Toolchain& toolchain : table) {
    if (std::ranges::any_of(toolchain.extensions, fits)) return &toolchain;
  }
  return nullptr;
}

}  // namespace snake::run

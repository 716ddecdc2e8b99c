// The tools that watch a program: what they must not open, and what is said when they cannot work.
#include "cli/check_fixture.hpp"

namespace snake {
namespace {

class Recorders : public Check {
 protected:
  static std::string with_mistake(const std::string& name) {
    return run::get_file(root / "tests/programs/catalogue" / name);
  }

  /// Checks a file with a stand-in for `tool` first on PATH. In its script, $real is the true one.
  Json checked_with(const std::string& tool, const std::string& script, const std::string& file) {
    const std::string real(line_of(sh("command -v " + tool).out, 1));
    put("bin/" + tool, "#!/bin/sh\nreal=" + real + '\n' + script + '\n');
    const Ran ran =
        sh("chmod +x bin/*; PATH=$PWD/bin:$PATH snake check --json " + on_sample_ + file);
    EXPECT_EQ(ran.code, 1) << ran.err;
    return ran.json().at(0);
  }

  const std::string on_sample_ = "--input examples/sample-1.in ";
};

/// It prints one too many. On the way it has many kinds of statement that take probes, and it
/// appends its JVM's main class and sockets to the file CENSUS.
constexpr std::string_view java_program = R"java(
import java.nio.file.*;
import java.util.*;
public class Main {
  static class Cell {
    final int r, c;
    Cell(int r, int c) { this.r = r; this.c = c; }
  }
  static {
    try {
      String self = "/proc/self", log = "CENSUS";
      Set<String> open = new HashSet<>();
      for (java.io.File descriptor : new java.io.File(self, "fd").listFiles()) {
        if (descriptor.exists()) open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
      }
      String census = System.getProperty("sun.java.command").split(" ")[0] + "\n";
      for (String kind : new String[] {"tcp", "tcp6", "udp", "udp6", "unix"}) {
        Path table = Paths.get(self, "net", kind);
        for (String row : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
          String[] cells = row.trim().split(" +");
          boolean unix = kind.equals("unix"), listens = cells[3].equals("00010000");
          if (open.contains("socket:[" + cells[unix ? 6 : 9] + "]") && (!unix || listens)) census += "SOCKET " + row + "\n";
        }
      }
      Files.write(Paths.get(log), census.getBytes(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (java.io.IOException error) {
      throw new IllegalStateException(error);
    }
  }
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), heading = 0;
    boolean[][] apple = new boolean[n][n];
    for (int k = in.nextInt(); k > 0; k--) apple[in.nextInt() - 1][in.nextInt() - 1] = true;
    Map<Long, String> turns = new HashMap<>();
    for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextLong(), in.next());
    Deque<Cell> body = new ArrayDeque<>(List.of(new Cell(0, 0)));
    int r = 0, c = 0;
    long second = 0;
    while (true) {
      second++;
      switch (heading) {
        case 0: c++; break;
        case 1: r++; break;
        case 2: c--; break;
        default: r--;
      }
      Cell head = new Cell(r, c);
      if (body.stream().anyMatch(cell -> cell.r == head.r && cell.c == head.c)) break;
      try {
        if (!apple[r][c]) body.removeLast();
      } catch (ArrayIndexOutOfBoundsException wall) {
        break;
      }
      apple[r][c] = false;
      body.addFirst(head);
      switch (turns.getOrDefault(second, "")) {
        case "D": heading += 1001; break;
        case "L": heading += 1003; break;
      }
      heading %= 4;
    }
    System.out.println(second + 1);
  }
}
)java";

TEST_F(Recorders, JavaIsWatchedWithNoSocket) {
  const std::string source = replace_all(java_program, "CENSUS", (folder() / "census").string());
  const Json report = checked("Main.java", source, on_sample_);
  EXPECT_EQ(report["watched"], Json::parse(R"({"kind": "prints-wrong", "second": 9, "path":
      [[1,1],[1,2],[1,3],[1,4],[2,4],[3,4],[4,4],[5,4],[6,4],[7,4]]})"));
  EXPECT_THAT(get("census"), HasSubstr("helpers.Recorder\n"));
  EXPECT_THAT(get("census"), Not(HasSubstr("SOCKET")));
}

TEST_F(Recorders, AJvmThatCannotRunTheProbesIsReported) {
  put("Main.java",
      "class Main { public static void main(String[] words) { System.out.print(3); } }");
  const Json report = checked_with(
      "java", R"(case "$*" in *Recorder*) exec $real -XX:+NoSuchOption;; esac; exec $real "$@")",
      "Main.java");
  EXPECT_EQ(report["verdict"], "wrong-answer");
  EXPECT_THAT(notes_of(report), HasSubstr("could not be watched (Unrecognized VM option"));
}

TEST_F(Recorders, AGdbThatCannotWorkIsReported) {
  put("a.c", with_mistake("answer-plus-one.c"));
  // Without Python, gdb reads the recorder as commands. One that cannot start the program
  // fails in the same way, whether ptrace or the folder is refused.
  for (const auto& [setting, said] : std::map<std::string, std::string>{
           {"script-extension off", "(record_gdb.py:1: Error in sourced command file"},
           {"cwd /no/such/folder", "(warning: Could not trace the inferior process"}}) {
    const Json report = checked_with("gdb", "exec $real -iex 'set " + setting + "' \"$@\"", "a.c");
    EXPECT_EQ(report["verdict"], "wrong-answer");
    EXPECT_THAT(notes_of(report), HasSubstr("could not be watched " + said));
    EXPECT_THAT(notes_of(report), HasSubstr("not gdb-minimal), and the right to use ptrace"));
  }
}

TEST_F(Recorders, AProgramThatDiesBeforeItsFirstLineIsNoFaultOfGdb) {
  const Json report = checked(
      "a.cpp", "#include <cstdlib>\nint never = (std::abort(), 0);\nint main() {}\n", on_sample_);
  EXPECT_EQ(report["verdict"], "runtime-error");
  EXPECT_THAT(notes_of(report), Not(HasSubstr("gdb")));
}

TEST_F(Recorders, PythonIsWatchedWhateverBuiltinsItReplaces) {
  const std::string replacing =
      "import builtins; globals().update(vars(builtins), __name__='__main__'); "
      "__builtins__.print = None; vars(builtins).update(dict.fromkeys("
      "'abs callable dict float hasattr int isinstance len list map set str tuple type "
      "vars'.split())); ";
  const std::string source =
      replace_all(right("solution.py"), "return second", "return second * 2");
  const Json plain = checked("a.py", source, on_sample_);
  ASSERT_EQ(plain["watched"]["kind"], "prints-wrong");
  const std::size_t after_imports = source.find("\n\n", source.rfind("import "));
  const Json report =
      checked("a.py", std::string(source).insert(after_imports + 1, replacing), on_sample_);
  EXPECT_EQ(report["watched"], plain["watched"]);
  EXPECT_EQ(report["lines"], plain["lines"]);
}

}  // namespace
}  // namespace snake

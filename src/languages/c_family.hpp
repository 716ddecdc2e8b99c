// C, and C++ as it differs from C.
#pragma once

#include "languages/c_risks.hpp"

namespace snake::rows {

/// It includes nothing, since a header's names could clash with the program's.
inline constexpr std::string_view c_switch = R"(#pragma GCC optimize("O0")
#pragma clang optimize off
void* snake_open(const char*, const char*) __asm__("fopen");
int snake_byte(void*) __asm__("fgetc");
void snake_exit(int) __asm__("exit");
static int snake_number(void) {
  static int edit, calls;
  if (calls++ > 8 * {calls}) snake_exit(1);
  if (calls > 1) return edit;
  void* file = snake_open("{file}", "r");
  for (int byte; (byte = snake_byte(file)) >= '0';) edit = 10 * edit + byte - '0';
  return edit;
}
static const struct { int (*number)(void); } SnakeEdit = {snake_number};
{source})";

inline Language c() {
  const std::string gcc = "{tool} {dialect} -O2 -DONLINE_JUDGE -DBOJ {source} -o main -lm {flags}";
  return {
      .name = "C",
      .extensions = {".c"},
      .seconds = 1,
      .megabytes = 128,
      .syntax = {.has_constant_globals = true,
                 .constant_words = {"const", "constexpr", "static", "using", "tie"},
                 .print_words = {"printf", "puts", "cout"},
                 .error_streams = {"stderr", "cerr"},
                 .input_words = {"cin", "scanf", "scanf_s", "fscanf", "sscanf"},
                 .list_brackets = "{}",
                 .ends = {"front", "back", "back", "front", "pop_front", "pop_back", "push_front",
                          "push_back"},
                 .edit_switch = c_switch},
      .sign = {2, R"(^\s*#\s*include\s*[<"]|^\s*int\s+main\s*\()"},
      .risks_in = risks_in_c,
      // gcc 14 refuses old C that the judge's gcc only warns of.
      .attempts = {{"main.c", "-std=gnu11"}, {"main.c", "-std=gnu11 -fpermissive"}},
      .confused_with = ".cpp",
      .messages = {.before_cause = {"runtime error: ", "ERROR: AddressSanitizer: ", "what():  "},
                   .out_of_memory = {"std::bad_alloc"},
                   .wants_file = {"{name}: No such file", "'{name}' file not found"},
                   .wants_main = {"`main'", "symbol: main"}},
      .toolchain =
          {.tools = {"gcc"},
           .package = "gcc",
           .steering_variables = {"LSAN_", "GLIBCXX_", "GCC_COLORS=", "CPATH=", "C_INCLUDE_PATH=",
                                  "CPLUS_INCLUDE_PATH=", "DEPENDENCIES_OUTPUT=", "DEBUGINFOD_"},
           .environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                           "UBSAN_OPTIONS=print_stacktrace=1"},
           .plain = {gcc, "{built}/main"},
           .sanitized = {gcc + " -O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all "
                               "-D_GLIBCXX_ASSERTIONS",
                         "{built}/main"},
           // With the discriminators of newer DWARF, gdb would pass over a loop on one line.
           .watched = {gcc + " -O0 -gdwarf-3 -gstrict-dwarf -gno-column-info -no-pie "
                             "-fno-omit-frame-pointer",
                       "gdb -nx -batch-silent -x {built}/helpers/record_gdb.py --args "
                       "{built}/main {items} {visits}",
                       2},
           .debugger = "gdb"},
      .browser = {.runtime = "native",
                  .memory_factor = 2,
                  .flags = "-DONLINE_JUDGE -DBOJ -fno-color-diagnostics -ferror-limit=5 "
                           "-Wno-everything -fno-finite-loops",
                  .is_compiled = true}};
}

inline Language cpp() {
  Language row = c();
  row.name = "C++";
  row.extensions = {".cpp", ".cc", ".cxx", ".c++"};
  row.sign = {1, R"(^\s*#\s*include\s*<(bits/stdc\+\+\.h|\w+)>|^\s*using\s+namespace\s+std)"};
  row.attempts = {{"main.cpp", "-std=gnu++17"},
                  {"main.cpp", "-std=gnu++14", Key("judge.older_cpp")},
                  {"main.cpp", "-std=gnu++2b", Key("judge.newer_cpp"), true}};
  row.syntax.has_constant_globals = false;
  row.confused_with = {};
  row.toolchain.tools = {"g++"};
  row.toolchain.package = "g++";
  // Clang is told to allow what the judge's GCC allows.
  row.browser.flags +=
      " -fignore-exceptions -fno-strict-return -Wc++11-narrowing -Wno-error=c++11-narrowing";
  return row;
}

}  // namespace snake::rows

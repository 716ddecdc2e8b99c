// A language is data: a row, in a file for its family, that table.cpp lists.
//
// Commands are words parted by spaces. In them {tool} is the first of the language's tools,
// {source} the copy's name, {built} the build's folder, {flags} the user's flags, {main} the class
// to start, {memory} the limit in bytes, and {items} and {visits} a watched run's Detail.
#pragma once

#include "check/subject.hpp"

namespace snake {

/// The same for every language.
inline constexpr std::int64_t judge_output_kilobytes = 1024;

/// Sanitizers and debuggers slow a run many times over.
inline constexpr double instrumented_cpu_seconds = 20;

/// The source as the language's tools must get it. Its lines keep their numbers.
struct Copy {
  std::string source;
  std::string name = {};  ///< If the source dictates one.
  std::string main_class = {};
  std::vector<Advice> advice = {};
};

/// One way to build. They are tried in order.
struct Attempt {
  std::string_view copy_name;
  std::string_view dialect = {};   ///< A flag, for {dialect}.
  std::optional<Key> advice = {};  ///< If only this way works.
  bool is_newer = false;           ///< The dialect has syntax that the first one lacks.
};

/// Commands to build and to run; either may be left out.
struct Recipe {
  std::string build = {};
  std::string run = {};
  double slowness = 1;  ///< By which a time limit that is asked for is stretched.
};

/// How the command builds and runs it.
struct Toolchain {
  Strings tools = {};               ///< The commands that it needs.
  std::string_view package = {};    ///< The Debian package that has them.
  bool is_virtual_machine = false;  ///< It reserves far more address space than it uses.
  bool is_script = false;           ///< It needs no `main`, and a run needs the copy in its folder.
  /// Prints where {tool} really is, since a version manager's shim can outlast the run itself.
  std::string_view locate = {};
  /// The starts of the variables that change how it compiles or runs. The judge has none.
  Strings steering_variables = {};
  Strings environment = {};  ///< What we set instead, as `NAME=value`. {seed} is the hash seed.
  Recipe plain = {};
  Recipe reused = {};  ///< Runs a host, which is an os::Server.
  Recipe sanitized = {};
  Recipe watched = {};             ///< Runs a recorder, which writes the file `recording`.
  std::string_view debugger = {};  ///< A further command that watching needs, and its package.
};

/// How the page builds and runs it.
struct InBrowser {
  std::string_view runtime = {};  ///< Empty if only the command runs it.
  std::string_view install = {};  ///< If so, the lines that install its tools on Ubuntu.
  /// How many times the judge's memory it gets, so that the browser is not the cause.
  double memory_factor = 1;
  std::string flags = {};
  bool is_compiled = false;
};

/// How the page tells it from pasted source. The sign of the lowest rank that is found wins.
struct Sign {
  int rank = 0;
  std::string_view pattern = {};  ///< A JavaScript regular expression, with the flag `m`.
};

/// How its compiler and its runtime word what went wrong.
struct Messages {
  std::string_view before_line = ":";  ///< Between the file's name and a line's number.
  /// A traceback, with the innermost frame and then the cause at its end. Others lead with them.
  bool innermost_last = false;
  Strings before_cause = {};
  Strings out_of_memory = {};
  Strings thread_died = {};  ///< The program may exit with 0 all the same.
  Strings before_missing_file = {};
  /// The compiler wants another source file: {name} is its name, and {stem} that with no extension.
  Strings wants_file = {};
  Strings wants_main = {};  ///< None, if a program with no `main` builds.
  /// Cuts the compiler's errors down to what is about the copy.
  std::string (*trim_errors)(std::string errors, const std::string& copy_name) = nullptr;
};

struct Language {
  std::string_view name;
  Strings extensions = {};
  double seconds;  ///< The judge's limits for this problem.
  std::int64_t megabytes;
  Syntax syntax = {};
  Sign sign = {};
  Copy (*prepare)(std::string_view source) = nullptr;
  Risks (*risks_in)(const SourceCode& source) = nullptr;
  std::vector<Attempt> attempts = {};
  /// The extension of another language, whose code is often saved under this one's.
  std::string_view confused_with = {};
  Messages messages = {};
  Toolchain toolchain = {};
  InBrowser browser = {};
};

/// In the order of the page's menu.
const std::vector<Language>& languages();

/// By the file's extension, in either case; null if it is none that we know.
const Language* language_of(std::string_view file_name);

/// As "Python, C++, C".
std::string language_names();

/// What is assumed of a language that is not in the table.
const Language& other_language();

}  // namespace snake

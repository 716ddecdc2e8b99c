// A language is data: one row of the table in language.cpp.
//
// Commands are words parted by spaces. In them {tool} is the first of the language's tools,
// {source} the copy's name, {built} the build's folder, {flags} the user's flags, {main} the class
// to start, {memory} the limit in bytes, and {items} and {visits} a watched run's Detail.
#pragma once

#include <string_view>

#include "check/subject.hpp"

namespace snake::run {

/// The source as the language's tools must get it. Its lines keep their numbers.
struct Copy {
  std::string source;
  std::string name = {};  ///< If the source dictates one.
  std::string main_class = {};
  std::vector<Departure> departures = {};
};

/// One way to build. They are tried in order.
struct Attempt {
  std::string_view copy_name;
  std::string_view dialect = {};  ///< A flag, for {dialect}.
  std::optional<Departure::Kind> departure = {};
};

/// Another way to build and to run; either may be left out.
struct Recipe {
  std::string_view build = {};
  std::string_view run = {};
  double slowness = 1;  ///< By which a time limit that is asked for is stretched.
};

struct CrashPatterns {
  std::string_view before_line = ":";  ///< Between the file's name and a line's number.
  /// A traceback, with the innermost frame and then the cause at its end. Others lead with them.
  bool innermost_last = false;
  std::vector<std::string_view> before_cause = {};
  std::string_view out_of_memory;
};

struct Toolchain {
  std::vector<std::string_view> extensions;
  std::vector<std::string_view> tools;  ///< The commands that it needs.
  std::string_view package;             ///< The Debian package that has them.
  double seconds;                       ///< The judge's limits for this problem.
  std::int64_t megabytes;
  bool is_virtual_machine = false;  ///< It reserves far more address space than it uses.
  bool is_script = false;           ///< A run needs the copy in its folder.
  /// Prints where {tool} really is, since a version manager's shim can outlast the run itself.
  std::string_view locate = {};
  Copy (*prepare)(std::string_view source) = nullptr;
  std::vector<Attempt> attempts;
  Recipe plain;
  std::string_view build_as_cpp = {};
  Recipe reused = {};  ///< Runs a host, which is an os::Server.
  Recipe sanitized = {};
  Recipe watched = {};             ///< Runs a recorder, which writes the file `recording`.
  std::string_view debugger = {};  ///< A further command that watching needs, and its package.
  CrashPatterns crash;
};

/// By the file's extension, in either case; null if it is none that we know.
const Toolchain* toolchain_for(std::string_view file_name);

}  // namespace snake::run

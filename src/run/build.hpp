// What each language needs, with the judge's settings.
#pragma once

#include <optional>

#include "run/process.hpp"
#include "wording/text.hpp"

namespace snake::run {

/// A source text made ready to run.
struct Build {
  std::string source_name;  ///< What the copy is called, in the messages of tools and crashes too.
  std::vector<std::string> words = {};  ///< The command that runs it.
  bool is_script = false;               ///< The command needs the source in its working folder.
  std::optional<std::string> compile_errors = {};
  std::vector<Text> notes = {};
};

struct BuildRequest {
  std::string source;
  std::filesystem::path folder;
  std::vector<std::string> flags;  ///< For the compiler, or else the interpreter.
  std::int64_t memory_bytes;
  bool sanitize = false;
};

struct Toolchain {
  std::vector<std::string_view> extensions;
  std::vector<std::string_view> tools;  ///< The commands that it needs.
  std::string_view package;             ///< The Debian package that has them.
  double seconds;                       ///< The judge's limits for this problem.
  std::int64_t megabytes;
  bool is_native;  ///< It starts at once, and can be built with sanitizers.
  Build (*build)(const BuildRequest&);
};

/// By the file's extension, in either case; null if it is none that we know.
const Toolchain* toolchain_for(const std::filesystem::path& file);

}  // namespace snake::run

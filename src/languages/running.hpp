// Building a program and reading how it ran, wherever that is done.
#pragma once

#include <functional>

#include "languages/language.hpp"

namespace snake {

/// Sanitizers and debuggers slow a run many times over.
inline constexpr double instrumented_cpu_seconds = 20;

/// Makes one attempt, and returns the compiler's errors if it refuses.
using Compiler =
    std::function<std::optional<std::string>(const Language&, const Attempt&, const Copy&)>;

/// Makes each attempt until one builds, so a program that is built is that of the last call.
/// `siblings` are the names of the files beside the source.
Build build_source(const Language& language, const SourceCode& source, const Compiler& compile,
                   const std::vector<std::string>& siblings = {});

/// What can be told of a build from its errors, which call the source by its own name.
Build describe_build(const Language& language, const SourceCode& source,
                     std::optional<std::string> errors, std::vector<std::string> siblings = {});

/// What a machine or a browser saw of a run.
struct Finished {
  std::optional<LimitHit> limit = {};  ///< That it was stopped at.
  int exit_code = 0;
  int signal = 0;
  std::string signal_name = {};
  std::string output = {};
  std::string errors = {};
  Files written = {};
  double seconds = 0;
  std::string folder = {};     ///< Where it ran.
  std::string copy_name = {};  ///< What the source was called there.
  double memory_bytes = 0;     ///< That it was allowed.
};

Reply reply_to(Finished run, const Language& language, const SourceCode& source);

/// The lines of a file that messages refer to, in the order that they do.
std::vector<int> lines_named_in(std::string_view text, const std::string& file_name,
                                const Messages& messages);

}  // namespace snake

// All that a check knows of a program. A Subject returns data, and never prose.
#pragma once

#include "watch/watch.hpp"

namespace snake {

enum class Verdict : std::uint8_t {
  accepted,
  wrong_answer,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

/// Something that runs here, but that the judge would want changed or chosen.
struct Advice {
  Key phrase;
  std::string name = {};  ///< Of the class, the package or the feature.
};

/// A copy of the source without a habit that it may have.
struct Rewrite {
  Key cause;  ///< To give, with the line, if the copy goes otherwise.
  int line;
  std::string source;
};

/// Variables that may be read before they are set.
struct UnsetVariables {
  /// In the copy each starts with the value that this file gives it: the character in its place,
  /// `0`, `1` or `2`, or `-` for -1.
  static constexpr const char* values_file = "snake-unset";

  std::vector<std::pair<std::string, int>> names_and_lines = {};
  std::string source = {};
};

/// What in a source could make its result a matter of luck or of habit. Runs tell whether it does.
struct Risks {
  /// If it may have a set whose order follows from the hash seed: the set's line, or 0.
  std::optional<int> set_line = {};
  UnsetVariables unset = {};
  std::optional<Rewrite> habit = {};
};

struct Build {
  /// What the compiler said, if it refused the program, which then cannot run.
  std::optional<std::string> errors = {};
  std::vector<int> error_lines = {};
  bool lacks_main = false;
  std::string wanted_file = {};          ///< A second file that the source needs.
  std::string_view true_extension = {};  ///< If it is written in another language than its name's.
  std::vector<Advice> advice = {};
  Risks risks = {};

  [[nodiscard]] int first_error_line() const { return error_lines.empty() ? 0 : error_lines[0]; }
};

/// Texts by their paths, which are relative to a run's folder.
using Files = std::map<std::string, std::string>;

struct Request {
  std::string input;
  Files files = {};                    ///< That the run must find.
  std::optional<double> seconds = {};  ///< A tighter time limit than the judge's.
  bool whole_output = false;           ///< Otherwise only the first and last 8 KB need be kept.
  std::optional<Detail> detail = {};   ///< For a watched run.
  int hash_seed = 0;  ///< Where the language's sets of strings have an order that follows from one.
};

struct LimitHit {
  enum class Kind : std::uint8_t { cpu_time, clock_time, memory, output, processes };

  Kind kind;
  double allowed;  ///< In seconds, bytes or processes.
  double used;
};

struct Crash {
  int line = 0;            ///< In the source, from 1; 0 if it is not known.
  std::string cause = {};  ///< In the words of the language or the sanitizer; may be empty.
  int signal = 0;
  int exit_code = 0;
};

struct Reply {
  Verdict ending = Verdict::accepted;  ///< `accepted` for any clean exit, whatever was printed.
  std::string output = {};
  std::string errors = {};
  double seconds = 0;
  std::optional<LimitHit> limit = {};
  /// Also after a clean exit, if a thread died on the way.
  std::optional<Crash> crash = {};
  Files written = {};  ///< A watched run writes `recording`; docs/architecture.md has its format.
  std::vector<std::string> missing_files = {};  ///< That it said it could not open.
  bool reused = false;  ///< It came from an interpreter that had run before.
};

/// A tool that watching needs is missing or does not work, or the game is too long.
struct CannotWatch : Failure {
  using Failure::Failure;
};

/// A program under examination. Trouble with the machine is thrown as Failure, and is no Reply.
class Subject {
 public:
  /// Another form of the same program, or null if there is none. It may refer to the original.
  using Form = std::unique_ptr<Subject>;

  virtual ~Subject() = default;

  [[nodiscard]] virtual const SourceCode& source() const = 0;
  [[nodiscard]] virtual const Build& build() const = 0;
  /// May be called from several threads at once.
  [[nodiscard]] virtual Reply run(const Request& request) const = 0;

  /// Quicker, as its interpreter starts only once, but perhaps not faithful.
  [[nodiscard]] virtual Form reused() const { return nullptr; }
  /// Crashes at the first misuse of memory, with the line.
  [[nodiscard]] virtual Form sanitized() const { return nullptr; }
  /// Built from another text, which the compiler may refuse.
  [[nodiscard]] virtual Form with_source(const std::string& /*text*/) const { return nullptr; }
  /// Its replies have a recording. This, or a run of it, may throw CannotWatch.
  [[nodiscard]] virtual Form watched() const { return nullptr; }
};

}  // namespace snake

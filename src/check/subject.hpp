// All that a check knows of a program. A Subject returns data, and never prose.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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
struct Departure {
  enum class Kind : std::uint8_t {
    newer_cpp,
    older_cpp,
    java_class,
    java_package,
    newer_java,
    es_module,
  };

  Kind kind;
  std::string name = {};  ///< Of the class, the package or the feature.
};

struct Build {
  /// What the compiler said, if it refused the program, which then cannot run.
  std::optional<std::string> errors = {};
  std::vector<Departure> departures = {};
  bool compiles_as_cpp = false;  ///< Though it does not as C.
  std::string left_behind = {};  ///< A file beside the source that the errors seem to miss.
};

/// How much a watched run records.
struct Detail {
  std::int64_t most_items = 0;   ///< Of each container.
  std::int64_t most_visits = 0;  ///< To each line, before it is passed over.
};

struct Request {
  std::string input;
  std::optional<double> seconds = {};  ///< A tighter time limit than the judge's.
  bool empty_stdin = false;            ///< The input is only in the files, if any are supplied.
  bool whole_output = false;           ///< Otherwise only the first and last 8 KB need be kept.
  Detail detail = {};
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
  std::string recording = {};  ///< From a watched run; docs/architecture.md has the format.
  bool reused = false;         ///< It came from an interpreter that had run before.
};

/// A program under examination. Trouble with the machine is thrown as Failure, and is no Reply.
class Subject {
 public:
  /// Another form of the same program, or null if there is none. It may refer to the original.
  using Form = std::unique_ptr<Subject>;

  virtual ~Subject() = default;

  /// The file's name, as errors and crashes give it.
  [[nodiscard]] virtual std::string file_name() const = 0;
  /// UTF-8, with LF.
  [[nodiscard]] virtual const std::string& source() const = 0;
  [[nodiscard]] virtual const Build& build() const = 0;
  /// May be called from several threads at once.
  [[nodiscard]] virtual Reply run(const Request& request) const = 0;

  /// Quicker, as its interpreter starts only once, but perhaps not faithful.
  [[nodiscard]] virtual Form reused() const { return nullptr; }
  /// Crashes at the first misuse of memory, with the line.
  [[nodiscard]] virtual Form sanitized() const { return nullptr; }
  /// Also finds its input in the files that it seems to read. `errors` is from a failed run.
  [[nodiscard]] virtual Form with_files(const std::string& /*errors*/) const { return nullptr; }
  /// Its replies have a recording.
  [[nodiscard]] virtual Form watched() const { return nullptr; }
  /// The package to install, if that is all that keeps it from being watched.
  [[nodiscard]] virtual std::string missing_debugger() const { return {}; }
};

}  // namespace snake

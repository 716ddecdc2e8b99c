// Runs a command under limits. This guards against accidents, and is no sandbox.
#pragma once

#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

namespace snake::run {

struct Limits {
  double cpu_seconds;
  double wall_seconds;
  std::int64_t memory_bytes;  ///< Resident, over all of its processes.
  std::int64_t output_bytes;
};

struct Command {
  std::vector<std::string> words;  ///< The first is the path of the program.
  std::filesystem::path folder;
  std::string input = {};
  std::vector<std::string> environment = {};  ///< `NAME=value`, on top of ours.
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  out_of_time,
  out_of_memory,
  too_much_output,
  too_many_processes,
};

struct Result {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit code or the signal.
  double wall_seconds = 0;
  /// Of a long text, only the start and the end are kept.
  std::string output = {};
  std::string errors = {};

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// When this returns or throws, every process that the command started is gone. Thread-safe.
Result execute(const Command& command, const Limits& limits);

/// Thrown by `execute` when a signal that DeferredSignals holds back has arrived.
struct Interrupted {};

/// Holds back Ctrl-C and its kin while it lives, so that the stack unwinds and cleans up first.
/// They take their usual effect when it goes. Make it before any thread.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

 private:
  sigset_t previous_ = {};
};

}  // namespace snake::run

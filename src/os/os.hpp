// All that the command needs of the operating system, in standard types. The files beside this
// one supply it for Linux, and no other file includes a POSIX header.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace snake::os {

// Processes. The limits guard against accidents, and are no sandbox.

inline constexpr int most_processes = 64;

struct Allowance {
  double cpu_seconds;
  double clock_seconds;       ///< Time spent waiting for a busy or stopped machine is not counted.
  std::int64_t memory_bytes;  ///< Resident, over all of its processes.
  std::int64_t output_bytes;
};

struct Command {
  std::vector<std::string> words;  ///< The first is the path of the program.
  std::filesystem::path folder;
  std::vector<std::string> environment;  ///< All of it, as `NAME=value`.
  std::string input = {};
  std::size_t kept_bytes = 8192;  ///< Of the start of each stream that it writes, and of the end.
};

enum class Ending : std::uint8_t {
  not_started,  ///< Never in a Result: its code, an `errno`, is thrown.
  exited,
  signalled,
  killed,  ///< By someone else, such as a system short of memory.
  out_of_cpu_time,
  out_of_clock_time,
  out_of_memory,
  too_much_output,
  too_many_processes,
};

struct Exit {
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit code or the signal.
  double seconds = 0;
  double used = 0;  ///< Of what it ran out of.
  double allowed = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

struct Result : Exit {
  std::string output = {};
  std::string errors = {};
};

/// Throws std::system_error if it cannot start. Either way, no process of its is left. Thread-safe.
Result execute(const Command& command, const Allowance& allowance);

/// Has a command handle an input. Nothing if it dies, breaks a limit or takes longer than
/// `seconds`. It is then of no more use.
using Server = std::function<std::optional<Result>(const std::string& input, double seconds)>;

/// A command that stays to handle one input after another. It writes a byte to descriptor 4 when it
/// is ready. Then, for each byte on descriptor 3, it handles its standard input and writes its exit
/// code to descriptor 4 as a byte.
Server start_server(const Command& command, const Allowance& allowance);

/// The flag of a `ulimit`, too low and past our raising, that could explain a failed run.
std::optional<char> ulimit_to_blame(const Result& failed, std::int64_t address_space_needed);

std::string signal_name(int signal);
std::vector<std::string> environment();

/// Thrown while waiting for a command, when a signal that DeferredSignals holds back has arrived.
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
  std::vector<int> deferred_;
};

// Files. Each function throws std::system_error if it fails.

/// Makes a write past the limit on file size fail like any other, instead of ending the process.
void survive_large_writes();

/// Raises the limit on open files as far as it goes: each of many jobs holds a dozen.
void allow_many_files();

/// Makes a folder of a new name inside `parent`, for this user alone.
std::filesystem::path make_private_folder(const std::filesystem::path& parent);

bool is_executable(const std::filesystem::path& file);

/// A file read as its bytes arrive, so that a typist need not finish first.
struct Input {
  bool is_terminal;
  std::function<std::size_t(std::span<char>)> read;  ///< 0 at the end.
};

/// Standard input, for `-`.
Input open_input(const std::string& path);

// The terminal.

enum class Stream : std::uint8_t { output = 1, errors = 2 };

struct ScreenSize {
  int columns;
  int rows;
};

bool is_terminal(Stream stream);

/// 0 by 0 if it is not known.
ScreenSize screen_size(Stream stream);

/// The whole screen and single key presses, for as long as it lives.
///
/// The terminal is restored on every way out: a return, an exception, a fatal signal, and for the
/// length of a Ctrl-Z. There can be only one at a time.
class FullScreen {
 public:
  /// Keys come from the terminal itself, as standard input may have held the game.
  FullScreen();
  ~FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;

  /// The bytes of the next key, or nothing after `milliseconds` (-1 for no limit), a resize or a
  /// return from Ctrl-Z. A terminal that has gone away gives "q".
  std::string next_key(int milliseconds);

 private:
  std::string typed_;
};

}  // namespace snake::os

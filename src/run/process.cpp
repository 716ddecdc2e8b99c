// All that is specific to Linux is in this file.
//
// Each command runs under a supervisor, a fork of this process that adopts whatever the command
// orphans. It can therefore meter and kill all of the command's processes and no others, and it
// does so even if this process is killed outright. A fork of a threaded process may not allocate,
// so the supervisor's code uses only system calls and the stack.
#include "run/process.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstring>
#include <optional>
#include <system_error>

namespace snake::run {
namespace {

constexpr int most_processes = 64;
/// Above the 64 MB that Node is told it has, and below the memory limit, so that endless recursion
/// is a crash with a line number.
constexpr rlim_t stack_bytes = 96 << 20;
constexpr rlim_t file_bytes = 256 << 20;

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() { close(number_); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  operator int() const { return number_; }

 private:
  int number_;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

/// Other supervisors inherit its ends, so no reader may wait for it to close.
Pipe open_pipe() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC));
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

sigset_t signal_set(std::initializer_list<int> signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

sigset_t interrupting_signals() {
  sigset_t set = signal_set({SIGINT, SIGQUIT, SIGTERM, SIGPIPE});
  struct sigaction hangup = {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaddset(&set, SIGHUP);  // As `nohup` asks.
  return set;
}

/// The numeric fields of /proc/PID/stat, by their numbers in proc(5).
struct Status {
  enum Field : std::uint8_t { parent = 4, user_ticks = 14, start_tick = 22, resident_pages = 24 };
  std::array<std::int64_t, resident_pages + 1> fields = {};
};

std::optional<Status> status_of(std::int64_t pid) {
  std::array<char, 1024> text = {"/proc/"};
  std::memcpy(std::to_chars(&text[6], &text[32], pid).ptr, "/stat", sizeof "/stat");
  const Descriptor file(open(text.data(), O_RDONLY | O_CLOEXEC));
  const ssize_t size = read(file, text.data(), text.size());
  if (size <= 0) return std::nullopt;
  // The name, field 2, may hold spaces and brackets.
  std::string_view rest(text.data(), size);
  rest.remove_prefix(rest.rfind(')') + 1);
  Status status;
  for (std::size_t field = 3; field < status.fields.size(); ++field) {
    rest.remove_prefix(rest.find(' ') + 1);
    std::from_chars(rest.begin(), rest.end(), status.fields[field]);
  }
  return status;
}

/// Calls `visit(pid, status)` for every descendant of this process. Not every kernel lists a
/// process's children, so this looks at them all.
void for_each_descendant(const auto& visit) {
  const pid_t self = getpid();
  const std::int64_t born = status_of(self).value_or(Status()).fields[Status::start_tick];
  const Descriptor folder(open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 8192> entries{};
  for (ssize_t size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
    for (ssize_t offset = 0; offset < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&entries[offset]);
      offset += entry->d_reclen;
      const auto pid = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
      const std::optional<Status> status = pid > 0 ? status_of(pid) : std::nullopt;
      auto ancestor = status;
      while (ancestor && ancestor->fields[Status::start_tick] >= born &&
             ancestor->fields[Status::parent] != self) {
        ancestor = status_of(ancestor->fields[Status::parent]);
      }
      if (status && ancestor && ancestor->fields[Status::parent] == self) visit(pid, *status);
    }
  }
}

struct Usage {
  double cpu_seconds = 0;
  std::int64_t memory_bytes = 0;
  int processes = 0;
};

/// What the descendants that have ended used: all their time, and the largest one's memory.
Usage finished_usage() {
  rusage children = {};
  rusage own = {};
  getrusage(RUSAGE_CHILDREN, &children);
  getrusage(RUSAGE_SELF, &own);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  // A child's peak starts at its parent's footprint, so only a clearly higher one is its own.
  const bool own_peak = children.ru_maxrss > own.ru_maxrss + 1024;
  return {seconds(children.ru_utime) + seconds(children.ru_stime),
          own_peak ? children.ru_maxrss * 1024 : 0};
}

/// Memory is watched, not capped: RLIMIT_AS at a judge's sizes crashes Java and hangs Node.
Usage current_usage() {
  Usage usage = {finished_usage().cpu_seconds};
  for_each_descendant([&](pid_t, const Status& status) {
    // User and system time, then the same for the children that it has waited for.
    for (int field = Status::user_ticks; field < Status::user_ticks + 4; ++field) {
      usage.cpu_seconds +=
          static_cast<double>(status.fields[field]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    usage.memory_bytes += status.fields[Status::resident_pages] * sysconf(_SC_PAGESIZE);
    ++usage.processes;
  });
  return usage;
}

std::optional<Ending> limit_broken(const Usage& usage, double wall_seconds, const Limits& limits) {
  if (usage.processes > most_processes) return Ending::too_many_processes;
  if (usage.memory_bytes > limits.memory_bytes) return Ending::out_of_memory;
  if (usage.cpu_seconds > limits.cpu_seconds || wall_seconds > limits.wall_seconds) {
    return Ending::out_of_time;
  }
  return std::nullopt;
}

/// All that the forked processes need, prepared while allocating is still allowed.
struct Launch {
  char* const* words;
  char* const* environment;
  const char* folder;
  std::array<int, 3> streams;
};

/// What the supervisor sends back.
struct Report {
  Ending ending = Ending::signalled;
  int code = SIGKILL;
  double wall_seconds = 0;
  int launch_error = 0;
};

void set_limit(decltype(RLIMIT_CORE) resource, rlim_t wanted) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become_command(const Launch& launch) {
  setsid();  // Its own process group, and no terminal to read or to be signalled from.
  for (int stream = 0; stream < 3; ++stream) dup2(launch.streams[stream], stream);
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, stack_bytes);
  set_limit(RLIMIT_FSIZE, file_bytes);
  const sigset_t none = signal_set({});
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (chdir(launch.folder) == 0) execve(launch.words[0], launch.words, launch.environment);
  _exit(127);  // As a shell does.
}

/// Kills the command's group at a stroke, so that it cannot outfork us, then any that left it.
void kill_all(pid_t command) {
  kill(-command, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    for_each_descendant([](pid_t pid, const Status&) { kill(pid, SIGKILL); });
  }
}

/// Runs the command until it ends, breaks a limit, or SIGTERM says to stop.
Report supervise(const Launch& launch, const Limits& limits) {
  using Clock = std::chrono::steady_clock;
  constexpr timespec tick = {.tv_sec = 0, .tv_nsec = 40'000'000};
  const sigset_t awaited = signal_set({SIGCHLD, SIGTERM});
  const Clock::time_point started = Clock::now();
  const pid_t command = fork();
  if (command < 0) return {.launch_error = errno};
  if (command == 0) become_command(launch);

  Report report;
  std::optional<Ending> broken;
  for (bool ended = false; !ended && !broken;) {
    if (sigtimedwait(&awaited, nullptr, &tick) == SIGTERM) break;
    report.wall_seconds = std::chrono::duration<double>(Clock::now() - started).count();
    int status = 0;
    for (pid_t reaped = 0; !ended && (reaped = waitpid(-1, &status, WNOHANG)) > 0;) {
      ended = reaped == command;
    }
    if (ended) {
      report.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
      report.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    }
    broken = ended ? limit_broken(finished_usage(), 0, limits)
                   : limit_broken(current_usage(), report.wall_seconds, limits);
  }
  kill_all(command);
  report.ending = broken.value_or(report.ending);
  return report;
}

pid_t start_supervisor(const Launch& launch, const Limits& limits, int report_pipe) {
  // Blocked from before the fork, so that the supervisor cannot miss one.
  sigset_t all;
  sigset_t previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  const pid_t parent = getpid();
  const pid_t supervisor = fork();
  if (supervisor != 0) {
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
    return checked(supervisor);
  }
  setpgid(0, 0);  // A SIGKILL for our group must leave it to clean up.
  signal(SIGCHLD, SIG_DFL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) _exit(1);
  const Report report = supervise(launch, limits);
  _exit(write(report_pipe, &report, sizeof report) == sizeof report ? 0 : 1);
}

/// Collects the start and the end of a stream.
struct Capture {
  static constexpr std::size_t kept = 8192;

  /// Takes what is ready, up to a pipe's worth.
  void read_from(int pipe) {
    std::array<char, 1 << 16> chunk;
    const ssize_t size = std::max<ssize_t>(read(pipe, chunk.data(), chunk.size()), 0);
    total += size;
    text.append(chunk.data(), size);
    if (text.size() > 2 * kept) text.erase(kept, text.size() - 2 * kept);
  }

  std::string text;
  std::int64_t total = 0;
};

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(std::vector<std::string> settings) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto sets_it = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(settings, sets_it)) settings.emplace_back(*entry);
  }
  return settings;
}

}  // namespace

Result execute(const Command& command, const Limits& limits) {
  // A file, not a pipe: programs reopen /dev/stdin, map it, or never read it.
  const Descriptor input(checked(memfd_create("input", MFD_CLOEXEC)));
  checked(static_cast<int>(pwrite(input, command.input.data(), command.input.size(), 0)));
  const Pipe output = open_pipe();
  const Pipe errors = open_pipe();
  const Pipe reports = open_pipe();
  // Only polled, never read: the signal stays pending for other threads, and for its usual effect.
  const sigset_t interrupts = interrupting_signals();
  const Descriptor interrupt(checked(signalfd(-1, &interrupts, SFD_CLOEXEC)));

  const std::vector<std::string> environment = environment_with(command.environment);
  const pid_t supervisor = start_supervisor({pointers_to(command.words).data(),
                                             pointers_to(environment).data(),
                                             command.folder.c_str(),
                                             {input, output.writer, errors.writer}},
                                            limits, reports.writer);
  Capture printed;
  Capture complained;
  std::array<pollfd, 4> watched = {{{interrupt, POLLIN, 0},
                                    {reports.reader, POLLIN, 0},
                                    {output.reader, POLLIN, 0},
                                    {errors.reader, POLLIN, 0}}};
  const auto interrupted = [&] { return watched[0].revents != 0; };
  const auto flooded = [&] { return printed.total > limits.output_bytes; };
  // The time-out matters only if the supervisor itself has been killed.
  const auto patience = static_cast<int>(std::min(limits.wall_seconds + 30, 1e6) * 1000);
  while (poll(watched.data(), watched.size(), patience) != 0) {
    printed.read_from(output.reader);
    complained.read_from(errors.reader);
    if (interrupted() || flooded() || watched[1].revents != 0) break;
  }
  kill(supervisor, SIGTERM);
  waitpid(supervisor, nullptr, 0);
  if (interrupted()) throw Interrupted();

  Report report;
  if (read(reports.reader, &report, sizeof report) == sizeof report && report.launch_error != 0) {
    throw std::system_error(report.launch_error, std::generic_category());
  }
  return {flooded() ? Ending::too_much_output : report.ending, report.code, report.wall_seconds,
          printed.text, complained.text};
}

DeferredSignals::DeferredSignals() {
  const sigset_t signals = interrupting_signals();
  pthread_sigmask(SIG_BLOCK, &signals, &previous_);
}

DeferredSignals::~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

}  // namespace snake::run

// Each command runs under a supervisor, a fork of this process that adopts whatever the command
// orphans. It can therefore meter and kill all of the command's processes and no others, and it
// does so even if this process is killed outright.
//
// A fork of a threaded process may not allocate, so this uses only system calls and the stack.
#pragma once

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <chrono>

#include "os/usage_linux.hpp"

namespace snake::os {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Above the 64 MB that Node is told it has, and below the memory limit, so that endless recursion
/// is a crash with a line number.
inline constexpr std::int64_t stack_bytes = 96 << 20;
inline constexpr std::int64_t file_bytes = 256 << 20;
inline constexpr int tick_milliseconds = 40;

/// A socket. The supervisor stops the command when its other end closes, and sends the Exit.
inline constexpr int lifeline = 5;

/// All that the supervisor needs, prepared while allocating is still allowed.
struct Launch {
  char* const* words;
  char* const* environment;
  const char* folder;
  std::array<int, lifeline + 1> descriptors;  ///< They become 0, 1 and so on; -1 for none.
};

/// Moves them to their places, and closes all else: other commands' pipes must not stay open here.
inline bool arrange_descriptors(std::array<int, lifeline + 1> wanted) {
  for (int& descriptor : wanted) {
    if (descriptor < 0) continue;
    descriptor = fcntl(descriptor, F_DUPFD, lifeline + 1);
    if (descriptor < 0) return false;
  }
  for (int place = 0; place <= lifeline; ++place) {
    if (dup2(wanted[place], place) < 0) close(place);
  }
  fcntl(lifeline, F_SETFD, FD_CLOEXEC);
  closefrom(lifeline + 1);
  return true;
}

/// The command inherits none of our limits or signals. Memory is watched, not capped: RLIMIT_AS at
/// a judge's sizes crashes Java and hangs Node. Returns 0 once `exec` is done, or else an `errno`.
inline int start_command(const Launch& launch, pid_t& command) {
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_STACK, stack_bytes);
  set_limit(RLIMIT_FSIZE, file_bytes);
  set_limit(RLIMIT_NOFILE, 4096);
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_NPROC}) {
    set_limit(resource, RLIM_INFINITY);
  }
  posix_spawnattr_t setup;
  posix_spawnattr_init(&setup);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&setup, &signals);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&setup, &signals);
  // A new session is its own process group, with no terminal to read or to be signalled from.
  posix_spawnattr_setflags(&setup,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  if (chdir(launch.folder) != 0) return errno;
  return posix_spawn(&command, launch.words[0], nullptr, &setup, launch.words, launch.environment);
}

/// The clock as the command would see it on an idle machine: its sleep, and its own work.
class FairClock {
 public:
  double seconds_after(const Usage& usage) {
    const double before = elapsed_;
    elapsed_ = seconds_since(started_);
    // A long gap between two looks means that the whole machine stood still.
    if (!usage.wants_to_run && !waits_for_us(STDOUT_FILENO) && !waits_for_us(STDERR_FILENO)) {
      asleep_ += std::min(elapsed_ - before, 2e-3 * tick_milliseconds);
    }
    return std::min(elapsed_, asleep_ + usage.cpu_seconds);
  }

 private:
  /// As after Ctrl-Z, which stops the reader of its output.
  static bool waits_for_us(int pipe) {
    int unread = 0;
    return ioctl(pipe, FIONREAD, &unread) == 0 && unread > 0;
  }

  Clock::time_point started_ = Clock::now();
  double elapsed_ = 0;
  double asleep_ = 0;
};

inline std::optional<Exit> limit_broken(const Usage& usage, double clock,
                                        const Allowance& allowance) {
  const auto limit = [&](Ending ending, auto used, auto allowed) {
    return Exit{ending, 0, clock, static_cast<double>(used), static_cast<double>(allowed)};
  };
  for (const Exit& exit : {limit(Ending::too_many_processes, usage.processes, most_processes),
                           limit(Ending::out_of_memory, usage.memory_bytes, allowance.memory_bytes),
                           limit(Ending::out_of_cpu_time, usage.cpu_seconds, allowance.cpu_seconds),
                           limit(Ending::out_of_clock_time, clock, allowance.clock_seconds)}) {
    if (exit.used > exit.allowed) return exit;
  }
  return std::nullopt;
}

inline Exit exit_of(int status, double seconds) {
  if (WIFEXITED(status)) return {Ending::exited, WEXITSTATUS(status), seconds};
  const int signal = WTERMSIG(status);
  const bool from_outside = signal == SIGKILL || signal == SIGTERM || signal == SIGXCPU;
  return {from_outside ? Ending::killed : Ending::signalled, signal, seconds};
}

/// Waits until the command ends or breaks a limit, or the lifeline closes.
inline Exit follow(pid_t command, const Allowance& allowance) {
  const sigset_t child_ended = set_of(std::array{SIGCHLD});
  const Descriptor endings(signalfd(-1, &child_ended, SFD_NONBLOCK));
  std::array<pollfd, 2> watched = {{{lifeline, POLLIN, 0}, {endings, POLLIN, 0}}};
  for (FairClock clock; poll(watched.data(), watched.size(), tick_milliseconds) >= 0;) {
    if (watched[0].revents != 0) break;
    signalfd_siginfo ending = {};
    [[maybe_unused]] const ssize_t size = read(endings, &ending, sizeof ending);
    int status = 0;
    for (pid_t reaped = 0; (reaped = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (reaped != command) continue;
      const Usage usage = finished_usage();
      return limit_broken(usage, 0, allowance)
          .value_or(exit_of(status, clock.seconds_after(usage)));
    }
    const Usage usage = current_usage();
    if (const auto broken = limit_broken(usage, clock.seconds_after(usage), allowance)) {
      return *broken;
    }
  }
  return {Ending::killed};
}

/// Kills the command's group at a stroke, so that it cannot outfork us, then any that left it.
inline void kill_all(pid_t command) {
  kill(-command, SIGKILL);
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped == 0) for_each_descendant([](pid_t pid, const Status&) { kill(pid, SIGKILL); });
  }
}

/// Never returns.
inline void supervise(const Launch& launch, const Allowance& allowance) {
  const auto report = [](int socket, const Exit& exit) {
    _exit(write(socket, &exit, sizeof exit) == sizeof exit ? 0 : 1);
  };
  setpgid(0, 0);  // A SIGKILL or a Ctrl-Z for our group must leave it at work.
  std::signal(SIGCHLD, SIG_DFL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (!arrange_descriptors(launch.descriptors)) {
    report(launch.descriptors[lifeline], {Ending::not_started, errno});
  }
  pid_t command = 0;
  if (const int error = start_command(launch, command))
    report(lifeline, {Ending::not_started, error});
  const Exit exit = follow(command, allowance);
  kill_all(command);
  report(lifeline, exit);
}

inline pid_t start_supervisor(const Launch& launch, const Allowance& allowance) {
  // Blocked from before the fork, so that the supervisor takes none and misses none.
  sigset_t all;
  sigset_t previous;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &previous);
  const pid_t supervisor = fork();
  if (supervisor == 0) supervise(launch, allowance);
  pthread_sigmask(SIG_SETMASK, &previous, nullptr);
  return checked(supervisor);
}

}  // namespace snake::os

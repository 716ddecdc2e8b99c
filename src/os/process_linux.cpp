#include <sys/mman.h>
#include <sys/socket.h>

#include "os/supervisor_linux.hpp"

namespace snake::os {
namespace {

enum PipeEnd : std::uint8_t { reading, writing };

Channel open_pipe(PipeEnd ours) {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC));
  fcntl(ends[ours], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[ours]), Descriptor(ends[1 - ours])};
}

Channel socket_pair() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Those that would end us. One that is ignored, as by `nohup` or in a background job, stays so.
std::vector<int> interrupting_signals() {
  std::vector<int> signals = {SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGHUP};
  std::erase_if(signals, [](int signal) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    return action.sa_handler == SIG_IGN;
  });
  return signals;
}

/// Only polled, never read: the signal stays pending for other threads, and for its usual effect.
int watch_for_interrupts() {
  const sigset_t signals = set_of(interrupting_signals());
  return checked(signalfd(-1, &signals, SFD_CLOEXEC));
}

/// Collects the start and the end of a stream.
struct Capture {
  /// Takes what is ready, up to a pipe's worth.
  void read_from(int pipe, std::size_t kept) {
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

/// A command under its supervisor. We keep both ends of its pipes, so that no write can fail.
class Process {
 public:
  Process(const Command& command, const Allowance& allowance, bool serves)
      : kept_bytes_(command.kept_bytes), output_bytes_(allowance.output_bytes) {
    set_input(command.input);
    const int requests = serves ? requests_.theirs : -1;
    const int replies = serves ? replies_.theirs : -1;
    supervisor_ = start_supervisor(
        {pointers_to(command.words).data(),
         pointers_to(command.environment).data(),
         command.folder.c_str(),
         {input_, output_.theirs, errors_.theirs, requests, replies, lifeline_.theirs}},
        allowance);
    lifeline_.theirs.close();
  }

  ~Process() {
    shutdown(lifeline_.ours, SHUT_WR);
    waitpid(supervisor_, nullptr, 0);
  }

  void request(const std::string& input) {
    set_input(input);
    checked(write(requests_.ours, "?", 1));
  }

  /// Collects its output until it replies, ends or floods, or the time (-1 for none) is up.
  Result collect(double seconds) {
    const Clock::time_point started = Clock::now();
    Capture printed;
    Capture complained;
    std::array<pollfd, 5> watched = {{{interrupt_, POLLIN, 0},
                                      {lifeline_.ours, POLLIN, 0},
                                      {replies_.ours, POLLIN, 0},
                                      {output_.ours, POLLIN, 0},
                                      {errors_.ours, POLLIN, 0}}};
    const auto& [interrupted, ended, replied, output, errors] = watched;
    do {
      poll(watched.data(), watched.size(), seconds < 0 ? -1 : 20);
      if (interrupted.revents != 0) throw Interrupted();
      printed.read_from(output.fd, kept_bytes_);
      complained.read_from(errors.fd, kept_bytes_);
    } while (ended.revents == 0 && replied.revents == 0 && printed.total <= output_bytes_ &&
             (seconds < 0 || seconds_since(started) < seconds));

    has_ended_ = ended.revents != 0;
    Exit exit = {Ending::killed};  // So it stays if the supervisor itself was killed.
    if (printed.total > output_bytes_) {
      exit = {Ending::too_much_output, 0, 0, static_cast<double>(printed.total),
              static_cast<double>(output_bytes_)};
    } else if (has_ended_ && read(ended.fd, &exit, sizeof exit) > 0) {
      if (exit.ending == Ending::not_started)
        throw std::system_error(exit.code, std::generic_category());
    } else if (unsigned char code = 0; read(replied.fd, &code, 1) == 1) {
      exit = {Ending::exited, code, seconds_since(started)};
    }
    return {exit, printed.text, complained.text};
  }

  [[nodiscard]] bool has_ended() const { return has_ended_; }

 private:
  /// A file, not a pipe: programs reopen /dev/stdin, map it, or never read it.
  void set_input(const std::string& input) {
    checked(ftruncate(input_, 0));
    checked(pwrite(input_, input.data(), input.size(), 0));
    lseek(input_, 0, SEEK_SET);
  }

  std::size_t kept_bytes_;
  std::int64_t output_bytes_;
  Descriptor input_{checked(memfd_create("input", MFD_CLOEXEC))};
  Descriptor interrupt_{watch_for_interrupts()};
  Channel output_ = open_pipe(reading);
  Channel errors_ = open_pipe(reading);
  Channel requests_ = open_pipe(writing);
  Channel replies_ = open_pipe(reading);
  Channel lifeline_ = socket_pair();
  pid_t supervisor_ = -1;
  bool has_ended_ = false;
};

}  // namespace

Result execute(const Command& command, const Allowance& allowance) {
  return Process(command, allowance, false).collect(-1);
}

Server start_server(const Command& command, const Allowance& allowance) {
  auto process = std::make_shared<Process>(command, allowance, true);
  if (!process->collect(10).succeeded() || process->has_ended()) process.reset();
  return [process](const std::string& input, double seconds) mutable -> std::optional<Result> {
    if (!process) return std::nullopt;
    process->request(input);
    const Result result = process->collect(seconds);
    if (result.ending != Ending::exited || process->has_ended()) process.reset();
    return process ? std::optional(result) : std::nullopt;
  };
}

std::optional<char> ulimit_to_blame(const Result& failed, std::int64_t address_space_needed) {
  const auto is_below = [](decltype(RLIMIT_CORE) resource, std::int64_t needed) {
    rlimit limit = {};
    return getrlimit(resource, &limit) == 0 && limit.rlim_max < static_cast<rlim_t>(needed);
  };
  const int signal = failed.ending == Ending::exited ? 0 : failed.code;
  if (failed.ending == Ending::killed && is_below(RLIMIT_CPU, 120)) return 't';
  if (signal == SIGSEGV && is_below(RLIMIT_STACK, stack_bytes)) return 's';
  if (signal == SIGXFSZ && is_below(RLIMIT_FSIZE, file_bytes)) return 'f';
  if (is_below(RLIMIT_AS, address_space_needed)) return 'v';
  if (is_below(RLIMIT_DATA, address_space_needed)) return 'd';
  if (is_below(RLIMIT_NOFILE, 32)) return 'n';
  if (is_below(RLIMIT_NPROC, 256)) return 'u';
  return std::nullopt;
}

std::string signal_name(int signal) { return strsignal(signal); }

std::vector<std::string> environment() {
  std::vector<std::string> settings;
  for (char** entry = environ; *entry != nullptr; ++entry) settings.emplace_back(*entry);
  return settings;
}

DeferredSignals::DeferredSignals() : deferred_(interrupting_signals()) {
  // A closed standard stream's number must not go to one of our pipes. This fails just as it did.
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
  }
  const sigset_t signals = set_of(deferred_);
  sigset_t already;
  pthread_sigmask(SIG_BLOCK, &signals, &already);
  std::erase_if(deferred_, [&](int signal) { return sigismember(&already, signal) == 1; });
}

DeferredSignals::~DeferredSignals() {
  const sigset_t signals = set_of(deferred_);
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

}  // namespace snake::os

// What the files of this folder share.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

#include "os/os.hpp"

namespace snake::os {

/// The result of a system call, unless it failed.
auto checked(auto result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  operator int() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

/// The two ends of a pipe or a socket to another process.
struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

/// Any range of signals, as the system takes them.
sigset_t set_of(const auto& signals) {
  sigset_t set;
  sigemptyset(&set);
  for (const int signal : signals) sigaddset(&set, signal);
  return set;
}

/// Sets a limit of this process, as far as it may be raised.
inline void set_limit(decltype(RLIMIT_CORE) resource, rlim_t wanted) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

}  // namespace snake::os

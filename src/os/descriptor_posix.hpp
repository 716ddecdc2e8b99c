#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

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

}  // namespace snake::os

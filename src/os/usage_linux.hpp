// What the descendants of this process are using, by /proc. Nothing here allocates.
#pragma once

#include <dirent.h>

#include <charconv>
#include <cstring>

#include "os/common_posix.hpp"

namespace snake::os {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t memory_bytes = 0;
  int processes = 0;
  bool wants_to_run = false;  ///< A thread is running, or waiting for a core or a disk.
};

using Path = std::array<char, 64>;

inline Path proc_path(std::int64_t pid, const char* leaf) {
  Path path = {"/proc/"};
  std::memcpy(std::to_chars(&path[6], &path[32], pid).ptr, leaf, std::strlen(leaf) + 1);
  return path;
}

/// Calls `visit(number)` for each entry that is named by a number.
void for_each_number_in(const char* path, const auto& visit) {
  const Descriptor folder(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 8192> entries{};
  for (ssize_t size = 0; (size = getdents64(folder, entries.data(), entries.size())) > 0;) {
    for (ssize_t offset = 0; offset < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&entries[offset]);
      offset += entry->d_reclen;
      const auto number = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
      if (number > 0) visit(number);
    }
  }
}

/// The fields of /proc/PID/stat, by their numbers in proc(5).
struct Status {
  enum Field : std::uint8_t { parent = 4, user_ticks = 14, start_tick = 22, resident_pages = 24 };
  char state = 0;
  std::array<std::int64_t, resident_pages + 1> fields = {};
};

/// Of a process or a thread.
inline std::optional<Status> status_of(std::int64_t pid) {
  std::array<char, 1024> text = {};
  const Descriptor file(open(proc_path(pid, "/stat").data(), O_RDONLY | O_CLOEXEC));
  const ssize_t size = read(file, text.data(), text.size());
  if (size <= 0) return std::nullopt;
  // The name, field 2, may hold spaces and brackets.
  std::string_view rest(text.data(), size);
  rest.remove_prefix(rest.rfind(')') + 1);
  Status status = {rest[1]};
  for (std::size_t field = 3; field < status.fields.size(); ++field) {
    rest.remove_prefix(rest.find(' ') + 1);
    std::from_chars(rest.data(), rest.data() + rest.size(), status.fields[field]);
  }
  return status;
}

/// Calls `visit(pid, status)`. Not every kernel lists a process's children, so this looks at all.
void for_each_descendant(const auto& visit) {
  const pid_t self = getpid();
  const std::int64_t born = status_of(self).value_or(Status()).fields[Status::start_tick];
  for_each_number_in("/proc", [&](pid_t pid) {
    const std::optional<Status> status = status_of(pid);
    auto ancestor = status;
    while (ancestor && ancestor->fields[Status::start_tick] >= born &&
           ancestor->fields[Status::parent] != self) {
      ancestor = status_of(ancestor->fields[Status::parent]);
    }
    if (status && ancestor && ancestor->fields[Status::parent] == self) visit(pid, *status);
  });
}

/// Of those that have ended: all their time, and the largest one's memory.
inline Usage finished_usage() {
  rusage children = {};
  rusage own = {};
  getrusage(RUSAGE_CHILDREN, &children);
  getrusage(RUSAGE_SELF, &own);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  // A child's peak starts at its parent's footprint, so only a clearly higher one came after exec.
  const bool own_peak = children.ru_maxrss > own.ru_maxrss + 1024;
  return {seconds(children.ru_utime) + seconds(children.ru_stime),
          own_peak ? children.ru_maxrss * 1024 : 0, 0, true};
}

inline Usage current_usage() {
  Usage usage = {finished_usage().cpu_seconds};
  for_each_descendant([&](pid_t pid, const Status& status) {
    // User and system time, then the same for the children that it has waited for.
    for (int field = Status::user_ticks; field < Status::user_ticks + 4; ++field) {
      usage.cpu_seconds +=
          static_cast<double>(status.fields[field]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    usage.memory_bytes += status.fields[Status::resident_pages] * sysconf(_SC_PAGESIZE);
    ++usage.processes;
    for_each_number_in(proc_path(pid, "/task").data(), [&](pid_t thread) {
      if (usage.wants_to_run) return;
      const char state = status_of(thread).value_or(Status()).state;
      usage.wants_to_run = state == 'R' || state == 'D';
    });
  });
  return usage;
}

}  // namespace snake::os

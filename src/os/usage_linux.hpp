// What the descendants of this process are using, by /proc. Nothing here allocates.
#pragma once

#include <cstdint>

namespace snake::os {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t memory_bytes = 0;
  int processes = 0;
  bool wants_to_run = false;  ///< A thread is running, or waiting for a core or a disk.
};

/// Of those that have ended: all their time, and the largest one's memory.
Usage finished_usage();
Usage current_usage();

void kill_descendants();
void close_descriptors_from(int first);

}  // namespace snake::os

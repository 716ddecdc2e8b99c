// Trouble with the machine is never a verdict on the program.
#pragma once

#include "languages/language.hpp"
#include "os/os.hpp"

namespace snake::run {

// The least `ulimit -v` under which a failure can be taken for the program's own.
inline constexpr std::int64_t plain_address_space = std::int64_t{1} << 30;
inline constexpr std::int64_t vast_address_space = std::int64_t{32}
                                                   << 30;  ///< A virtual machine's.

inline std::int64_t address_space_for(const Toolchain& toolchain) {
  return toolchain.is_virtual_machine ? vast_address_space : plain_address_space;
}

inline void require_room_to_start(const Toolchain& toolchain) {
  // With less, a virtual machine may hang as it starts, where others fail.
  const std::optional<char> flag = os::ulimit_to_blame({}, plain_address_space);
  if (toolchain.is_virtual_machine && flag && (*flag == 'v' || *flag == 'd')) {
    throw Failure(say("run.no_room", toolchain.tools.back(), std::string(1, *flag)));
  }
}

/// Throws Failure if the machine was at fault.
inline void rule_out_machine_fault(const os::Result& failed, std::int64_t address_space_needed) {
  if (const std::optional<char> flag = os::ulimit_to_blame(failed, address_space_needed)) {
    throw Failure(say("run.low_ulimit", std::string(1, *flag)));
  }
  if (failed.ending == os::Ending::killed) throw Failure(say("run.killed"));
  const Strings complaints = {"No space left on device",
                              "Disk quota exceeded",
                              "Read-only file system",
                              "failed to map segment",
                              "error while loading shared libraries",
                              "signal terminated program",
                              "Error occurred during initialization of VM"};
  const std::string said = failed.errors + '\n' + failed.output;
  for (const std::string_view line : lines_of(said)) {
    if (has_any(line, complaints)) throw Failure(say("run.machine", line));
  }
}

}  // namespace snake::run

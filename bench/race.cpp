// race INPUT PROGRAM...: prints each program's median time from spawn to exit, in microseconds.
// hyperfine can redirect standard input only through a shell, which takes longer than these runs.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <span>
#include <vector>

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  constexpr int rounds = 3000;
  if (argc < 3) return 2;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, argv[1], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

  const std::span programs(argv + 2, argv + argc);
  std::vector<std::vector<Clock::duration>> times(programs.size());
  for (std::size_t run = 0; run < rounds * programs.size(); ++run) {
    const std::array<char*, 2> words = {programs[run % programs.size()], nullptr};
    const Clock::time_point started = Clock::now();
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, words[0], &streams, nullptr, words.data(), environ) != 0) return 2;
    if (waitpid(child, &status, 0) < 0 || status != 0) return 2;
    times[run % programs.size()].push_back(Clock::now() - started);
  }
  for (std::vector<Clock::duration>& runs : times) {
    std::sort(runs.begin(), runs.end());
    std::cout << runs[rounds / 2] / std::chrono::microseconds(1) << '\n';
  }
}

#include "run/process.hpp"

#include <gmock/gmock.h>

#include "run/scratch.hpp"
#include "run/tools.hpp"

namespace snake::run {
namespace {

constexpr Limits roomy = {20, 30, std::int64_t{1} << 30, 1 << 20};

Result shell(const std::string& script, const Limits& limits = roomy,
             const std::string& input = "") {
  const Scratch scratch;
  return execute(command_in(scratch.path(), {"/bin/sh", "-c", script}, input), limits);
}

TEST(Process, PassesInputAndReportsHowItEnded) {
  const Result result = shell("cat /dev/stdin; echo oh >&2; exit 3", roomy, "hello");
  EXPECT_EQ(std::tie(result.ending, result.code, result.output, result.errors),
            std::tuple(Ending::exited, 3, "hello", "oh\n"));
  EXPECT_EQ(shell("kill -SEGV $$").ending, Ending::signalled);
  EXPECT_TRUE(shell("true", roomy, std::string(1 << 20, 'x')).succeeded());
}

TEST(Process, StopsAtEachLimit) {
  const Limits brief = {0.2, 30, roomy.memory_bytes, roomy.output_bytes};
  EXPECT_EQ(shell("while :; do :; done", brief).ending, Ending::out_of_time);
  EXPECT_EQ(shell("(while :; do :; done) & sleep 100", brief).ending, Ending::out_of_time);
  EXPECT_EQ(shell("sleep 100", {20, 0.2, roomy.memory_bytes, 1}).ending, Ending::out_of_time);
  EXPECT_EQ(shell("yes").ending, Ending::too_much_output);
  EXPECT_EQ(shell("head -c 500M /dev/zero | tail | sleep 100", {20, 30, 64 << 20, 1}).ending,
            Ending::out_of_memory);
  EXPECT_EQ(shell("for i in $(seq 200); do sleep 100 & done; wait").ending,
            Ending::too_many_processes);
}

TEST(Process, KeepsTheEndsOfLongOutputAndIgnoresAFloodOfErrors) {
  const Result result = shell("seq 100000; head -c 9M /dev/zero >&2");
  EXPECT_TRUE(result.succeeded());
  EXPECT_THAT(result.output,
              testing::AllOf(testing::StartsWith("1\n2\n"), testing::EndsWith("100000\n")));
  EXPECT_LT(result.output.size(), 20'000);
}

TEST(Process, LeavesNothingRunning) {
  const Result result = shell("sleep 100 & echo $!; setsid sh -c 'sleep 100 & echo $!'");
  std::istringstream pids(result.output);
  int seen = 0;
  for (pid_t pid = 0; pids >> pid; ++seen) EXPECT_EQ(kill(pid, 0), -1);
  EXPECT_EQ(seen, 2);
}

}  // namespace
}  // namespace snake::run

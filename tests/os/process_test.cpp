#include <gmock/gmock.h>

#include <csignal>

#include "os/os.hpp"

namespace snake::os {
namespace {

constexpr Allowance roomy = {20, 30, std::int64_t{1} << 30, 1 << 20};

Command script_for(const std::string& script, const std::string& input = "") {
  return {{"/bin/sh", "-c", script}, "/", environment(), input};
}

Result shell(const std::string& script, const Allowance& allowance = roomy,
             const std::string& input = "") {
  return execute(script_for(script, input), allowance);
}

TEST(Process, PassesInputAndReportsHowItEnded) {
  const Result result = shell("cat /dev/stdin; echo oh >&2; exit 3", roomy, "hello");
  EXPECT_EQ(std::tie(result.ending, result.code, result.output, result.errors),
            std::tuple(Ending::exited, 3, "hello", "oh\n"));
  EXPECT_EQ(shell("kill -SEGV $$").ending, Ending::signalled);
  EXPECT_EQ(shell("kill -KILL $$").ending, Ending::killed);
  EXPECT_TRUE(shell("true", roomy, std::string(1 << 20, 'x')).succeeded());
}

TEST(Process, StopsAtEachLimit) {
  const Allowance brief = {0.2, 30, roomy.memory_bytes, roomy.output_bytes};
  EXPECT_EQ(shell("while :; do :; done", brief).ending, Ending::out_of_cpu_time);
  EXPECT_EQ(shell("(while :; do :; done) & sleep 100", brief).ending, Ending::out_of_cpu_time);
  EXPECT_EQ(shell("sleep 100", {20, 0.2, roomy.memory_bytes, 1}).ending, Ending::out_of_clock_time);
  EXPECT_EQ(shell("yes").ending, Ending::too_much_output);
  EXPECT_EQ(shell("head -c 500M /dev/zero | tail | sleep 100", {20, 30, 64 << 20, 1}).ending,
            Ending::out_of_memory);
  EXPECT_EQ(shell("for i in $(seq 200); do sleep 100 & done; wait").ending,
            Ending::too_many_processes);
}

TEST(Process, SaysHowMuchWasUsed) {
  EXPECT_GT(shell("while :; do :; done", {0.1, 30, roomy.memory_bytes, 1}).used, 0.1);
}

TEST(Process, ACommandThatCannotStartHasNoResult) {
  EXPECT_THROW(execute({{"/no/such/program"}, "/", {}}, roomy), std::system_error);
  EXPECT_THROW(execute({{"/bin/sh"}, "/no/such/folder", {}}, roomy), std::system_error);
  EXPECT_EQ(shell("exit 127").code, 127);
}

TEST(Process, IsNotChargedForOurOwnMemory) {
  const std::string ballast(200 << 20, 'x');
  EXPECT_TRUE(shell("sleep 0.1", {20, 30, 32 << 20, 1}).succeeded());
  EXPECT_EQ(ballast.back(), 'x');
}

TEST(Process, InheritsNoIgnoredSignal) {
  const auto previous = std::signal(SIGINT, SIG_IGN);
  EXPECT_EQ(shell("kill -INT $$").ending, Ending::signalled);
  std::signal(SIGINT, previous);
}

TEST(Server, HandlesOneInputAfterAnotherUntilItDies) {
  const Server server = start_server(script_for(R"sh(printf '\0' >&4
    while [ "$(head -c 1 <&3)" ]; do
      read -r word; [ "$word" = die ] && exit; echo "$$ $word"; printf '\3' >&4
    done)sh"),
                                     roomy);
  const Result first = server("same\n", 60).value_or(Result());
  EXPECT_EQ(first.code, 3);
  EXPECT_THAT(first.output, testing::EndsWith(" same\n"));
  EXPECT_EQ(server("same\n", 60).value_or(Result()).output, first.output);
  EXPECT_FALSE(server("die\n", 60));
  EXPECT_FALSE(server("same\n", 60));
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
}  // namespace snake::os

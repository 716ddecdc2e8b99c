// Reading recordings, which are written here with no debugger.
#include "check/fake_subject.hpp"
#include "check/watch/head.hpp"

namespace snake::watching {
namespace {

/// A subject whose recording has a loop of three lines, with a clock and what `variables` gives.
FakeSubject recorded(const std::function<std::string(const Step&, int turns_made)>& variables) {
  return FakeSubject(Solution([=](const Game& game) {
    Reply reply = right_answer(game);
    int turns_made = 0;
    for (const Step& step : play(Draft::of(game)).steps) {
      reply.recording += R"([2,1,"f",{},{"t":)" + std::to_string(step.second) + "}]\n";
      reply.recording += R"([3,1,"f",{},{)" + variables(step, turns_made) + "}]\n";
      reply.recording += R"([1,1,"f",{},{}])"
                         "\n";
      turns_made += step.turn ? 1 : 0;
    }
    return reply;
  }));
}

std::optional<Head> head_of(const FakeSubject& subject) {
  const Plan plan;
  const Listing listing("t += 1\na, b = step(a, b, t)\nif hit(a, b, t): break\n", "a.py");
  return find_head(observe_with_probes(Lab(subject, plan, false), parse("2 0 1 1 D")), listing);
}

TEST(Head, IsFoundInEitherOrderAndFromZero) {
  const Head head = head_of(recorded([](const Step& step, int) {
                      return R"("a":)" + std::to_string(step.head.column - 1) + R"(,"b":)" +
                             std::to_string(step.head.row - 1);
                    })).value_or(Head{{}, {}, -1});
  EXPECT_EQ(std::tuple(head.shown(), head.offset), std::tuple("(b, a)", 1));
}

TEST(Head, IsNotMadeOfCounters) {
  EXPECT_FALSE(head_of(recorded([](const Step& step, int turns_made) {
    return R"("a":)" + std::to_string(turns_made) + R"(,"b":)" + std::to_string(step.second);
  })));
}

TEST(Listing, GivesTheValuesThatALineRead) {
  const Recording recording(R"json([1,1,"f",{"time":1,"x":0},{"turns":[{"()":["1","D"]}]}]
[2,1,"f",{},{"p":{"r":1},"g":[[7,8],[9,6]]}]
[3,1,"f",{},{}]
[4,1,)json",
                            10);
  const Listing listing("if turns[0][0] == time:  # x\ny = g[p.r][x + 1]\nx += 1; y = g[x][0]\n",
                        "a.py");
  ASSERT_EQ(recording.visits.size(), 3);
  EXPECT_EQ(listing.values_used(recording, 0), "turns[0][0] = '1', time = 1");
  EXPECT_EQ(listing.values_used(recording, 1), "g[p.r][x + 1] = 6, p.r = 1, x = 0");
  EXPECT_THAT(listing.values_used(recording, 2), Not(HasSubstr("g[x][0]")));
}

}  // namespace
}  // namespace snake::watching

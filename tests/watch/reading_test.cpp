// Reading recordings, which are written here with no debugger.
#include <gmock/gmock.h>

#include "watch/line_walk.hpp"

namespace snake::watching {
namespace {

using Variables = std::function<std::string(const Step&, int turns_made)>;

SourceCode python(const std::string& text) {
  return {"a.py",
          text,
          {.line_comment = "#",
           .is_indented = true,
           .counts_from_the_end = true,
           .truths = {"False", "True"}}};
}

/// A recording with a loop of three lines, with a clock and what `variables` gives.
WatchedRun recorded(const Game& game, const Variables& variables) {
  WatchedRun run = {game, ""};
  int turns_made = 0;
  for (const Step& step : play(Draft::of(game)).steps) {
    run.text += R"([2,1,"f",{},{"t":)" + std::to_string(step.second) + "}]\n";
    run.text += R"([3,1,"f",{},{)" + variables(step, turns_made) + "}]\n[1,1,\"f\",{},{}]\n";
    turns_made += step.turn ? 1 : 0;
    run.answer = step.second;
  }
  return run;
}

std::optional<Head> head_of(const Variables& variables) {
  const SourceCode source = python("for t in T:\n a, b = step(a, b, t)\n if hit(a, b, t): break\n");
  const auto [winding, looping, straight] = probes();
  std::vector<WatchedRun> runs;
  for (const Game& game : {winding, looping, straight, parse("2 0 1 1 D")})
    runs.push_back(recorded(game, variables));
  Observations observed(runs);
  split_flat_cells(observed);
  return find_head(observed, Listing(source));
}

TEST(Head, IsFoundInEitherOrderAndFromZero) {
  const Head head = head_of([](const Step& step, int) {
                      return R"("a":)" + std::to_string(step.head.column - 1) + R"(,"b":)" +
                             std::to_string(step.head.row - 1);
                    }).value_or(Head{{}, {}, -1});
  EXPECT_EQ(std::tuple(head.shown({}).english, head.offset), std::tuple("`(b, a)`", 1));
}

TEST(Head, IsNotMadeOfCounters) {
  EXPECT_FALSE(head_of([](const Step& step, int turns_made) {
    return R"("a":)" + std::to_string(turns_made) + R"(,"b":)" + std::to_string(step.second);
  }));
}

TEST(Head, IsNamedOnlyAsTheLanguageCouldSpellIt) {
  const Head last = {{"", "snake[-1].y"}, {"", "snake[-1].x"}, 0};
  EXPECT_EQ(last.shown({.counts_from_the_end = true}).english, "`snake[-1]`");
  EXPECT_EQ(last.shown({}).english, "(the last item of `snake`)");
}

TEST(Head, IsFoundInAFlatIndex) {
  const auto flat = [](const Step& step, int) {
    return R"("a":)" + std::to_string(1000 * step.head.row + step.head.column);
  };
  EXPECT_EQ(head_of(flat).value_or(Head{{}, {}, -1}).shown({}).english, "`a`");
}

/// A source, and one run of it.
struct Visits {
  Visits(const std::string& text, const std::string& recording)
      : source(python(text)),
        listing(source),
        run({probes().winding, recording}),
        walk(run, listing) {}

  std::vector<std::string> reasons() {
    std::vector<std::string> all;
    for (const auto& [line, reason] : walk.finish())
      all.push_back(std::to_string(line) + ": " + reason.english);
    return all;
  }

  SourceCode source;
  Listing listing;
  Observation run;
  LineWalk walk;
};

TEST(Reads, AreWhatALineHeldBeforeItRan) {
  const Visits visits(
      "if turns[-1][0] == time:  # x\n  y = g[p.r][x + 1]\nx += 1; y = g[x][0] or ok\n",
      R"json([1,1,"f",{"time":1,"x":0,"ok":true},{"turns":[{"()":["1","D"]}]}]
[2,1,"f",{},{"p":{"r":1},"g":[[7,8],[9,6]]}]
[3,1,"f",{},{}]
[4,1,)json");
  ASSERT_EQ(visits.run.end(), 3);
  EXPECT_EQ(visits.walk.values_at(0).english, R"(`turns[-1][0]` is "1", `time` is 1)");
  EXPECT_EQ(visits.walk.values_at(1).english, "`g[p.r][x + 1]` is 6, `p.r` is 1, `x` is 0");
  EXPECT_EQ(visits.walk.values_at(2).english, "`x` is 0, `g` is [[7, 8], [9, 6]], `ok` is True");
}

TEST(Listing, TellsAPrintFromAMentionOfOne) {
  const SourceCode source = {
      "a.cpp", "cout.tie(0);\ncout << t;\nprint = write;\n", {.print_words = {"cout"}}};
  const Listing listing(source);
  EXPECT_THAT((std::vector{listing.prints(1), listing.prints(2), listing.prints(3)}),
              testing::ElementsAre(false, true, false));
}

TEST(Dependences, LeadToTheWriterOfTheElementThatWasRead) {
  Visits visits("g = [0, 0]\ng[0] = 5\ng[1] = 7\nif g[0] > 9:\n  n = 1\nprint(0)\n",
                R"json([1,1,"f",{},{}]
[2,1,"f",{},{"g":[0,0]}]
[3,1,"f",{},{"g":[5,0]}]
[4,1,"f",{},{"g":[5,7]}]
[6,1,"f",{},{}])json");
  visits.walk.show(3);
  EXPECT_THAT(visits.reasons(), testing::ElementsAre("4: This test is false. Here `g[0]` is 5.",
                                                     "2: `g[0]` is 5, set here."));
}

TEST(Dependences, LeadToTheJumpThatSkippedALine) {
  Visits visits("while 1:\n  if fed:\n    continue\n  d += 1\n", R"json([1,1,"f",{},{}]
[2,1,"f",{},{}]
[3,1,"f",{},{}]
[1,1,"f",{},{}])json");
  visits.walk.show_blockers_of("d", {0, 4});
  EXPECT_THAT(visits.reasons(),
              testing::ElementsAre("3: This `continue` skipped line 4.", "2: This test is true."));
}

}  // namespace
}  // namespace snake::watching

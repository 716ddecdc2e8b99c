// The programs here are functions, so no process is started.
#include "check/examine.hpp"

#include <gmock/gmock.h>

#include "check/shrinker.hpp"
#include "known_answers.hpp"
#include "suite/suite.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Solution = std::function<Reply(const Game&)>;

Reply prints(std::int64_t number) { return {.output = std::to_string(number) + '\n'}; }

Solution making(const Mistakes& mistakes) {
  return [=](const Game& game) { return prints(predict(game, mistakes).answer); };
}

Outcome outcome_of(const Game& game) { return Stepper(Draft::of(game)).finish(); }

/// Right, except on the games that `trips` holds for.
Solution failing(const std::function<bool(const Game&)>& trips, const Reply& reply = prints(0)) {
  return [=](const Game& game) { return trips(game) ? reply : making({})(game); };
}

Runner runner_of(const Solution& solution) {
  return [=](const Request& request) { return solution(parse(request.input)); };
}

Findings examined(const Solution& solution, unsigned jobs = 2) {
  static const std::vector<Game> games = games_to_try(0, 0);
  return examine(
      {.lab = {runner_of(solution), jobs}, .games = games, .shrinking = {.seconds = 3600}});
}

std::vector<std::string_view> ids_in(const Findings& findings) {
  std::vector<std::string_view> ids;
  for (const Mistake* mistake : findings.mistakes()) ids.push_back(mistake->id);
  return ids;
}

std::vector<std::string> notes_in(const Findings& findings) {
  std::vector<std::string> notes(findings.notes.size());
  std::ranges::transform(findings.notes, notes.begin(), &Text::english);
  return notes;
}

Game failing_game(const Findings& findings) {
  return findings.failure ? findings.failure->game : throw std::logic_error("no game failed");
}

TEST(Examine, AcceptsARightProgramWithTrailingSpace) {
  const Findings findings = examined(
      [](const Game& game) { return Reply{.output = making({})(game).output + " \r\n\n"}; });
  EXPECT_EQ(findings.verdict, Verdict::accepted);
  EXPECT_EQ(findings.games_passed, 150);
}

TEST(Examine, NamesEachMistakeWithASmallInput) {
  for (const KnownAnswer& witness : known_answers) {
    const Findings findings = examined(making({find_mistake(witness.id)}));
    EXPECT_THAT(ids_in(findings), ElementsAre(witness.id));
    EXPECT_LE(items_in(failing_game(findings)), items_in(parse(witness.input))) << witness.id;
    EXPECT_LE(failing_game(findings).size(), 4) << witness.id;
  }
}

// One of a pair can hide the other, and then naming it alone is right.
TEST(Examine, NeverNamesAMistakeThatAPairLacks) {
  int named_in_full = 0;
  for (std::size_t first = 0; first < known_answers.size(); ++first) {
    for (std::size_t second = first + 1; second < known_answers.size(); ++second) {
      const Mistakes pair = {find_mistake(known_answers[first].id),
                             find_mistake(known_answers[second].id)};
      const Mistakes named = examined(making(pair)).logic;
      EXPECT_THAT(named, testing::IsSubsetOf(pair)) << pair[0]->id << " + " << pair[1]->id;
      named_in_full += named.size() == 2 ? 1 : 0;
    }
  }
  EXPECT_GE(named_in_full, 100);
}

TEST(Examine, OneOutputAgainstAMistakeRulesItOut) {
  const Findings findings = examined([](const Game& game) {
    return outcome_of(game).second == 10'000 ? prints(7)
                                             : making({find_mistake("turn-late")})(game);
  });
  EXPECT_THAT(ids_in(findings), IsEmpty());
  EXPECT_THAT(notes_in(findings), Contains("No known mistake fits."));
}

TEST(Examine, ACrashOffTheBoardDoesNotRefuteButProvesNothing) {
  const Reply crash = {Verdict::runtime_error};
  const Mistakes shifted = {find_mistake("apples-zero-based")};
  const auto strays = [&](const Game& game) { return predict(game, shifted).may_crash; };
  EXPECT_EQ(examined([&](const Game& game) {
              return strays(game) ? crash : making(shifted)(game);
            }).logic,
            shifted);
  EXPECT_THAT(ids_in(examined(failing(strays, crash))), IsEmpty());
}

TEST(Examine, ReportsTheSameOnAnyNumberOfCores) {
  const Solution solution = failing([](const Game& game) { return outcome_of(game).length > 12; });
  const Findings alone = examined(solution, 1);
  const Findings many = examined(solution, 7);
  EXPECT_EQ(failing_game(alone), failing_game(many));
  EXPECT_EQ(notes_in(alone), notes_in(many));
}

TEST(Examine, LooksPastExtraOutput) {
  const auto chatty = [](const Mistakes& mistakes) {
    return [=](const Game& game) {
      if (outcome_of(game).second > 40) return Reply{Verdict::output_limit};
      return Reply{.output = "step 1\nanswer: " + making(mistakes)(game).output};
    };
  };
  const Findings right = examined(chatty({}));
  EXPECT_EQ(right.verdict, Verdict::wrong_answer);
  EXPECT_THAT(ids_in(right), ElementsAre("extra-output"));
  EXPECT_FALSE(right.logic_fails);
  const Findings wrong = examined(chatty({find_mistake("grows-late")}));
  EXPECT_THAT(ids_in(wrong), ElementsAre("extra-output", "grows-late"));
  EXPECT_EQ(items_in(failing_game(wrong)), 6);
}

TEST(Examine, FindsTheAnswerBeforeExtraOutputToo) {
  const auto timed = [](const Mistakes& mistakes) {
    return [=](const Game& game) {
      return Reply{.output = making(mistakes)(game).output + "took 0.01 s, 7 MB\n"};
    };
  };
  EXPECT_FALSE(examined(timed({})).logic_fails);
  EXPECT_THAT(ids_in(examined(timed({find_mistake("grows-late")}))),
              ElementsAre("extra-output", "grows-late"));
}

TEST(Examine, OutputWithNoAnswerInItIsNotExtraOutput) {
  for (const char* output : {"", "None\n", "error 0\n", "3.0\n"}) {
    EXPECT_THAT(ids_in(examined([&](const Game&) { return Reply{.output = output}; })), IsEmpty())
        << output;
  }
}

TEST(Examine, WaitsOutAHangOnlyTwice) {
  int full_waits = 0;
  const Solution hangs =
      failing([](const Game& game) { return game.size() > 6; }, {Verdict::time_limit});
  const Runner counted = [&](const Request& request) {
    Reply reply = hangs(parse(request.input));
    full_waits += reply.ending == Verdict::time_limit && !request.seconds ? 1 : 0;
    return reply;
  };
  const Findings findings = examine({.lab = {counted}, .games = games_to_try(0, 0)});
  EXPECT_EQ(findings.verdict, Verdict::time_limit);
  EXPECT_EQ(failing_game(findings).size(), 7);
  EXPECT_LE(full_waits, 2);
}

/// Shrinks the largest game of the suite that `trips` holds for.
Game shrunk(const std::function<bool(const Game&)>& trips) {
  const Lab lab = {runner_of(failing(trips))};
  std::vector<NamedGame> games = suite();
  std::erase_if(games, [&](const NamedGame& named) { return !trips(named.game); });
  Trials evidence;
  const auto fails = [](const Trial& trial) { return trial.verdict() != Verdict::accepted; };
  return shrink(lab, lab.run(games.back().game), fails, {.seconds = 3600}, evidence).game;
}

TEST(Shrinker, WorksFromTheLargestGames) {
  EXPECT_EQ(reading_size(shrunk([](const Game&) { return true; })), 4);
  EXPECT_EQ(items_in(shrunk([](const Game& game) { return game.apples().size() == 100; })), 101);
  EXPECT_EQ(items_in(shrunk([](const Game& game) { return game.turns().size() >= 64; })), 64);
  EXPECT_LE(items_in(shrunk([](const Game& game) { return outcome_of(game).second > 5000; })), 60);
  EXPECT_LE(items_in(shrunk([](const Game& game) { return outcome_of(game).length > 40; })), 44);
  for (const KnownAnswer& witness : known_answers) {
    const Game small = shrunk([&](const Game& game) {
      return predict(game, {find_mistake(witness.id)}).answer != predict(game, {}).answer;
    });
    EXPECT_LE(items_in(small), 10) << witness.id << '\n' << write_game(small);
    EXPECT_LE(small.size(), 6) << witness.id << '\n' << write_game(small);
  }
}

}  // namespace
}  // namespace snake

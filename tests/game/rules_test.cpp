#include <gmock/gmock.h>

#include "game/game.hpp"
#include "game/stepper.hpp"

namespace snake {
namespace {

Outcome ending_of(const Draft& game) { return Stepper(game).finish(); }

TEST(Stepper, AnswersTheSamples) {
  const std::vector<Turn> turns = {
      {8, Side::right}, {10, Side::right}, {11, Side::right}, {13, Side::left}};
  EXPECT_EQ(
      ending_of(
          {6, {{3, 4}, {2, 5}, {5, 3}}, {{3, Side::right}, {15, Side::left}, {17, Side::right}}}),
      (Outcome{9, Cause::wall, {7, 4}, 2}));
  EXPECT_EQ(ending_of({10, {{1, 2}, {1, 3}, {1, 4}, {1, 5}}, turns}),
            (Outcome{21, Cause::wall, {1, 0}, 5}));
  EXPECT_EQ(ending_of({10, {{1, 5}, {1, 3}, {1, 2}, {1, 6}, {1, 7}}, turns}),
            (Outcome{13, Cause::body, {1, 8}, 6}));
}

TEST(Stepper, TheTailIsHitBeforeItMoves) {
  const std::vector<Turn> loop = {{1, Side::right}, {2, Side::right}, {3, Side::right}};
  EXPECT_EQ(ending_of({2, {{1, 2}, {2, 2}, {2, 1}}, loop}), (Outcome{4, Cause::body, {1, 1}, 4}));
  EXPECT_EQ(ending_of({2, {{1, 2}, {2, 2}}, loop}), (Outcome{5, Cause::wall, {0, 1}, 3}));
}

TEST(Stepper, ARepeatedAppleIsOneApple) { EXPECT_EQ(ending_of({3, {{1, 2}, {1, 2}}}).length, 2); }

TEST(Stepper, AnAppleOnTheStartCellWaitsForTheHead) {
  EXPECT_EQ(ending_of({2, {{1, 1}}}).length, 1);
  EXPECT_EQ(ending_of({2, {{1, 1}}, {{1, Side::right}, {2, Side::right}, {3, Side::right}}}).length,
            2);
}

TEST(Stepper, TurnsAfterTheMoveAndNotInTheFatalSecond) {
  Stepper stepper({2, {{1, 2}}, {{1, Side::left}, {2, Side::left}}});
  stepper.advance();
  EXPECT_EQ(stepper.step(), (Step{1, Event::eat, {1, 2}, {1, 1}, 2, Side::left, Heading::up}));
  stepper.advance();
  EXPECT_EQ(stepper.step(), (Step{2, Event::wall, {0, 2}, {1, 1}, 2, std::nullopt, Heading::up}));
}

TEST(Stepper, NeedsNoBoard) {
  EXPECT_EQ(ending_of({1}).second, 1);
  EXPECT_EQ(ending_of({solver_limits.size.most, {}, {{5, Side::left}}}).second, 6);
}

TEST(Game, IsValidByConstruction) {
  const std::int64_t most = solver_limits.size.most;
  EXPECT_EQ(Game(most, {{most, most}}, {{most, Side::left}}).size(), most);
  for (const Draft& draft : std::vector<Draft>{{0},
                                               {most + 1},
                                               {3, {{0, 1}}},
                                               {3, {{1, 4}}},
                                               {3, {}, {{0, Side::left}}},
                                               {3, {}, {{most + 1, Side::left}}},
                                               {3, {}, {{2, Side::left}, {2, Side::left}}}}) {
    EXPECT_THROW(static_cast<void>(draft.game()), std::invalid_argument);
  }
}

TEST(Game, NamesTheAppleOrTurnAtFault) {
  const std::vector<std::pair<Draft, std::string>> cases = {
      {{3, {{1, 2}, {4, 1}}},
       "apples must be on the board of size 3, but apples[1] is at row 4, column 1"},
      {{3, {}, {{0, Side::left}}}, "seconds must be from 1 to 10^18, but turns[0] is at second 0"},
      {{3, {}, {{1, Side::left}, {5, Side::left}, {2, Side::left}}},
       "seconds must increase, but turns[1] is at second 5 and turns[2] is at second 2"}};
  for (const auto& one : cases) {
    EXPECT_THAT([&] { return one.first.game(); },
                testing::ThrowsMessage<std::invalid_argument>("snake::Game: " + one.second));
  }
}

}  // namespace
}  // namespace snake

// The engine against the stepper, which defines the rules.
#include <gtest/gtest.h>

#include "families.hpp"
#include "game/game.hpp"
#include "game/stepper.hpp"
#include "suite/course.hpp"
#include "suite/generator.hpp"
#include "suite/route.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

testing::AssertionResult agree(const Draft& draft) {
  if (solve(draft.game()) == Stepper(draft).finish()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << write_game(draft.game());
}

/// Every set of apples, with every schedule of turns up to `last_second` that stays on the board.
void try_all_from(Draft& game, std::int64_t last_second) {
  for (std::int64_t set = 0; set < 1 << (game.size * game.size); ++set) {
    game.apples.clear();
    for (std::int64_t cell = 0; cell < game.size * game.size; ++cell) {
      if ((set >> cell & 1) != 0)
        game.apples.push_back({cell / game.size + 1, cell % game.size + 1});
    }
    ASSERT_TRUE(agree(game));
  }
  const std::int64_t wall = Stepper({game.size, {}, game.turns}).finish().second;
  const std::int64_t previous = game.turns.empty() ? 0 : game.turns.back().second;
  for (std::int64_t second = previous + 1; second < std::min(wall, last_second + 1); ++second) {
    for (const Side side : {Side::left, Side::right}) {
      game.turns.push_back({second, side});
      try_all_from(game, last_second);
      game.turns.pop_back();
    }
  }
}

TEST(Engine, AgreesOnEveryTinyGame) {
  for (const auto& [size, last_second] : {std::pair{1, 1}, {2, 20}, {3, 12}}) {
    Draft game = {size};
    try_all_from(game, last_second);
  }
}

TEST(Engine, AgreesOnLivelyGames) {
  Random random(1);
  int on_the_body = 0;
  for (int round = 0; round < 100'000; ++round) {
    Draft game = Draft::of(lively_game(random, {.size = random.between(3, 24)}));
    if (random.one_in(4)) game.apples.push_back(start_cell);
    if (random.one_in(4)) game.apples.push_back(game.apples.front());
    ASSERT_TRUE(agree(game));
    on_the_body += solve(game.game()).cause == Cause::body ? 1 : 0;
  }
  EXPECT_GT(on_the_body, 33'333);
}

/// Hundreds of short legs that keep `clearance` seconds away from where they have been, if they
/// can.
Draft winding_path(Random& random, std::int64_t size, std::int64_t clearance) {
  Draft game = {size};
  Grid<std::int64_t> last_visit(size, -clearance);
  last_visit[start_cell] = 0;
  Cell head = start_cell;
  Heading heading = Heading::right;
  const std::int64_t straightness = random.between(1, 6);
  const auto clear_run = [&](std::int64_t now, Heading way) {
    std::int64_t cells = 0;
    for (Cell cell = moved(head, way);
         cells < 6 && on_board(cell, size) && now - last_visit[cell] >= clearance;
         cell = moved(cell, way)) {
      ++cells;
    }
    return on_board(moved(head, way), size) ? cells : -1;
  };
  for (std::int64_t now = 1; now < 1500; ++now) {
    head = moved(head, heading);
    last_visit[head] = now;
    Side side = random.one_in(2) ? Side::left : Side::right;
    if (clear_run(now, turned(heading, side)) < clear_run(now, turned(heading, opposite(side))))
      side = opposite(side);
    const std::int64_t ahead = clear_run(now, heading);
    const std::int64_t aside = clear_run(now, turned(heading, side));
    if (ahead > aside || (ahead > 1 && !random.one_in(straightness))) continue;
    game.turns.push_back({now, side});
    heading = turned(heading, side);
  }
  return game;
}

// Bodies of many segments, which the sweep handles, and lengths on both sides of a close return.
TEST(Engine, AgreesOnLongBodies) {
  Random random(2);
  int long_bodies_hit = 0;
  for (int round = 0; round < 6000; ++round) {
    const std::int64_t size = random.between(15, 70);
    Draft game = winding_path(random, size, random.between(30, 300));
    const Course course(game);
    const auto& returns = course.returns();
    if (returns.empty()) continue;
    const Course::Return target =
        returns[random.between(0, std::min<std::int64_t>(std::ssize(returns) - 1, 20))];
    std::vector<Cell> cells = course.new_cells(target.second);
    if (random.one_in(2)) random.shuffle(cells);
    for (const std::int64_t meals :
         {target.gap - 2, target.gap - 1, random.between(0, target.gap * 2)}) {
      game.apples.assign(cells.begin(), cells.begin() + std::min(meals, std::ssize(cells)));
      ASSERT_TRUE(agree(game));
      const Outcome outcome = solve(game.game());
      long_bodies_hit += outcome.cause == Cause::body && outcome.length > 60 ? 1 : 0;
    }
  }
  EXPECT_GT(long_bodies_hit, 3000);
}

TEST(Engine, SeesAnAppleOnTheStartCellInsideAnOverlap) {
  const Draft game = route(2, "1+ D 1+ D 1 D 1+ D 1 D 1 D");
  EXPECT_EQ(solve(game.game()), (Outcome{5, Cause::body, {1, 2}, 4}));
}

TEST(Engine, AnswersEveryFamily) {
  for (const std::string_view family : bench::family_names()) {
    for (const std::int64_t items : {100, 333, 2000, 50'000}) {
      const auto [game, answer] = bench::large_game(family, items);
      EXPECT_EQ(solve(game).second, answer) << family << ' ' << items;
      if (items > 2000) continue;
      // With more apples on the path, the same shapes end in the thick of things.
      Draft fatter = Draft::of(game);
      for (const Cell& apple : game.apples()) {
        if (apple.row < game.size()) fatter.apples.push_back(moved(apple, Heading::down));
      }
      for (const std::int64_t more : {0, 1, 2, 40}) {
        Draft changed = fatter;
        changed.apples.resize(std::min(fatter.apples.size(), game.apples().size() + more));
        EXPECT_TRUE(agree(changed));
      }
    }
  }
}

TEST(Engine, IsExactAtTheNumericLimits) {
  constexpr std::int64_t most = solver_limits.size.most;
  constexpr Side left = Side::left;
  constexpr Side right = Side::right;
  EXPECT_EQ(solve(Game(most, {{1, most}, {most, most}}, {})),
            (Outcome{most, Cause::wall, {1, most + 1}, 2}));
  EXPECT_EQ(
      solve(Game(most, {{most - 1, most}}, {{1, right}, {2, right}, {3, left}, {most, left}})),
      (Outcome{largest_answer, Cause::wall, {most - 1, most + 1}, 2}));
  const std::int64_t far = most - 5;
  EXPECT_EQ(solve(Game(most, {{1, 2}, {1, far}, {2, far}},
                       {{far, right}, {far + 1, right}, {far + 2, right}})),
            (Outcome{far + 3, Cause::body, {1, far}, 4}));
}

}  // namespace
}  // namespace snake

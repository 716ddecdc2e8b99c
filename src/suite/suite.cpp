// A rule is tested only if breaking it changes an answer. Apples matter only through the length,
// so most games here are decided by one cell: a hit on the tail's tip needs every apple, and a miss
// by one cell allows no extra one. route.hpp explains the directions, and
// tests/suite/mutation_test.cpp lists the slips that these games must catch.
#include "suite/suite.hpp"

#include "mistakes/catalogue.hpp"
#include "suite/generator.hpp"
#include "suite/route.hpp"

namespace snake {
namespace {

using std::to_string;
using Games = std::vector<NamedGame>;

constexpr std::size_t suite_size = 150;

void add(Games& games, const std::string& name, std::int64_t size, const std::string& directions,
         const std::vector<Cell>& spare_apples = {}) {
  Draft game = route(size, directions);
  game.apples.insert(game.apples.end(), spare_apples.begin(), spare_apples.end());
  games.push_back({name, game.game()});
}

std::string times(int count, const std::string& directions) {
  std::string all;
  while (count-- > 0) all += ' ' + directions + ' ';
  return all;
}

void add_witnesses(Games& games) {
  for (const Mistake& mistake : catalogue()) {
    const auto& [name, size, directions] = mistake.witness;
    if (name.empty() || std::ranges::count(games, name, &NamedGame::name) > 0) continue;
    games.push_back({std::string(name), route(size, directions).game()});
  }
}

void add_smallest(Games& games) {
  add(games, "turn-into-the-wall", 2, "1 L");
  add(games, "turn-in-the-fatal-second", 2, "2 D");
  add(games, "start-cell-left-in-time", 2, "1+ D 1+ D 1 D");
  add(games, "body-hit-above-the-tail", 3, "2* D 1+ D 1+ D");
  add(games, "body-hit-in-a-turns-second", 4, "3* D 1 D 1 D 1 L 1 D");
  add(games, "turn-at-second-10000", 3, "1 D 9998 L 1 D");
}

void add_walls(Games& games) {
  for (const int size : {9, 10, 99, 100}) {
    const std::string board = "-wall-of-" + to_string(size);
    const std::string inside = to_string(size / 2) + " D " + to_string(size - 3);
    // On odd boards a turn is still to come, since many programs have a second loop for after.
    const std::string later = size % 2 == 1 ? " 150 D" : "";
    add(games, "right" + board, size, inside + " L" + later);
    add(games, "bottom" + board, size, to_string(size - 2) + " D" + later);
    add(games, "left" + board, size, inside + " D" + later);
    add(games, "top" + board, size, inside + " L 2 L" + later);
  }
  add(games, "right-wall-before-any-turn", 100, "101 D");
  add(games, "bottom-right-corner-downwards", 4, "3 D");
  add(games, "bottom-right-corner-rightwards", 5, "1 D 4 L");
  add(games, "bottom-left-corner-leftwards", 6, "5 D 5 D");
  add(games, "bottom-left-corner-downwards", 7, "2 D 1 D 2 L");
  add(games, "top-right-corner-upwards", 8, "1 D 3 L 6 L");
  add(games, "top-left-corner-leftwards", 5, "1 D 2 L 2 L 2 L");
}

/// An apple lies on each cell that the index of the cell beyond the wall may wrap to: on the far
/// side, and on the row before or after. The rows of `int board[100][100]` run on only if N is 100.
void add_wrapped_apples(Games& games) {
  for (const bool turn_to_come : {false, true}) {
    const auto wall = [&](const std::string& side, const std::string& directions,
                          const std::vector<Cell>& apples) {
      add(games, "apple-opposite-" + side + (turn_to_come ? "-wall-before-a-turn" : "-wall"), 100,
          directions + (turn_to_come ? " 150 D" : ""), apples);
    };
    wall("top", "1 L", {{100, 2}});
    wall("left", "1 D 2 D", {{3, 100}, {2, 100}});
    wall("right", "1 D 2 L", {{3, 1}, {4, 1}});
    wall("bottom", "1 D 1 L 2 D", {{1, 4}});
  }
}

void add_turns(Games& games) {
  add(games, "right-turn-from-each-heading", 8, "7 D 6 D 5 D 4 D 3 D");
  add(games, "left-turn-from-each-heading", 8, "1 D 7 L 6 L 5 L 4 L 3 L");
  add(games, "hundred-right-turns", 2, "1+ D 1+ D" + times(98, "1 D"));
  add(games, "ninety-nine-left-turns", 3, "1 D" + times(49, "2 L 1 L") + "2 L");
  add(games, "hundred-alternating-turns", 60, times(50, "1 D 1 L"));
}

/// Each heading has its own code in many programs, and so has the time after the last turn.
void add_tails(Games& games) {
  // Ways to the middle of an 11 by 11 board. A loop from there ends one heading further round.
  const std::array<std::pair<std::string, std::string>, 4> approaches = {{
      {"right", "1 D 5 L 3"},
      {"down", "5 D 4"},
      {"left", "9 D 5 D 3"},
      {"up", "1 D 9 L 4 L 3"},
  }};
  for (const auto& [heading, approach] : approaches) {
    const auto loop = [&, from = approach + ' ', end = "-from-" + heading](
                          const std::string& name, const std::string& directions) {
      add(games, name + end, 11, from + directions);
    };
    loop("last-meal-hits-tail", "1 2* D 2* D 2* D 1+");
    loop("last-meal-misses-tail", "1 2+ D 2* D 2* D 1+");
    loop("tail-hit-between-turns", "1+ 1+ L 2* L 1+ L 3 D");
    loop("tail-missed-between-turns", "1 1+ L 2* L 1+ L 3 D");
  }
  add(games, "apple-revisited-after-last-turn", 9, "1 D 3 L 2+ 1 D 2* D 3* D 2* D");
  add(games, "apples-revisited-on-every-lap", 4, "3* D 1+ D 3 D 1 D" + times(3, "3 D 1 D"));
  add(games, "apples-revisited-at-every-corner", 12,
      "3 2* D 2 L 1+ D" + times(3, "2+ D") + times(5, "2 D"));
  add(games, "body-hit-at-its-corner", 20, "2* D 2* L 2* L 2* L");
  add(games, "shortest-snake-hits-tail-going-left", 30, "5 D 10 1+ L 1+ L 1+ L");
  add(games, "start-cell-crossed-after-a-late-meal", 30, "1 D 2 D 1 D 1+ 1 D");
  add(games, "body-hit-long-after-last-turn", 100, "99* D 40 D 4 D");
  add(games, "tail-missed-then-apple-ahead", 6, "1 D 2 L 2 1+ L 1+ L 1 L 2+ D 1 L");
  add(games, "tail-missed-then-apple-after-last-turn", 6, "1 D 2 L 2 1+ L 1+ L 1 L 2+");
  add(games, "body-hit-as-its-turns-cancel", 8, "5* D 4* D 2* D 2* L 1+ L 1+ L");
  add(games, "body-hit-after-a-zigzag", 8, "7* D 5* D 4* D 1+ L 1+ D 1+ L 1+ D 2*");
  add(games, "tail-hit-behind-fifty-corners", 30,
      "2" + times(24, "1+ D 1+ L") + "1+ D 1+ D 25* D 24*");
  add(games, "tail-hit-round-a-comb", 9,
      "1 1+" + times(3, "D 6* L 1+ L 6* D 1+") + "D 7* D 7* D 6*");
  add(games, "snake-fills-the-board", 4, "3* D 3* D 1+ D 2* L 1+ L 2* D 1+ D 2*");
}

/// After the last turn the tail goes round a bend, and is then hit or missed by one cell.
void add_tail_bends(Games& games) {
  const std::string bend_and_loop = " 8* D 1+ L 1+ L 1+ D 2+ D 6 D 1 D";
  add(games, "bent-tail-missed-going-up", 30, "1 D 15 L" + bend_and_loop);
  add(games, "bent-tail-missed-going-right", 30, "15 D" + bend_and_loop);
  add(games, "bent-tail-missed-going-down", 30, "25 D 15 D" + bend_and_loop);
  add(games, "bent-tail-missed-going-left", 30, "1 D 25 L 15 L" + bend_and_loop);
  add(games, "bent-tail-hit", 30, "1 D 15 L 8* D 1+ L 1+ L 1+ D 2* D 6 D 1 D");
}

/// Hits as far as can be from the tail, from both ends and from the head, for a scan that stops
/// short. Each comes in every heading, and both before and after the last turn.
void add_long_bodies(Games& games) {
  const auto hits = [&](const std::string& heading, const std::string& approach,
                        const std::string& side, const std::string& after_neck,
                        const std::string& after_middle) {
    const auto loop = [&](int depth, int width) {
      return "50* D 50* " + approach + side + to_string(depth) + side + to_string(width) + side;
    };
    add(games, "neck-hit-going-" + heading, 100, loop(1, 1) + after_neck);
    add(games, "mid-body-hit-going-" + heading, 100, loop(12, 13) + after_middle);
  };
  const std::string turn_to_come = "20 L";
  hits("right", "", " D ", "", turn_to_come);
  hits("left", "", " L ", turn_to_come, "");
  hits("up", "L 30", " D ", "", turn_to_come);
  hits("down", "L 30", " L ", turn_to_come, "");
  add(games, "snake-of-100-hits-tail-going-down", 60, "1 D 30 L 40* L 25* L 25* L 9*");
  add(games, "snake-of-100-hits-tail-before-a-turn", 60, "40* D 25* D 25* D 9* 20 L");
}

void add_far_cells(Games& games) {
  const std::string knot = " 1+ D 1+ D 1+ D";
  for (const int size : {7, 100}) {
    const std::string board = "-corner-of-" + to_string(size);
    const std::string side = to_string(size - 1) + " D ";
    const std::string nearly = to_string(size - 2);
    add(games, "apples-in-top-right" + board, size, nearly + knot);
    add(games, "apples-in-bottom-right" + board, size, side + nearly + knot);
    add(games, "apples-in-bottom-left" + board, size, times(2, side) + nearly + knot);
  }
  add(games, "tail-hit-in-the-last-row", 100, "1 D 99 L 50 1+ L 1+ L 1+ L");
}

/// Cells that share a key when it is made from joined digits, too short a stride or too few bits.
void add_lookalikes(Games& games) {
  const std::string near_miss = " D 1+ D 1+ D";
  add(games, "lookalike-cells-in-the-body", 20, "11* D 10* D 11* D 9*");
  add(games, "lookalike-cells-across-rows", 100, "99* D 1+ D");
  add(games, "lookalike-cells-across-columns", 100, "1 D 99* L 1+ L");
  add(games, "lookalike-apples-off-the-row", 100, "99" + near_miss,
      {{2, 1}, {11, 1}, {11, 2}, {19, 9}, {17, 5}, {33, 5}, {65, 5}, {51, 50}, {100, 1}, {10, 10}});
  add(games, "lookalike-apples-off-the-column", 100, "1 D 98" + near_miss,
      {{1, 3}, {1, 12}, {5, 18}, {5, 34}, {5, 66}, {50, 52}, {2, 100}, {9, 92}, {3, 1}, {7, 20}});
}

void add_full_lists(Games& games) {
  std::vector<Cell> out_of_reach;
  for (std::int64_t i = 0; i < 98; ++i) out_of_reach.push_back({3 + i / 10, 1 + i % 10});
  const auto add_both_ways = [&](const std::string& name, const std::string& directions) {
    Draft game = route(12, directions);
    game.apples.insert(game.apples.end(), out_of_reach.begin(), out_of_reach.end());
    game.apples.resize(100);
    games.push_back({"first-of-100-apples-" + name, game.game()});
    std::ranges::reverse(game.apples);
    games.push_back({"last-of-100-apples-" + name, game.game()});
  };
  add_both_ways("decides", "3* D 1 D 1 D");
  add_both_ways("feeds-once", "2* D 1 D 1 D 1 D");
}

void add_limits(Games& games) {
  add(games, "snake-of-99-misses-tail", 60, "5 1 D 49* D 1+ D 48*");
  add(games, "snake-of-100-hits-tail", 60, "5 1+ D 49* D 1+ D 48*");
  add(games, "snake-growing-in-spurts-hits-tail", 100, times(16, "2 4*") + "D 5* 23 D 7 D");
  add(games, "snake-of-101-misses-tail", 60, "5 50* D 1+ D 49* 1 D");
  add(games, "snake-of-101-hits-body", 100, "99* D 1+ D 20 D");

  const std::string laps = times(96, "99 D");
  add(games, "late-meal-decides", 100, "2* 97 D" + laps + "50 D 1+ D 1 D");
  add(games, "late-hit-by-snake-of-100", 100, "98* 1 D" + laps + "60 D 1+ D 49 D");
  add(games, "late-miss-by-snake-of-99", 100, "98* 1 D" + laps + "60 D 2 D 48 D");
  // Buffers wrap, and tidying is done, after round numbers of seconds.
  for (const int second : {5001, 6001, 8193}) {
    const int sides = (second - 100) / 99;
    const std::string last_side = to_string(second - 75 - 99 * sides);
    add(games, "tail-hit-at-second-" + to_string(second), 100,
        "99* D" + times(sides - 1, "99 D") + last_side + " D 25 D 25 D");
  }
  add(games, "turn-at-10000-is-not-at-1000", 100, times(10, "99 D") + "9010 L");
  add(games, "every-other-row-swept", 100, times(24, "99 D 2 D 99 L 2 L") + "3* D 1 D 1 D");
  add(games, "longest-game", 100, times(100, "99 D"));
}

/// Names a random game after its ending.
std::string name_of(const Game& game) {
  const Step last = play(Draft::of(game)).last();
  if (last.event == Event::wall) return "lively-to-the-wall";
  return last.head == last.tail ? "lively-to-the-tail" : "lively-to-the-body";
}

void add_lively(Games& games) {
  constexpr std::array<Shape, 7> shapes = {{
      {.size = 100, .apples = 100, .turns = 100},
      {},
      {.size = 5, .apples = 14},
      {.size = 8, .apples = 40, .turns = 40},
      {.size = 16, .apples = 100, .turns = 100},
      {.apples = 100},
      {.turns = 100},
  }};
  Random random(3190);
  // Counted apart from the designed games, so that a new one of those displaces only the last.
  for (std::size_t made = 0; games.size() < suite_size; ++made) {
    const Game game = lively_game(random, shapes[made % shapes.size()]);
    games.push_back({name_of(game), game});
  }
}

Games make_suite() {
  Games games = samples();
  for (const auto add_group : {add_witnesses, add_smallest, add_walls, add_wrapped_apples,
                               add_turns, add_tails, add_tail_bends, add_long_bodies, add_far_cells,
                               add_lookalikes, add_full_lists, add_limits, add_lively}) {
    add_group(games);
  }
  std::ranges::stable_sort(games, {},
                           [](const NamedGame& named) { return reading_size(named.game); });
  for (std::size_t i = 0; i < games.size(); ++i) {
    games[i].name = to_string(1001 + i).substr(1) + '-' + games[i].name;
  }
  return games;
}

}  // namespace

std::vector<NamedGame> samples() {
  const std::string turns = " 4 8 D 10 D 11 D 13 L";
  return {{"sample-1", parse("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D")},
          {"sample-2", parse("10 4 1 2 1 3 1 4 1 5" + turns)},
          {"sample-3", parse("10 5 1 5 1 3 1 2 1 6 1 7" + turns)}};
}

std::vector<Game> edge_games() {
  constexpr auto edges = std::to_array<std::string_view>(
      {"sample", "wall-of-9", "wall-of-100", "start-cell-is-body", "corner-of-100", "second-10000",
       "100-apples-decides", "101-hits", "longest"});
  std::vector<Game> games;
  for (const NamedGame& named : suite()) {
    const auto is_named = [&](std::string_view edge) {
      return named.name.find(edge) != std::string::npos;
    };
    if (std::ranges::any_of(edges, is_named)) games.push_back(named.game);
  }
  return games;
}

std::int64_t reading_size(const Game& game) {
  return game.size() + 2 * static_cast<std::int64_t>(game.apples().size() + game.turns().size());
}

const std::vector<NamedGame>& suite() {
  static const Games games = make_suite();
  return games;
}

}  // namespace snake

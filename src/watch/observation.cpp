#include "watch/observation.hpp"

namespace snake {
namespace {

/// A debugger takes some milliseconds a line.
constexpr std::int64_t most_watched_seconds = 400;

/// Room for the spare rows of a board, and the spare places of a list with one for each second.
constexpr std::int64_t spare_rows = 3;
constexpr std::int64_t spare_places = 6;
/// Past these a recording takes too long to write and to read, and only a glimpse of each container
/// is kept. Nobody's grid has more rows than the largest board and a few to spare.
constexpr std::int64_t most_items = 200;
constexpr std::int64_t most_grid_rows = 104;
constexpr std::int64_t most_recorded_cells = 1'500'000;
constexpr std::int64_t items_of_a_glimpse = 8;

/// A line may run a few times for each second and each line of input, and in setting up.
constexpr std::int64_t visits_per_step = 4;
constexpr std::int64_t visits_to_set_up = 30;

std::int64_t seconds_in(const Game& game) { return play(Draft::of(game)).last().second; }

std::int64_t lines_in(const Game& game) {
  return std::ssize(game.apples()) + std::ssize(game.turns());
}

/// Enough for all of any container that a program fills, or nothing if that is too much to record:
/// a program may keep a square of that side, and change it every second.
std::optional<std::int64_t> items_for_all(const Game& game) {
  const std::int64_t side =
      std::max({game.size() + spare_rows, seconds_in(game) + spare_places, lines_in(game) + 1});
  const std::int64_t cells = std::min(side, most_grid_rows) * side * seconds_in(game);
  return side <= most_items && cells <= most_recorded_cells ? std::optional(side) : std::nullopt;
}

}  // namespace

Probes probes() {
  using enum Side;
  return {.winding = {8,
                      {{1, 4}, {1, 5}, {4, 6}, {4, 7}},
                      {{5, right}, {8, left}, {10, right}, {11, right}, {12, right}, {17, left}}},
          .looping = {6, {{2, 5}}, {{4, right}, {5, right}, {7, right}, {8, right}}},
          .straight = {9, {}, {{3, left}}}};
}

bool is_too_long_to_watch(const Game& game) { return seconds_in(game) > most_watched_seconds; }

Detail detail_for(const Game& game) {
  return {items_for_all(game).value_or(items_of_a_glimpse),
          visits_to_set_up + visits_per_step * (seconds_in(game) + lines_in(game))};
}

watching::Observation::Observation(const WatchedRun& run)
    : WatchedRun(run),
      right(play(Draft::of(game))),
      expected(right.last().second),
      recording(text, detail_for(game).most_items),
      has_whole_containers(items_for_all(game).has_value()) {}

}  // namespace snake

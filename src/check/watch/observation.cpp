#include "check/watch/observation.hpp"

#include "suite/route.hpp"

namespace snake::watching {

namespace {

/// Short games with paths that no counter follows. Between them they turn both ways, go straight
/// both across and down, eat, cross an old trail, outlast their turns and end on the body and on
/// walls. No two have the same N, K or L.
std::vector<Game> probe_games() {
  return {route(8, "2 1+ 1+ 1 D 3+ L 1+ 1 D 1 D 1 D 5 L").game(),
          route(6, "4 D 1+ D 2 D 1 D").game(), route(9, "3 L").game()};
}

constexpr std::int64_t most_seconds = 400;
constexpr std::int64_t items_of_a_glimpse = 8;

std::int64_t seconds_in(const Game& game) { return play(Draft::of(game)).last().second; }

std::int64_t lines_in(const Game& game) {
  return std::ssize(game.apples()) + std::ssize(game.turns());
}

/// Enough for all of any container that a program fills, or nothing if that is too much to record:
/// a program may keep a square of that side, and change it every second.
std::optional<std::int64_t> items_for_all(const Game& game) {
  const std::int64_t side = std::max({game.size() + 3, seconds_in(game) + 6, lines_in(game) + 1});
  const bool fits =
      side <= 200 && std::min<std::int64_t>(side, 104) * side * seconds_in(game) <= 1'500'000;
  return fits ? std::optional(side) : std::nullopt;
}

Detail detail_for(const Game& game) {
  return {items_for_all(game).value_or(items_of_a_glimpse),
          30 + 4 * (seconds_in(game) + lines_in(game))};
}

}  // namespace

Observation::Observation(Trial watched)
    : trial(std::move(watched)),
      right(play(Draft::of(trial.game))),
      recording(trial.reply.recording, detail_for(trial.game).most_items),
      has_whole_containers(items_for_all(trial.game).has_value()) {}

Observations observe_with_probes(const Lab& watcher, const Game& game) {
  std::vector<Game> games = probe_games();
  games.push_back(game);
  const auto observe = [&](std::size_t index) {
    Lab lab = watcher;
    lab.request.detail = detail_for(games[index]);
    return Observation(lab.run(games[index]));
  };
  // Two at a time, a long one with a short one.
  auto others = watcher.meanwhile([&] { return std::pair(observe(1), observe(3)); });
  Observations runs = {observe(0), observe(2)};
  auto [second, last] = others.get();
  runs.insert(runs.begin() + 1, std::move(second));
  runs.push_back(std::move(last));
  return runs;
}

bool is_too_long_to_watch(const Game& game) { return seconds_in(game) > most_seconds; }

}  // namespace snake::watching

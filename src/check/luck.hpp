// The stages that find what makes a result a matter of luck.
#pragma once

#include "check/evidence.hpp"

namespace snake::stages {

/// Besides 0. A set of two strings has the same order under all eight once in 128 times.
inline constexpr std::array other_hash_seeds = {1, 2, 3, 4, 5, 6, 7};

inline constexpr std::size_t winding_game_count = 10;
inline constexpr std::int64_t longest_winding_game = 200;

/// Values that a grid's marks, a counter or an index would mistake for their own.
inline constexpr auto stray_values =
    std::to_array<std::pair<char, int>>({{'1', 1}, {'2', 2}, {'-', -1}});

/// Short games of the suite that between them make every turn from every heading, many times.
inline std::vector<Game> winding_games() {
  std::multimap<std::size_t, Game, std::greater<>> by_turns;
  for (const NamedGame& named : suite()) {
    const Playthrough played = play(Draft::of(named.game), {}, longest_winding_game);
    if (played.last().fatal()) by_turns.emplace(played.turns().size(), named.game);
  }
  std::vector<Game> games;
  for (auto next = by_turns.begin(); games.size() < winding_game_count; ++next)
    games.push_back(next->second);
  return games;
}

inline void find_set_order(Lab& lab, Evidence& evidence) {
  if (!evidence.logic_failure || evidence.varies || !lab.subject().build().risks.set_line) return;
  const Trial& failure = evidence.shown();
  evidence.depends_on_set_order = evidence.failing_hash_seed != 0;
  if (evidence.depends_on_set_order || failure.hit_limit()) return;
  Lab seeded = lab.fresh();
  evidence.depends_on_set_order = std::ranges::any_of(other_hash_seeds, [&](int seed) {
    seeded.request.hash_seed = seed;
    return !seeded.run(failure.game).went_like(failure);
  });
}

inline void find_unset_variable(Lab& lab, Evidence& evidence) {
  const auto [variables, source] = lab.subject().build().risks.unset;
  if (variables.empty()) return;
  std::optional<Lab> filled = lab.fresh().quiet().with_source(source);
  if (!filled) return;
  std::string& values = filled->request.files[UnsetVariables::values_file];
  const std::string zeros(variables.size(), '0');

  std::vector<Game> games = winding_games();
  if (evidence.first_failure) games.insert(games.begin(), evidence.shown().game);
  values = zeros;
  const Trials calm = filled->run_until(games, &Trial::hit_limit);
  for (const auto& [mark, value] : stray_values) {
    for (const Trial& usual : calm) {
      const auto changes_with = [&](const std::string& tried) {
        values = tried;
        return !usual.hit_limit() && !filled->run(usual.game).went_like(usual);
      };
      if (!changes_with(std::string(zeros.size(), mark))) continue;
      if (changes_with(zeros)) return;  // Something else varies.
      for (std::size_t i = 0; i < variables.size(); ++i) {
        if (!changes_with(std::string(zeros).replace(i, 1, 1, mark))) continue;
        evidence.unset_variable = {variables[i].first, variables[i].second, value};
        return;
      }
    }
  }
}

}  // namespace snake::stages

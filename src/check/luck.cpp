// The stages that find what makes a result a matter of luck.
#include "check/stages.hpp"

namespace snake {
namespace {

constexpr std::size_t winding_game_count = 10;
constexpr std::int64_t longest_winding_game = 200;

/// Values that a grid's marks, a counter or an index would mistake for their own.
constexpr auto stray_values = std::to_array<std::pair<char, int>>({{'1', 1}, {'2', 2}, {'-', -1}});

}  // namespace

std::vector<Game> winding_games() {
  std::vector<std::pair<std::size_t, Game>> by_turns;
  for (const NamedGame& named : suite()) {
    const Playthrough played = play(Draft::of(named.game), {}, longest_winding_game);
    if (played.last().fatal()) by_turns.emplace_back(played.turns().size(), named.game);
  }
  std::ranges::stable_sort(by_turns, std::greater(), &std::pair<std::size_t, Game>::first);
  std::vector<Game> games;
  for (std::size_t i = 0; i < winding_game_count; ++i) games.push_back(by_turns[i].second);
  return games;
}

void find_set_order(Lab& lab, Evidence& evidence) {
  if (!evidence.logic_failure || evidence.varies || !lab.subject().build().risks.set_line) return;
  const Trial& failure = evidence.failure();
  evidence.depends_on_set_order = evidence.failing_hash_seed != 0;
  if (evidence.depends_on_set_order || failure.hit_limit()) return;
  Lab seeded = lab.fresh();
  const auto goes_otherwise = [&](int seed) {
    seeded.request.hash_seed = seed;
    return !seeded.run(failure.game).went_like(failure);
  };
  evidence.depends_on_set_order = std::ranges::any_of(other_hash_seeds, goes_otherwise);
}

void find_unset_variable(Lab& lab, Evidence& evidence) {
  const auto [variables, source] = lab.subject().build().risks.unset;
  const std::optional<Lab> copy =
      variables.empty() ? std::nullopt : lab.fresh().with_source(source);
  if (!copy) return;
  Lab filled = *copy;
  filled.progress = nullptr;
  std::string& values = filled.request.files[UnsetVariables::values_file];
  const std::string zeros(variables.size(), '0');

  std::vector<Game> games = winding_games();
  if (evidence.first_failure) games.insert(games.begin(), evidence.failure().game);
  values = zeros;
  const Trials calm = filled.run_until(games, &Trial::hit_limit);
  for (const auto& [mark, value] : stray_values) {
    for (const Trial& usual : calm) {
      const auto changes_with = [&](const std::string& tried) {
        values = tried;
        return !usual.hit_limit() && !filled.run(usual.game).went_like(usual);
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

}  // namespace snake

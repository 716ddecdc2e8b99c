#include "view/replay.hpp"

#include <algorithm>
#include <unordered_map>

namespace snake {

Replay::Replay(const Game& game, const Mistakes& mistakes) {
  if (std::max<std::int64_t>(game.size(), std::max(game.apples().size(), game.turns().size())) >
      most_shown) {
    throw Failure(say("trace.too_large", most_shown));
  }
  const Variant variant = variant_of(game, mistakes);
  steps = play(variant.game, variant.quirks, std::min(variant.last_second, most_shown + 1)).steps;
  if (last().second > most_shown) throw Failure(say("trace.too_long", most_shown));
  size = std::max<std::int64_t>(variant.game.size, 1);  // The start cell is always drawn.
  answer = last().second + variant.miscount;

  std::unordered_map<Cell, std::int64_t, CellHash> gone_at;
  for (const Step& meal : meals()) gone_at[meal.head] = meal.second;
  for (const Cell& cell : variant.game.apples) {
    const bool goes = gone_at.contains(cell) && !variant.quirks.apples_stay;
    if (on_board(cell, size)) apples.push_back({cell, goes ? gone_at[cell] : most_shown + 1});
  }
}

Comparison::Comparison(Game played, const Mistakes& made)
    : game(std::move(played)), mistakes(made), right(game) {
  if (!made.empty()) mistaken.emplace(game, made);
}

std::optional<std::int64_t> Comparison::first_difference() const {
  if (!mistaken || right.steps == mistaken->steps) return std::nullopt;
  return std::ranges::mismatch(right.steps, mistaken->steps).in1 - right.steps.begin();
}

std::int64_t Comparison::last_second() const {
  return std::max(right.last().second, mistaken ? mistaken->last().second : 0);
}

}  // namespace snake

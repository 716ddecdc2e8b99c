#include "view/replay.hpp"

#include <algorithm>
#include <unordered_map>

namespace snake {

Replay::Replay(const Game& game, const Mistakes& mistakes) {
  if (std::max({game.size(), std::ssize(game.apples()), std::ssize(game.turns())}) > most_shown) {
    throw Failure(say("trace.too_large", most_shown));
  }
  const Variant variant = variant_of(game, mistakes);
  size_ = std::max<std::int64_t>(variant.game.size, 1);  // The start cell is always drawn.

  std::unordered_map<Cell, std::int64_t, CellHash> gone_at;
  Stepper stepper(variant.game, variant.quirks);
  for (steps_ = {stepper.step()}; !variant.ends_at(stepper.step());) {
    if (last_second() == most_shown) throw Failure(say("trace.too_long", most_shown));
    stepper.advance();
    const Step& step = steps_.emplace_back(stepper.step());
    if (step.event == Event::eat && !stepper.has_apple(step.head)) gone_at[step.head] = step.second;
  }
  answer_ = last_second() + variant.miscount;

  for (const Cell& cell : variant.game.apples) {
    if (!on_board(cell, size_)) continue;
    apples_.push_back({cell, gone_at.contains(cell) ? gone_at[cell] : most_shown + 1});
  }
}

std::span<const Step> Replay::body(std::int64_t second) const {
  const Step& step = at(second);
  return std::span(steps_).first(step.second + (step.fatal() ? 0 : 1)).last(step.length);
}

Showing::Showing(Game played, const Mistakes& made)
    : game(std::move(played)), mistakes(made), right(game) {
  if (!made.empty()) mistaken.emplace(game, made);
}

std::optional<std::int64_t> Showing::first_difference() const {
  if (!mistaken || right.steps() == mistaken->steps()) return std::nullopt;
  return std::ranges::mismatch(right.steps(), mistaken->steps()).in1 - right.steps().begin();
}

std::int64_t Showing::last_second() const {
  return std::max(right.last_second(), mistaken ? mistaken->last_second() : 0);
}

}  // namespace snake

#include "check/mistakes.hpp"

#include <algorithm>
#include <array>

namespace snake {
namespace {

constexpr auto entries = std::to_array<Mistake>({
    {"start-cell-not-body", [](Variant& v) { v.quirks.start_cell_not_body = true; },
     "why.start-cell-not-body", "fix.start-cell-not-body"},
    {"tail-moves-first", [](Variant& v) { v.quirks.tail_moves_first = true; },
     "why.tail-moves-first", "fix.tail-moves-first"},
    {"grows-late", [](Variant& v) { v.quirks.grows_late = true; }, "why.grows-late",
     "fix.grows-late"},
    {"body-ignored", [](Variant& v) { v.quirks.body_ignored = true; }, "why.body-ignored",
     "fix.body-ignored"},
    {"apples-zero-based",
     [](Variant& v) {
       for (Cell& apple : v.game.apples) apple = {apple.row + 1, apple.column + 1};
     },
     "why.apples-zero-based", "fix.apples-zero-based"},
    {"apple-not-removed", [](Variant& v) { v.quirks.apples_stay = true; }, "why.apple-not-removed",
     "fix.apple-not-removed"},
    {"row-column-swapped",
     [](Variant& v) {
       for (Cell& apple : v.game.apples) std::swap(apple.row, apple.column);
     },
     "why.row-column-swapped", "fix.row-column-swapped"},
    {"tail-never-moves", [](Variant& v) { v.quirks.tail_never_moves = true; },
     "why.tail-never-moves", "fix.tail-never-moves"},
    {"times-relative",
     [](Variant& v) {
       std::int64_t total = 0;
       for (Turn& turn : v.game.turns) turn.second = total += turn.second;
     },
     "why.times-relative", "fix.times-relative"},
    {"answer-plus-one", [](Variant& v) { ++v.miscount; }, "why.answer-plus-one",
     "fix.answer-plus-one"},
    {"answer-minus-one", [](Variant& v) { --v.miscount; }, "why.answer-minus-one",
     "fix.answer-minus-one"},
    {"turn-early",
     [](Variant& v) {
       for (Turn& turn : v.game.turns) --turn.second;
     },
     "why.turn-early", "fix.turn-early"},
    {"turn-late",
     [](Variant& v) {
       for (Turn& turn : v.game.turns) ++turn.second;
     },
     "why.turn-late", "fix.turn-late"},
    {"turns-mirrored",
     [](Variant& v) {
       for (Turn& turn : v.game.turns) turn.side = opposite(turn.side);
     },
     "why.turns-mirrored", "fix.turns-mirrored"},
    {"stops-at-last-turn",
     [](Variant& v) {
       v.last_second = (v.game.turns.empty() ? 0 : v.game.turns.back().second) - v.miscount;
     },
     "why.stops-at-last-turn", "fix.stops-at-last-turn"},
    {"board-too-small", [](Variant& v) { --v.game.size; }, "why.board-too-small",
     "fix.board-too-small"},
    {"board-too-large", [](Variant& v) { ++v.game.size; }, "why.board-too-large",
     "fix.board-too-large"},
    {"extra-output", nullptr, "why.extra-output", "fix.extra-output"},
    {"reads-file", nullptr, "why.reads-file", "fix.reads-file"},
});

}  // namespace

std::span<const Mistake> catalogue() { return entries; }

const Mistake* find_mistake(std::string_view id) {
  for (const Mistake& mistake : entries) {
    if (mistake.id == id) return &mistake;
  }
  return nullptr;
}

std::string ids_of(const Mistakes& mistakes) {
  std::string ids;
  for (const Mistake* mistake : mistakes)
    ids += (ids.empty() ? "" : " + ") + std::string(mistake->id);
  return ids;
}

Variant variant_of(const Game& game, const Mistakes& mistakes) {
  Variant variant = {Draft::of(game)};
  for (const Mistake* mistake : mistakes) {
    if (mistake->change != nullptr) mistake->change(variant);
  }
  return variant;
}

Prediction predict(const Game& game, const Mistakes& mistakes) {
  const Variant variant = variant_of(game, mistakes);
  const auto strays = [&](Cell cell) {
    return !on_board(cell, std::min(game.size(), variant.game.size));
  };
  bool may_crash = std::ranges::any_of(variant.game.apples, strays);
  Stepper stepper(variant.game, variant.quirks);
  for (; !variant.ends_at(stepper.step()); stepper.advance()) {
    may_crash = may_crash || strays(stepper.step().head);
  }
  return {stepper.step().second + variant.miscount, may_crash};
}

}  // namespace snake

#include "check/stand_ins.hpp"

#include <span>

#include "check/generator.hpp"
#include "check/play.hpp"
#include "check/route.hpp"
#include "check/track.hpp"

namespace snake {
namespace {

/// The directions for a short way from the start to a turn at `corner` that leads to `heading`.
std::string approach(Cell corner, Heading heading) {
  const auto cells = [](std::int64_t count) { return std::to_string(count); };
  const std::int64_t down = corner.row - 1;
  const std::int64_t across = corner.column - 1;
  const bool rightwards = heading == Heading::right;
  const bool downwards = heading == Heading::down;
  if (rightwards || heading == Heading::left) {
    return cells(across) + " D " + cells(down) + (rightwards ? " L" : " D");
  }
  if (down == 0) return cells(across) + (downwards ? " D" : " L");
  if (across > 1)
    return "1 D " + cells(down) + " L " + cells(across - 1) + (downwards ? " D" : " L");
  return cells(across + 1) + " D " + cells(down) + " D 1" + (downwards ? " L" : " D");
}

/// The game up to `second`, and then a loop of `cells`, if there is room for one on either side.
std::optional<Draft> with_loop(Draft game, std::int64_t second, std::int64_t cells) {
  std::erase_if(game.turns, [&](const Turn& turn) { return turn.second >= second; });
  for (const Side side : {Side::left, Side::right}) {
    Draft tied = game;
    for (int corner = 0; corner < 4; ++corner) {
      tied.turns.push_back({second + corner / 2 * cells / 2 + corner % 2 * (cells / 4), side});
    }
    const auto loop = Track(tied).tightest_return();
    if (loop && loop->gap == cells) return tied;
  }
  return std::nullopt;
}

}  // namespace

Drafts reroute(const Draft& game, std::int64_t step) {
  const Play play(game);
  const std::int64_t first_kept = std::ssize(play.turns) - step;
  if (first_kept < 1) return {};
  const Step& corner = play.turns[first_kept];
  Draft direct = route(game.size, approach(corner.head, corner.heading));
  const std::int64_t arrival = direct.turns.back().second;
  for (const Turn& turn : std::span(game.turns).subspan(first_kept + 1)) {
    direct.turns.push_back({turn.second - corner.second + arrival, turn.side});
  }
  std::vector<Cell> way = Track(direct).new_cells(arrival + 1);
  for (const Step& meal : play.meals) {
    if (meal.second <= corner.second) continue;
    direct.apples.push_back(meal.head);
    std::erase(way, meal.head);
  }
  const std::int64_t moved = std::min(corner.length - 1, std::ssize(way));
  direct.apples.insert(direct.apples.begin(), way.end() - moved, way.end());
  return {direct};
}

Drafts straighten(const Draft& game, std::int64_t /*step*/) {
  const std::int64_t meals = std::ssize(Play(game).meals);
  const std::string row = ' ' + std::to_string(game.size - 1);
  std::string directions;
  for (std::int64_t swept = 0; swept <= meals / game.size; ++swept) {
    directions += row + (swept % 2 == 0 ? " D 1 D" : " L 1 L");
  }
  Draft straight = route(game.size, directions);
  straight.apples = Track(straight).new_cells(meals + 1);
  return {straight};
}

Drafts knot_at_a_meal(const Draft& game, std::int64_t /*step*/) {
  const std::vector<Cell> meals = cells_of(Play(game).meals);
  if (meals.empty()) return {};
  Drafts drafts;
  for (const Cell& meal : {std::ranges::max(meals, {}, &Cell::row),
                           std::ranges::max(meals, {}, &Cell::column), meals.back()}) {
    std::string way = std::to_string(std::max<std::int64_t>(meal.column - 1, 1));
    if (meal.row > 1) way += " D " + std::to_string(meal.row - 1);
    drafts.push_back(route(game.size, way + "+ D 1+ D 1+ D"));
  }
  return drafts;
}

Drafts retie(const Draft& game, std::int64_t step) {
  const std::vector<Step> meals = Play(game).meals;
  const auto loop = Track(game).tightest_return();
  if (!loop || loop->gap > std::ssize(meals) + 2 || loop->gap - step < 4) return {};
  Drafts drafts;
  for (auto first = meals.begin(); meals.end() - first >= step; first += step) {
    Draft fewer = game;
    for (const Step& meal : std::span(first, step)) std::erase(fewer.apples, meal.head);
    const Step& last = first + step == meals.end() ? first[-1] : meals.back();
    if (const auto tied = with_loop(fewer, last.second, loop->gap - step)) drafts.push_back(*tied);
  }
  return drafts;
}

Drafts start_afresh(const Draft& game, std::int64_t step) {
  if (game.apples.size() + game.turns.size() <= 12) return {};
  Random random(step);
  Drafts drafts;
  for (std::int64_t i = 0; i < 32; ++i) {
    const std::int64_t size = i % 4 == 3 ? game.size : std::min(3 + i / 4, game.size);
    const std::int64_t apples = std::max<std::int64_t>(std::ssize(game.apples) / step, 4);
    const std::int64_t turns = std::max<std::int64_t>(std::ssize(game.turns) / step, 5);
    drafts.push_back(
        Draft::of(lively_game(random, {size, std::min(apples, size * size / 2), turns})));
  }
  return drafts;
}

}  // namespace snake

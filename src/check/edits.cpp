#include "check/edits.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "check/generator.hpp"
#include "check/route.hpp"
#include "check/track.hpp"
#include "game/stepper.hpp"

namespace snake {
namespace {

using Drafts = std::vector<Draft>;

/// What happens when a game is played.
struct Play {
  explicit Play(const Draft& game) {
    Stepper stepper(game);
    for (; !stepper.step().fatal(); stepper.advance()) {
      const Step& step = stepper.step();
      if (step.event == Event::eat) meals.push_back(step);
      if (step.turn) turns.push_back(step);
      reach = std::max({reach, step.head.row, step.head.column});
    }
  }

  std::vector<Step> meals;
  std::vector<Step> turns;
  std::int64_t reach = 2;
};

std::vector<Cell> cells_of(const std::vector<Step>& steps) {
  std::vector<Cell> cells(steps.size());
  std::ranges::transform(steps, cells.begin(), &Step::head);
  return cells;
}

template <class Item>
void erase_run(std::vector<Item>& items, std::int64_t first, std::int64_t count) {
  items.erase(items.begin() + first, items.begin() + std::min(first + count, std::ssize(items)));
}

/// The seconds between a turn and the one before.
std::int64_t leg(const Draft& game, std::int64_t turn) {
  return game.turns[turn].second - (turn == 0 ? 0 : game.turns[turn - 1].second);
}

void bring_forward(Draft& game, std::int64_t first_turn, std::int64_t seconds) {
  for (Turn& turn : std::span(game.turns).subspan(first_turn)) turn.second -= seconds;
}

/// Proposes a new path twice: with the apples where they were, and with those eaten moved onto it.
/// A tight ending stays as tight, so a loop can shrink together with the snake that fills it.
void propose_path(Drafts& drafts, const Draft& game, Draft changed) {
  drafts.push_back(changed);
  const std::vector<Cell> eaten = cells_of(Play(game).meals);
  if (eaten.empty()) return;
  const Track track(changed);
  std::int64_t meals = std::ssize(eaten);
  const auto was = Track(game).tightest_return();
  const auto now = track.tightest_return();
  if (was && now && was->gap <= meals + 2) meals -= std::max<std::int64_t>(was->gap - now->gap, 0);

  std::vector<Cell> cells = track.new_cells();
  cells.resize(std::clamp<std::int64_t>(meals, 0, std::ssize(cells)));
  std::erase_if(changed.apples, [&](Cell apple) {
    return std::ranges::count(eaten, apple) + std::ranges::count(cells, apple) > 0;
  });
  changed.apples.insert(changed.apples.end(), cells.begin(), cells.end());
  drafts.push_back(changed);
}

Drafts drop_apples(const Draft& game, std::int64_t step) {
  Drafts drafts;
  for (std::int64_t first = 0; first < std::ssize(game.apples); first += step) {
    erase_run(drafts.emplace_back(game).apples, first, step);
  }
  return drafts;
}

Drafts drop_last_turns(const Draft& game, std::int64_t step) {
  Draft shorter = game;
  shorter.turns.resize(std::max<std::int64_t>(std::ssize(game.turns) - step, 1));
  return {shorter};
}

/// Cuts turns out, with the seconds that led up to them or, for a single turn, also without.
Drafts cut_legs(const Draft& game, std::int64_t step) {
  Drafts drafts;
  // A short list is cut at every offset, as a detour seldom starts on a multiple of its size.
  const std::int64_t stride = game.turns.size() <= 16 ? 1 : step;
  for (std::int64_t first = 0; first + step <= std::ssize(game.turns); first += stride) {
    Draft cut = game;
    erase_run(cut.turns, first, step);
    if (step == 1) drafts.push_back(cut);
    const Turn& last = game.turns[first + step - 1];
    bring_forward(cut, first, last.second - game.turns[first].second + leg(game, first));
    propose_path(drafts, game, cut);
  }
  return drafts;
}

/// Shortens one leg, and one together with the next parallel leg, which keeps a loop closed.
Drafts shorten_legs(const Draft& game, std::int64_t step) {
  Drafts drafts;
  for (std::int64_t turn = 0; turn < std::ssize(game.turns); ++turn) {
    if (leg(game, turn) <= step) continue;
    Draft shorter = game;
    bring_forward(shorter, turn, step);
    propose_path(drafts, game, shorter);
    if (turn + 2 >= std::ssize(game.turns) || leg(game, turn + 2) <= step) continue;
    bring_forward(shorter, turn + 2, step);
    propose_path(drafts, game, shorter);
  }
  return drafts;
}

Drafts crop_board(const Draft& game, std::int64_t step) {
  Draft cropped = game;
  cropped.size -= step;
  std::erase_if(cropped.apples, [&](Cell apple) { return !on_board(apple, cropped.size); });
  return {cropped};
}

/// Takes out rows and columns that hold no corner and no apple, so the path keeps its shape.
Drafts squeeze_board(const Draft& game, std::int64_t step) {
  const std::vector<Cell> corners = cells_of(Play(game).turns);
  const auto squeezed = [&](Cell cell) {
    for (const auto axis : {&Cell::row, &Cell::column}) {
      std::set<std::int64_t> used = {1};
      for (const auto* cells : {&corners, &game.apples}) {
        for (const Cell& other : *cells) used.insert(other.*axis);
      }
      const std::int64_t used_before = std::distance(used.begin(), used.find(cell.*axis));
      cell.*axis -= std::min(step, cell.*axis - 1 - used_before);
    }
    return cell;
  };
  Draft smaller = game;
  for (Cell& apple : smaller.apples) apple = squeezed(apple);
  Cell from = start_cell;
  for (std::int64_t turn = 0; turn < std::ssize(corners); ++turn) {
    const Cell to = squeezed(corners[turn]);
    const std::int64_t cells = std::abs(to.row - from.row) + std::abs(to.column - from.column);
    bring_forward(smaller, turn, leg(game, turn) - cells);
    from = to;
  }
  Draft cropped = smaller;
  cropped.size -= step;
  return {cropped, smaller};
}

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

/// Keeps the last `step` turns where they are, and takes a short way to them. The apples eaten
/// before then move onto the end of that way.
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

/// As many meals, one after another, on a path that sweeps the board row by row.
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

/// Unrelated games with a `step`th of the apples and turns. A game that fails by a hair may stand
/// no change at all, while a much smaller one fails for the same reason.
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

/// Drops what plays no part: late turns, uneaten apples and untravelled board.
Drafts trim(const Draft& game, std::int64_t /*step*/) {
  const Play play(game);
  std::vector<Turn> made = game.turns;
  made.resize(std::max<std::size_t>(play.turns.size(), 1));
  std::vector<Cell> eaten = game.apples;
  std::erase_if(
      eaten, [&](Cell apple) { return std::ranges::count(play.meals, apple, &Step::head) == 0; });
  return {{play.reach, eaten, made},
          {game.size, eaten, made},
          {game.size, eaten, game.turns},
          {game.size, game.apples, made}};
}

}  // namespace

std::vector<Edit> edits() {
  std::vector<Edit> all = {{trim, 0}, {straighten, 0}};
  const auto add = [&](std::initializer_list<decltype(Edit::propose)> kinds, std::int64_t most,
                       std::int64_t least) {
    for (std::int64_t step = most; step >= least; step /= 2) {
      for (const auto propose : kinds) all.push_back({propose, step});
    }
  };
  for (std::int64_t kept = 1; kept <= 8; ++kept) all.push_back({reroute, kept});
  add({drop_last_turns}, 128, 1);
  add({start_afresh}, 8, 4);
  add({drop_apples, cut_legs}, 128, 8);
  add({squeeze_board, crop_board}, 64, 1);
  add({drop_apples, cut_legs}, 4, 1);
  add({shorten_legs}, 8192, 1);
  return all;
}

}  // namespace snake

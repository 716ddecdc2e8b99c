#pragma once

#include <set>

#include "suite/course.hpp"
#include "suite/generator.hpp"
#include "suite/route.hpp"

namespace snake::stages {

using Drafts = std::vector<Draft>;

/// One way to shrink, by about `step` items, cells or seconds. Its proposals need not be valid.
struct Reduction {
  Drafts (*propose)(const Draft& game, std::int64_t step);
  std::int64_t step;
};

template <class Item>
void erase_run(std::vector<Item>& items, std::int64_t first, std::int64_t count) {
  items.erase(items.begin() + first,
              items.begin() + std::min<std::int64_t>(first + count, std::ssize(items)));
}

/// The seconds between a turn and the one before.
inline std::int64_t leg(const Draft& game, std::int64_t turn) {
  return game.turns[turn].second - (turn == 0 ? 0 : game.turns[turn - 1].second);
}

inline void bring_forward(Draft& game, std::int64_t first_turn, std::int64_t seconds) {
  for (Turn& turn : std::span(game.turns).subspan(first_turn)) turn.second -= seconds;
}

/// Proposes each new path twice: with the apples where they were, and with those eaten moved onto
/// it. A tight ending stays as tight, so a loop can shrink together with the snake that fills it.
inline Drafts with_apples_moved(const Draft& game, const Drafts& paths) {
  const std::vector<Cell> eaten = heads_of(play(game).meals());
  if (eaten.empty()) return paths;
  const auto was = Course(game).tightest_return();
  Drafts drafts;
  for (Draft path : paths) {
    drafts.push_back(path);
    const Course course(path);
    const auto now = course.tightest_return();
    std::int64_t meals = std::ssize(eaten);
    if (was && now && was->gap <= meals + 2)
      meals -= std::max<std::int64_t>(was->gap - now->gap, 0);

    std::vector<Cell> cells = course.new_cells();
    cells.resize(std::clamp<std::int64_t>(meals, 0, std::ssize(cells)));
    std::erase_if(path.apples, [&](Cell apple) {
      return std::ranges::count(eaten, apple) + std::ranges::count(cells, apple) > 0;
    });
    path.apples.insert(path.apples.end(), cells.begin(), cells.end());
    drafts.push_back(path);
  }
  return drafts;
}

inline Drafts drop_apples(const Draft& game, std::int64_t step) {
  Drafts drafts;
  for (std::int64_t first = 0; first < std::ssize(game.apples); first += step) {
    erase_run(drafts.emplace_back(game).apples, first, step);
  }
  return drafts;
}

inline Drafts drop_last_turns(const Draft& game, std::int64_t step) {
  Draft shorter = game;
  shorter.turns.resize(std::max<std::int64_t>(std::ssize(game.turns) - step, 1));
  return {shorter};
}

/// Cuts turns out, with the seconds that led up to them or, for a single turn, also without.
inline Drafts cut_legs(const Draft& game, std::int64_t step) {
  Drafts drafts;
  // A short list is cut at every offset, as a detour seldom starts on a multiple of its size.
  const std::int64_t stride = game.turns.size() <= 16 ? 1 : step;
  for (std::int64_t first = 0; first + step <= std::ssize(game.turns); first += stride) {
    Draft cut = game;
    erase_run(cut.turns, first, step);
    if (step == 1) drafts.push_back(cut);
    const Turn& last = game.turns[first + step - 1];
    bring_forward(cut, first, last.second - game.turns[first].second + leg(game, first));
    drafts.push_back(cut);
  }
  return with_apples_moved(game, drafts);
}

/// Shortens one leg, and one together with the next parallel leg, which keeps a loop closed.
inline Drafts shorten_legs(const Draft& game, std::int64_t step) {
  Drafts drafts;
  for (std::int64_t turn = 0; turn < std::ssize(game.turns); ++turn) {
    if (leg(game, turn) <= step) continue;
    Draft shorter = game;
    bring_forward(shorter, turn, step);
    drafts.push_back(shorter);
    if (turn + 2 >= std::ssize(game.turns) || leg(game, turn + 2) <= step) continue;
    bring_forward(shorter, turn + 2, step);
    drafts.push_back(shorter);
  }
  return with_apples_moved(game, drafts);
}

inline Drafts crop_board(const Draft& game, std::int64_t step) {
  Draft cropped = game;
  cropped.size -= step;
  std::erase_if(cropped.apples, [&](Cell apple) { return !on_board(apple, cropped.size); });
  return {cropped};
}

/// Takes out rows and columns that hold no corner and no apple, so the path keeps its shape.
inline Drafts squeeze_board(const Draft& game, std::int64_t step) {
  const std::vector<Cell> corners = heads_of(play(game).turns());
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
    bring_forward(smaller, turn, leg(game, turn) - steps_between(from, to));
    from = to;
  }
  Draft cropped = smaller;
  cropped.size -= step;
  return {cropped, smaller};
}

/// Drops what plays no part: late turns, uneaten apples and untravelled board.
inline Drafts trim(const Draft& game, std::int64_t /*step*/) {
  const Playthrough played = play(game);
  const std::vector<Cell> eaten = heads_of(played.meals());
  std::vector<Turn> made = game.turns;
  made.resize(std::max<std::size_t>(played.turns().size(), 1));
  std::int64_t reach = 2;
  for (const Step& step : played.steps) {
    if (!step.fatal()) reach = std::max({reach, step.head.row, step.head.column});
  }
  return {{reach, eaten, made},
          {game.size, eaten, made},
          {game.size, eaten, game.turns},
          {game.size, game.apples, made}};
}

/// As many meals, one after another, on a path that sweeps the board row by row.
inline Drafts straighten(const Draft& game, std::int64_t /*step*/) {
  const std::int64_t meals = std::ssize(play(game).meals());
  std::string directions;
  for (std::int64_t swept = 0; swept <= meals / game.size; ++swept) {
    directions += std::to_string(game.size - 1) + (swept % 2 == 0 ? " D 1 D " : " L 1 L ");
  }
  Draft straight = route(game.size, directions);
  straight.apples = Course(straight).new_cells(meals + 1);
  return {straight};
}

/// Unrelated games with a `step`th of the apples and turns. A large game that fails by a hair may
/// stand no change at all, while a much smaller one fails for the same reason.
inline Drafts start_afresh(const Draft& game, std::int64_t step) {
  if (game.apples.size() + game.turns.size() <= 12) return {};
  const std::int64_t apples = std::max<std::int64_t>(std::ssize(game.apples) / step, 4);
  const std::int64_t turns = std::max<std::int64_t>(std::ssize(game.turns) / step, 5);
  Random random(step);
  Drafts drafts;
  for (std::int64_t i = 0; i < 32; ++i) {
    const std::int64_t size = i % 4 == 3 ? game.size : std::min(3 + i / 4, game.size);
    drafts.push_back(
        Draft::of(lively_game(random, {size, std::min(apples, size * size / 2), turns})));
  }
  return drafts;
}

/// Every reduction, in the order to try them: those that gain the most for a run come first.
inline std::vector<Reduction> reductions() {
  std::vector<Reduction> all = {{trim, 0}, {straighten, 0}};
  const auto add = [&](std::initializer_list<decltype(Reduction::propose)> kinds, std::int64_t most,
                       std::int64_t least) {
    for (std::int64_t step = most; step >= least; step /= 2) {
      for (const auto propose : kinds) all.push_back({propose, step});
    }
  };
  add({drop_last_turns}, 128, 1);
  add({start_afresh}, 8, 4);
  add({drop_apples, cut_legs}, 128, 8);
  add({squeeze_board, crop_board}, 64, 1);
  add({drop_apples, cut_legs}, 4, 1);
  add({shorten_legs}, 8192, 1);
  return all;
}

}  // namespace snake::stages

// What text, JSON and the page all draw: the stepper's steps, or a program's own.
#pragma once

#include <unordered_map>

#include "check/examine.hpp"
#include "text/writer.hpp"

namespace snake {

/// The most that can be shown: of seconds, of rows, of apples and of turns.
inline constexpr std::int64_t most_shown = 100'000;

/// A played game with all that its board shows.
struct Replay : Playthrough {
  /// Throws Failure if the game is past `most_shown`.
  explicit Replay(const Game& game, const Mistakes& mistakes = {}) {
    const auto longest_list = std::max(std::ssize(game.apples()), std::ssize(game.turns()));
    if (game.size() > most_shown || longest_list > most_shown)
      throw Failure(say("trace.too_large", most_shown));
    const Variant variant = variant_of(game, mistakes);
    steps = play(variant.game, variant.quirks, std::min(variant.last_second, most_shown + 1)).steps;
    if (last().second > most_shown) throw Failure(say("trace.too_long", most_shown));
    size = std::max<std::int64_t>(variant.game.size, 1);  // The start cell is always drawn.
    answer = last().second + variant.miscount;

    for (const Cell& cell : variant.game.apples) {
      if (on_board(cell, size)) apples_gone_at[cell] = most_shown + 1;
    }
    for (const Step& step : steps) {
      if (step.event == Event::eat && !variant.quirks.apples_stay)
        apples_gone_at[step.head] = step.second;
    }
  }

  /// A program's own snake. Its apples were not seen, so it has none.
  Replay(const Game& game, const Watched& watched)
      : size(game.size()),
        seen_bodies(watched.bodies),
        is_seen_to_stop(watched.kind == Watched::Kind::stops_early) {
    // As in the right game, a head faces the way that it will move next.
    const Replay right(game);
    bool agrees = true;
    for (Step step; step.second < std::ssize(watched.path); ++step.second) {
      step.head = watched.path[step.second];
      step.length = std::ssize(seen_bodies[step.second]);
      const Step& due = right.at(step.second);
      agrees = agrees && due.second == step.second && due.head == step.head;
      if (agrees) step.heading = due.heading;
      const std::int64_t next = step.second + 1;
      for (const Heading heading : {Heading::right, Heading::down, Heading::left, Heading::up}) {
        if (next < std::ssize(watched.path) && moved(step.head, heading) == watched.path[next])
          step.heading = heading;
      }
      steps.push_back(step);
      step.event = Event::move;
    }
  }

  std::int64_t size = 0;
  /// The second at which each leaves the board; later than any if it never does.
  std::unordered_map<Cell, std::int64_t, CellHash> apples_gone_at;
  std::int64_t answer = 0;  ///< What is printed, which a mistake can set apart from the end.
  std::vector<std::vector<Cell>> seen_bodies;  ///< For each step, if it is a program's own snake.
  bool is_seen_to_stop = false;  ///< The program's game ends too soon, after its last step.
};

/// A game played right and perhaps, beside it, played wrongly.
struct Comparison {
  Comparison(Game played, const Mistakes& made) : game(std::move(played)), mistakes(made) {
    if (!made.empty()) mistaken.emplace(game, made);
  }

  /// The first second at which the two snakes differ, if they ever do.
  [[nodiscard]] std::optional<std::int64_t> first_difference() const {
    if (!mistaken || right.steps == mistaken->steps) return std::nullopt;
    return std::ranges::mismatch(right.steps, mistaken->steps).in1 - right.steps.begin();
  }

  [[nodiscard]] bool answers_differ() const { return mistaken && mistaken->answer != right.answer; }

  [[nodiscard]] std::int64_t last_second() const {
    return std::max(right.last().second, mistaken ? mistaken->last().second : 0);
  }

  Game game;
  Mistakes mistakes;
  Replay right = Replay(game);
  std::optional<Replay> mistaken;
};

/// What happens in a step. `cell` is what to call the head's cell.
inline Text sentence_for(const Replay& replay, const Step& step, const Text& cell) {
  if (replay.is_seen_to_stop && step.second == replay.last().second)
    return say("step.seen_last", cell);
  if (!replay.seen_bodies.empty()) return say("step.seen", cell);
  constexpr std::array<Key, 5> by_event = {"step.start", "step.move", "step.eat", "step.wall",
                                           "step.body"};
  if (step.event == Event::body && step.head == step.tail) return say("step.tail", cell);
  Text move = say(by_event[static_cast<std::size_t>(step.event)], cell, step.length);
  if (!step.turn) return move;
  return say("step.turn", move, name_of(*step.turn), std::string(1, letter_of(*step.turn)),
             name_of(step.heading));
}

/// What happens in a second, which may be after the end.
inline Text sentence_at(const Replay& replay, std::int64_t second) {
  const Step& step = replay.at(second);
  if (step.second == second) return sentence_for(replay, step, name_of(step.head));
  if (!replay.seen_bodies.empty()) return say("step.unseen", step.second);
  return step.fatal() ? say("step.over", step.second) : say("step.stopped", step.second);
}

/// Where the mistaken game leaves the right one, or that it does not.
inline Text difference_in(const Comparison& comparison) {
  if (const auto second = comparison.first_difference()) return say("trace.differ", *second);
  return comparison.answers_differ() ? say("trace.only_count") : say("trace.no_difference");
}

}  // namespace snake

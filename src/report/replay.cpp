#include "report/replay.hpp"

#include "text/writer.hpp"

namespace snake {

Replay::Replay(const Game& game, const Mistakes& mistakes) {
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
    heads_.push_back(step.head);
  }
}

Replay::Replay(const Game& game, const Watched& watched)
    : size(game.size()), seen_bodies(watched.bodies) {
  // As in the right game, a head faces the way that it will move next.
  const Replay right(game);
  bool agrees = true;
  Step step;
  for (const Cell& head : watched.path) {
    const std::int64_t next = step.second + 1;
    agrees = agrees && step.second <= right.last().second && head == right.at(step.second).head;
    if (agrees) step.heading = right.at(step.second).heading;
    for (const Heading heading : {Heading::right, Heading::down, Heading::left, Heading::up}) {
      if (next < std::ssize(watched.path) && moved(head, heading) == watched.path[next])
        step.heading = heading;
    }
    step.head = head;
    step.length = std::ssize(seen_bodies[step.second]);
    steps.push_back(step);
    step.event = Event::move;
    ++step.second;
  }
}

bool Replay::has_apple(Cell cell, std::int64_t second) const {
  const auto apple = apples_gone_at.find(cell);
  return apple != apples_gone_at.end() && at(second).second < apple->second;
}

std::span<const Cell> Replay::cells_at(std::int64_t second) const {
  if (!seen_bodies.empty()) return seen_bodies[at(second).second];
  return std::span(heads_).subspan(body(second).front().second, at(second).length);
}

std::optional<std::int64_t> Comparison::first_difference() const {
  if (!mistaken || right.steps == mistaken->steps) return std::nullopt;
  return std::ranges::mismatch(right.steps, mistaken->steps).in1 - right.steps.begin();
}

Text sentence_for(const Replay& replay, const Step& step, const Text& cell) {
  if (!replay.seen_bodies.empty()) return say("step.seen", cell);
  constexpr std::array<Key, 5> by_event = {"step.start", "step.move", "step.eat", "step.wall",
                                           "step.body"};
  if (step.event == Event::body && step.head == step.tail) return say("step.tail", cell);
  Text move = say(by_event[static_cast<std::size_t>(step.event)], cell, step.length);
  if (!step.turn) return move;
  return say("step.turn", move, name_of(*step.turn), std::string(1, letter_of(*step.turn)),
             name_of(step.heading));
}

Text sentence_at(const Replay& replay, std::int64_t second) {
  const Step& step = replay.at(second);
  if (step.second == second) return sentence_for(replay, step, name_of(step.head));
  if (!replay.seen_bodies.empty()) return say("step.unseen", step.second);
  return step.fatal() ? say("step.over", step.second) : say("step.stopped", step.second);
}

Text difference_in(const Comparison& comparison) {
  if (const auto second = comparison.first_difference()) return say("trace.differ", *second);
  const bool miscounts =
      comparison.mistaken && comparison.mistaken->answer != comparison.right.answer;
  return miscounts ? say("trace.only_count") : say("trace.no_difference");
}

}  // namespace snake

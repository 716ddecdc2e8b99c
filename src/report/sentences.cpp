#include "report/replay.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

Text move_in(const Step& step, const Text& cell) {
  switch (step.event) {
    case Event::start:
      return say("step.start", cell);
    case Event::move:
      return say("step.move", cell);
    case Event::eat:
      return say("step.eat", cell, step.length);
    case Event::wall:
      return say("step.wall", cell);
    default:
      return step.head == step.tail ? say("step.tail", cell) : say("step.body", cell);
  }
}

}  // namespace

Text sentence_for(const Replay& replay, const Step& step, const Text& cell) {
  if (!replay.seen_bodies.empty()) return say("step.seen", cell);
  if (!step.turn) return move_in(step, cell);
  return say("step.turn", move_in(step, cell), name_of(*step.turn),
             std::string(1, letter_of(*step.turn)), name_of(step.heading));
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

#include "text/writer.hpp"
#include "watch/difference.hpp"

namespace snake::watching {
namespace {

/// How the move of that second stands to the turn that was due, or was not.
Text turn_remark(const Watched& watched, const Playthrough& right) {
  const std::int64_t second = watched.second;
  const Step& before = right.at(second - 1);
  const Heading old = right.at(std::max<std::int64_t>(second - 2, 0)).heading;
  const auto goes = [&](Heading heading) {
    return watched.path[second] == moved(before.head, heading);
  };
  const bool turns = goes(turned(old, Side::left)) || goes(turned(old, Side::right));
  if (!before.turn) return turns ? say("watch.no_turn_due") : Text();
  const std::string turn = std::to_string(before.second) + ' ' + letter_of(*before.turn);
  const Key side =
      before.turn == Side::left ? Key("watch.turn_anticlockwise") : Key("watch.turn_clockwise");
  return goes(old) ? say("watch.turn_not_made", turn) : turns ? say(side, turn) : Text();
}

Text wrong_move(const Difference& difference, const Observation& run) {
  const Watched& watched = difference.watched;
  const std::int64_t second = watched.second;
  const Text& head = watched.head_name;
  const Text due = name_of(run.right.at(second).head);
  const Text seen = name_of(watched.path[std::min<std::size_t>(second, watched.path.size() - 1)]);
  if (second == 0) return say("watch.starts_elsewhere", head, seen, due);
  if (difference.is_transposed) return say("watch.transposed", second, seen, due);
  if (second >= std::ssize(watched.path) || watched.path[second] == watched.path[second - 1])
    return say("watch.stays", second, head, seen, due);
  return say("watch.goes_elsewhere", second, head, seen, due, turn_remark(watched, run.right));
}

Text body_account(const Difference& difference, const Body& body, const Roles& roles) {
  const Observation& run = roles.runs.failing();
  const std::int64_t second = difference.watched.second;
  const Step& step = run.right.at(second);
  Text apple;
  for (const Step& meal : run.right.meals()) {
    if (meal.head != step.head || meal.second > second) continue;
    apple = say(meal.second == second ? Key("watch.apple_here") : Key("watch.apple_gone"),
                name_of(step.head), meal.second);
  }
  if (body.form == Body::Form::length || !difference.wrong_cell) {
    return say("watch.wrong_length", second, body.variable.shown(),
               body.length(run, body.settled(roles, run, second)), step.length, apple);
  }
  const bool is_missing = right_body(run.right, second).contains(*difference.wrong_cell);
  return say(is_missing ? Key("watch.body_lacks") : Key("watch.body_keeps"), second,
             body.variable.shown(), name_of(*difference.wrong_cell), apple);
}

Text body_remark(const Difference& difference, Key remark, Cell cell) {
  if (!difference.body || !difference.wrong_cell) return {};
  return say(remark, difference.body->variable.shown(), name_of(cell));
}

Text missed_hit(const Difference& difference, const Observation& run) {
  const Step& step = run.right.last();
  const Text what = say(step.event == Event::wall ? Key("watch.wall")
                        : step.head == step.tail  ? Key("watch.tail")
                                                  : Key("watch.body"));
  const Text lacks = body_remark(difference, "watch.not_in", step.head);
  return say("watch.plays_on", step.second, difference.watched.head_name, name_of(step.head), what,
             lacks);
}

Text what_was_seen(const Difference& difference, const Roles& roles) {
  const Observation& run = roles.runs.failing();
  const Watched& watched = difference.watched;
  const Text& head = watched.head_name;
  if (watched.kind == Watched::Kind::moves_elsewhere) return wrong_move(difference, run);
  if (watched.kind == Watched::Kind::plays_on) return missed_hit(difference, run);
  if (watched.kind == Watched::Kind::wrong_body && difference.body)
    return body_account(difference, *difference.body, roles);
  const std::int64_t steps = std::ssize(watched.path) - 1;
  const Text last = name_of(watched.path.back());
  if (!run.ended_cleanly()) return say("watch.crashes", head, last, steps);
  if (difference.runs_out) return say("watch.runs_out", steps, run.expected);
  if (difference.is_unsure) return say("watch.ends_soon", head, last, steps, run.expected);
  if (watched.kind == Watched::Kind::stops_early) {
    const Cell cell = run.right.at(watched.second).head;
    return say("watch.stops_early", watched.second, name_of(cell),
               body_remark(difference, "watch.in", cell));
  }
  return say(run.printed_nothing ? Key("watch.prints_nothing") : Key("watch.prints_wrong"), head,
             watched.second);
}

}  // namespace

Text account_of(const Difference& difference, const Roles& roles) {
  const Text seen = what_was_seen(difference, roles);
  const bool names_a_cell = has(seen.english, " (");
  return roles.head.offset == 1 && names_a_cell ? say("watch.from_zero", seen) : seen;
}

}  // namespace snake::watching

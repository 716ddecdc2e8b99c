#include "check/watch/account.hpp"

#include <algorithm>

#include "text/names.hpp"
#include "text/writer.hpp"

namespace snake::watching {
namespace {

Text turn_named(const Step& step) {
  return as_text(std::to_string(step.second) + ' ' + letter_of(step.turn.value_or(Side::left)));
}

/// How the move of that second stands to the turn that was due, or was not.
Text turn_remark(const Watched& watched, const Playthrough& right) {
  const std::int64_t second = watched.second;
  const Step& before = right.at(second - 1);
  const Heading old = right.at(std::max<std::int64_t>(second - 2, 0)).heading;
  const auto goes = [&](Heading heading) {
    return watched.path[second] == moved(before.head, heading);
  };
  const bool turns = goes(turned(old, Side::left)) || goes(turned(old, Side::right));
  if (before.turn && goes(old)) return say("watch.turn_not_made", turn_named(before));
  if (before.turn && turns)
    return say("watch.turn_other_way", turn_named(before), name_of(*before.turn));
  return !before.turn && turns ? say("watch.no_turn_due") : Text();
}

Text wrong_move(const Parting& parting, const Observation& run, const std::string& head) {
  const Watched& watched = parting.watched;
  const std::int64_t second = watched.second;
  const Text due = name_of(run.right.at(second).head);
  if (second >= std::ssize(watched.path))
    return say("watch.stuck", second, head, name_of(watched.path.back()), due);
  const Text seen = name_of(watched.path[second]);
  if (second == 0) return say("watch.starts_elsewhere", head, seen, due);
  if (parting.is_transposed) return say("watch.transposed", second, seen, due);
  if (watched.path[second] == watched.path[second - 1])
    return say("watch.stays", second, head, seen, due);
  return say("watch.goes_elsewhere", second, head, seen, due, turn_remark(watched, run.right));
}

Text body_account(const Parting& parting, const Body& body, const Anatomy& anatomy) {
  const Observation& run = anatomy.runs.back();
  const std::int64_t second = parting.watched.second;
  const Step& step = run.right.at(second);
  const Text apple =
      step.event == Event::eat ? say("watch.apple_here", name_of(step.head)) : Text();
  if (body.form == Body::Form::length || !parting.wrong_cell) {
    return say("watch.wrong_length", second, body.variable.shown(),
               body.length(run, body.settled(anatomy, run, second)), step.length, apple);
  }
  const bool is_missing = right_body(run.right, second).contains(*parting.wrong_cell);
  return say(is_missing ? Key("watch.body_lacks") : Key("watch.body_keeps"), second,
             body.variable.shown(), name_of(*parting.wrong_cell), apple);
}

Text missed_hit(const Parting& parting, const Observation& run, const std::string& head) {
  const Step& step = run.right.last();
  const Text what = say(step.event == Event::wall ? Key("watch.wall")
                        : step.head == step.tail  ? Key("watch.tail")
                                                  : Key("watch.body"));
  const Text lacks = parting.body && parting.wrong_cell
                         ? say("watch.not_in", parting.body->variable.shown(), name_of(step.head))
                         : Text();
  return say("watch.plays_on", step.second, head, name_of(step.head), what, lacks);
}

}  // namespace

Text account_of(const Parting& parting, const Anatomy& anatomy) {
  const Observation& run = anatomy.runs.back();
  const Watched& watched = parting.watched;
  const std::string head = anatomy.head.shown();
  if (watched.kind == Watched::Kind::moves_elsewhere) return wrong_move(parting, run, head);
  if (watched.kind == Watched::Kind::plays_on) return missed_hit(parting, run, head);
  if (watched.kind == Watched::Kind::wrong_body && parting.body)
    return body_account(parting, *parting.body, anatomy);
  if (run.trial.reply.ending != Verdict::accepted) {
    return say("watch.crashes", head, name_of(watched.path.back()), std::ssize(watched.path) - 1);
  }
  if (watched.kind == Watched::Kind::stops_early) {
    const Text cell = name_of(run.right.at(watched.second).head);
    const Text held = parting.body && parting.wrong_cell
                          ? say("watch.in", parting.body->variable.shown(), cell)
                          : Text();
    return say("watch.stops_early", watched.second, cell, held);
  }
  const bool is_silent = without_trailing_space(run.trial.reply.output).empty();
  return say(is_silent ? Key("watch.prints_nothing") : Key("watch.prints_wrong"), head,
             watched.second);
}

bool bears_out(const Watched& watched, const Game& game, const Mistakes& mistakes) {
  const Variant variant = variant_of(game, mistakes);
  const Playthrough named = play(variant.game, variant.quirks, variant.last_second);
  for (std::int64_t second = 0;
       second <= std::min<std::int64_t>(named.last().second, std::ssize(watched.path) - 1);
       ++second) {
    if (watched.path[second] != named.at(second).head) return false;
  }
  const std::int64_t due = play(Draft::of(game)).last().second;
  switch (watched.kind) {
    case Watched::Kind::stops_early:
      return named.last().second < due;
    case Watched::Kind::plays_on:
      return named.last().second > due;
    case Watched::Kind::prints_wrong:
      return named.last().second == due;
    default:
      return named.last().second >= watched.second;
  }
}

}  // namespace snake::watching

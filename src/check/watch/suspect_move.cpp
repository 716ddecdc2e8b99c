#include <algorithm>

#include "check/watch/inquiry.hpp"
#include "check/watch/steering.hpp"

namespace snake::watching {
namespace {

/// The visit that made the wrong move, or would have made the right one.
MaybeMoment the_move(const Inquiry& ask) {
  const std::set<int>& movers = ask.anatomy.head.movers;
  const Span before = ask.during(ask.second - 1);
  if (before.end < ask.run.end() && movers.contains(ask.run.author_at(before.end)))
    return ask.author_of(before.end);
  return ask.last(before, [&](int line) { return movers.contains(line); });
}

/// The definitions of the tables that a line looks up, as `dx` in `dx[d]`, or else of their index.
std::vector<int> definitions_for(const Inquiry& ask, MaybeMoment moment, bool of_tables) {
  const Tokens& tokens = ask.listing.tokens(moment ? ask.run.line_at(*moment) : 0);
  std::vector<int> lines;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (!is_name(tokens[i]) || tokens[i + 1] != "[" || !is_name(tokens[i + 2])) continue;
    const auto is_named = [&](const Body& body) { return body.variable.word() == tokens[i]; };
    if (std::ranges::none_of(ask.parting.bodies, is_named))
      lines.push_back(ask.listing.definition_of(tokens[of_tables ? i : i + 2]));
  }
  return lines;
}

void add_definitions(Inquiry& ask, bool of_tables) {
  const MaybeMoment move = the_move(ask);
  for (const MaybeMoment user : {move, move ? ask.source_of(*move) : std::nullopt}) {
    for (const int line : definitions_for(ask, user, of_tables)) ask.add_line(line);
  }
}

/// The line that set the heading. If it calls a helper, the helper's own choice comes first.
void add_setter(Inquiry& ask, MaybeMoment change) {
  const MaybeMoment setter = change ? ask.author_of(*change) : std::nullopt;
  if (!change || !setter) return;
  const std::vector<Visit>& visits = ask.run.recording.visits;
  MaybeMoment inner;
  for (Moment moment = *change; moment-- > 0 && (visits[moment].depth > visits[*setter].depth ||
                                                 visits[moment].line == visits[*setter].line);) {
    const int line = visits[moment].line;
    const bool is_bare_return =
        ask.listing.tokens(line).size() <= 3 &&
        is_name(ask.listing.tokens(line).size() > 1 ? ask.listing.tokens(line)[1] : "");
    if (!inner && line != visits[*setter].line && line > 0 && ask.listing.tokens(line).size() > 1 &&
        !is_bare_return)
      inner = moment;
  }
  ask.add(inner ? inner : setter);
  ask.add(ask.guard_of(inner ? inner : setter));
}

/// The first test of the turn's letter that was not meant for the other side: in the span, or else
/// as the turns were read.
MaybeMoment test_of_side(const Inquiry& ask, Span span, Side side) {
  const auto names = [&](int line, std::string_view letters) {
    return std::ranges::any_of(ask.listing.tokens(line), [&](std::string_view token) {
      return token.size() == 3 && has("'\"", token.substr(0, 1)) &&
             has(letters, token.substr(1, 1));
    });
  };
  const std::string_view own = side == Side::left ? "Ll" : "DdRr";
  for (const Span& when : {span, ask.during(0)}) {
    std::vector<Moment> tests = ask.visits(when, [&](int line) {
      return names(line, "LlDdRr") &&
             (ask.listing.is_test(line) || ask.listing.mentions(line, "case"));
    });
    std::ranges::stable_partition(tests,
                                  [&](Moment test) { return names(ask.run.line_at(test), own); });
    if (!tests.empty()) return tests.front();
  }
  return std::nullopt;
}

MaybeMoment test_of_time(const Inquiry& ask, Span span, int gate) {
  const auto is_routine = [&](int line) {
    return ask.listing.is_test(line) &&
           (ask.anatomy.straight_lines.empty() || ask.anatomy.straight_lines.contains(line));
  };
  const auto has_turns = [&](int line) { return ask.mentions_any(line, ask.anatomy.turns.stores); };
  const auto looks_up = [&](int line) { return has_turns(line) && ask.mentions_clock(line); };
  for (const LineTest& is_it : std::initializer_list<LineTest>{
           [&](int line) { return is_routine(line) && looks_up(line); },
           [&](int line) { return line == gate; },
           [&](int line) { return is_routine(line) && has_turns(line); }, looks_up,
           [&](int line) { return gate == 0 && is_routine(line) && ask.mentions_clock(line); }}) {
    if (const MaybeMoment test = ask.last(span, is_it)) return test;
  }
  return std::nullopt;
}

void add_clock(Inquiry& ask, Span span) {
  if (!ask.anatomy.clock) return;
  ask.add_line(ask.odd_start_of_clock());
  ask.add(ask.last(span, [&](int line) { return line == ask.anatomy.clock->ticking_line; }));
}

/// The line that decides in other seconds was passed by in this one: by a jump, or by a test.
void add_bypass(Inquiry& ask, Span span, int gate) {
  const std::size_t before = ask.found.size();
  for (Moment moment = span.first; moment < span.end; ++moment) {
    const int line = ask.run.line_at(moment);
    if (ask.listing.mentions(line, "continue") && !ask.anatomy.straight_lines.contains(line))
      ask.add(moment);
  }
  if (ask.found.size() == before)
    ask.add(ask.last(span, [&](int test) {
      return ask.listing.is_test(test) && ask.listing.governs(test, gate);
    }));
  ask.add_line(gate);
}

/// Whether the wrong move is opposite to the right one.
bool turns_the_other_way(const Inquiry& ask) {
  const Step& before = ask.run.right.at(ask.second - 1);
  return ask.second < std::ssize(ask.path) &&
         ask.path[ask.second].cell == moved(before.head, before.heading, -1);
}

/// The lines that ran for a turn which changed nothing. True if a test is among them.
bool add_idle_turn(Inquiry& ask, Span span, const Steering& steering, Side side) {
  const Anatomy& anatomy = ask.anatomy;
  const auto is_for_turns = [&](int line) { return !anatomy.straight_lines.contains(line); };
  // It may be made and undone, or made on a copy.
  const MaybeMoment setting =
      ask.last(span, [&](int line) { return is_for_turns(line) && steering.is_set_on(line); });
  ask.add(setting);
  const MaybeMoment test = ask.last(span, [&](int line) {
    return is_for_turns(line) && ask.listing.is_test(line) && !ask.mentions_head(line) &&
           !anatomy.head.movers.contains(line + 1);
  });
  if (!test || anatomy.straight_lines.empty()) return false;
  ask.add(test_of_side(ask, span, side));
  ask.add(test);
  if (!setting) ask.add(ask.last({*test + 1, std::min(*test + 2, span.end)}, is_for_turns));
  return true;
}

void suspect_turn(Inquiry& ask) {
  const Anatomy& anatomy = ask.anatomy;
  const Step& before = ask.run.right.at(ask.second - 1);
  const Span latest = ask.during(ask.second - 1);
  // The turn may be made on either side of the moment at which the head is seen to move.
  const bool may_be_earlier = ask.second >= 3 && !ask.run.right.at(ask.second - 2).turn;
  const Span turning = may_be_earlier ? ask.seconds(ask.second - 2, ask.second - 1) : latest;
  const Steering steering(anatomy);
  const MaybeMoment change = ask.second == 1 ? std::nullopt : steering.change_in(ask.run, turning);
  if (before.turn && change) {
    add_setter(ask, change);
    // A turn to the other side may come of a misread letter.
    const MaybeMoment side =
        turns_the_other_way(ask) ? test_of_side(ask, turning, *before.turn) : std::nullopt;
    if (side) ask.keep_at_most(1);
    ask.add(side);
    add_definitions(ask, true);
    return;
  }
  const bool began_to_turn = before.turn && add_idle_turn(ask, latest, steering, *before.turn);
  const auto ever_turns = [&](const Observation& run) {
    return anatomy.path(run).back().cell.row != 1;
  };
  const int gate = steering.gate();
  const MaybeMoment time_test = test_of_time(ask, latest, gate);
  ask.add(time_test);
  if (time_test && !ask.mentions_clock(ask.run.line_at(*time_test)))
    ask.add(ask.source_of(*time_test));
  if (!time_test) add_setter(ask, change);
  if (!time_test && gate != 0) add_bypass(ask, latest, gate);
  if (!began_to_turn && std::ranges::any_of(anatomy.runs, ever_turns)) add_clock(ask, latest);
  ask.add_line(anatomy.turns.storing_line);
  ask.add_line(anatomy.turns.reading_line);
}

/// A head that stays or jumps was not brought up to date in the second before.
void suspect_stale_head(Inquiry& ask) {
  const Span before = ask.during(ask.second - 1);
  if (ask.run.right.at(ask.second - 1).event == Event::eat) {
    const std::vector<Moment> tests =
        ask.visits(before, [&](int line) { return ask.tests_for_apple(line); });
    for (const Moment test : std::span(tests).last(std::min<std::size_t>(tests.size(), 2)))
      ask.add(test);
  }
  const MaybeMoment move = the_move(ask);
  ask.add(move);
  ask.add(ask.last(before, [&](int line) {
    return ask.mentions_head(line) && !ask.listing.is_test(line) &&
           !ask.anatomy.head.movers.contains(line);
  }));
}

}  // namespace

void suspect_move(Inquiry& ask) {
  if (ask.second == 0) {
    ask.add(ask.author_of(ask.path.front().moment));
    ask.add_line(ask.listing.definition_of(ask.anatomy.head.column.word()));
    return;
  }
  const bool steps = ask.second < std::ssize(ask.path) &&
                     steps_between(ask.path[ask.second - 1].cell, ask.path[ask.second].cell) == 1;
  const Step& before = ask.run.right.at(ask.second - 1);
  if (ask.parting.is_transposed) {
    add_definitions(ask, true);
    ask.keep_at_most(1);
    ask.add_line(ask.anatomy.apples.storing_line);
    add_definitions(ask, false);
  } else if (steps || (before.turn && before.event != Event::eat)) {
    suspect_turn(ask);
  } else {
    suspect_stale_head(ask);
  }
  ask.add(the_move(ask));
  add_definitions(ask, true);
  add_definitions(ask, false);
}

}  // namespace snake::watching

// Lines for a game that ends too soon, too late, or with the wrong number.
#include <algorithm>

#include "check/watch/inquiry.hpp"

namespace snake::watching {
namespace {

/// How likely a test is to be the one meant for that hit.
int likelihood(const Inquiry& ask, int line, Event hit) {
  const Anatomy& anatomy = ask.anatomy;
  const bool ends_others = std::ranges::any_of(anatomy.runs, [&](const Observation& other) {
    const MaybeMoment decision = other.passes() && other.right.last().event == hit
                                     ? anatomy.last_decision(other)
                                     : std::nullopt;
    return decision && other.line_at(*decision) == line;
  });
  const bool has_size = anatomy.size && ask.listing.mentions(line, anatomy.size->word());
  const bool bounds_head = ask.mentions_head(line) &&
                           (ask.listing.mentions(line, "<") || ask.listing.mentions(line, ">"));
  const bool fits = hit == Event::wall ? has_size || bounds_head : ask.mentions_body(line);
  return (ends_others ? 4 : 0) + (fits ? 3 : 0) + (ask.mentions_head(line) ? 2 : 0) +
         (has_size || bounds_head ? 1 : 0) - (ask.mentions_any(line, anatomy.turns.stores) ? 4 : 0);
}

/// The `break` that a test led to. It may have seen the hit, and left the wrong loop.
MaybeMoment break_after(const Inquiry& ask, Moment test) {
  Moment next = test;
  while (next < ask.run.end() && ask.run.line_at(next) == ask.run.line_at(test)) ++next;
  const int line = next < ask.run.end() ? ask.run.line_at(next) : 0;
  const bool breaks = ask.listing.tokens(line).size() <= 2 && ask.listing.mentions(line, "break");
  return breaks ? std::optional(next) : std::nullopt;
}

/// The tests that the head passed in the fatal second, likeliest first.
std::vector<Moment> tests_passed(const Inquiry& ask) {
  const Step& fatal = ask.run.right.last();
  const auto weight = [&](Moment test) {
    return likelihood(ask, ask.run.line_at(test), fatal.event) + (break_after(ask, test) ? 4 : 0);
  };
  const auto is_likely = [&](int line) {
    return ask.listing.is_test(line) && likelihood(ask, line, fatal.event) >= 2;
  };
  const Span span = ask.during(fatal.second - (ask.parting.aims ? 0 : 1));
  std::vector<Moment> tests = ask.visits(span, is_likely);
  if (tests.empty()) tests = ask.visits(ask.seconds(fatal.second - 1, fatal.second), is_likely);
  // Some have no test, and count on an exception when they look the cell up.
  if (tests.empty()) return ask.visits(span, [&](int line) { return ask.mentions_head(line); });
  std::ranges::stable_sort(tests, std::greater(), weight);
  return tests;
}

/// Where the start cell is put into a body, or else where the body is made.
void add_start(Inquiry& ask) {
  for (const Body& body : ask.parting.bodies) {
    const History& history = ask.run.recording.history(body.variable);
    const auto put = std::ranges::find_if(history, [&](const Change& change) {
      return body.cells(ask.run, change.moment).contains(start_cell);
    });
    if (put == history.end() || put->moment > ask.during(0).end) continue;
    if (const int line = ask.run.author_at(put->moment);
        ask.listing.mentions(line, body.variable.word()))
      ask.add_line(line);
  }
  if (ask.parting.body) ask.add_line(ask.listing.definition_of(ask.parting.body->variable.word()));
}

}  // namespace

void suspect_early_stop(Inquiry& ask) {
  const auto is_test = [&](int line) { return ask.listing.is_test(line); };
  const MaybeMoment decision = ask.anatomy.last_decision(ask.run);
  if (!decision) {
    // No test sent it out, so the program has simply run out of lines.
    const std::vector<Moment> tests =
        ask.visits(ask.seconds(std::ssize(ask.path) - 2, std::ssize(ask.path)),
                   [&](int line) { return is_test(line) && !ask.mentions_head(line); });
    std::for_each(tests.rbegin(), tests.rend(), [&](Moment test) { ask.add(test); });
    return;
  }
  ask.add(decision);
  // A test may act on a helper's answer, or on a flag that another has set.
  const int line = ask.run.line_at(*decision);
  const Span before = {ask.ending().first, *decision};
  const std::vector<Visit>& visits = ask.run.recording.visits;
  const bool calls =
      *decision + 1 < ask.run.end() && visits[*decision + 1].depth > visits[*decision].depth;
  const Span helper = calls ? Span{*decision + 1, ask.run.end()} : before;
  if (calls || (*decision > 0 && visits[*decision - 1].depth > visits[*decision].depth)) {
    ask.add(ask.last(helper, [&](int other) { return is_test(other) && other != line; }));
  }
  // One loop may end because another inside it has.
  if (ask.listing.is_loop(line))
    ask.add(
        ask.last(before, [&](int other) { return ask.listing.is_loop(other) && other != line; }));
  const MaybeMoment source = ask.source_of(*decision);
  ask.add(source);
  if (!ask.mentions_head(line)) ask.add(source ? ask.guard_of(source) : ask.last(before, is_test));
  for (const std::string_view token : ask.listing.tokens(line)) {
    const Value* value =
        is_name(token) ? ask.run.recording.value_of(std::string(token), *decision) : nullptr;
    if (value == nullptr || !value->is_container()) continue;
    ask.add_line(ask.listing.definition_of(token));
    ask.add(ask.last({0, *decision}, [&](int other) {
      return ask.listing.mentions(other, token) && !is_test(other);
    }));
  }
}

void suspect_missed_hit(Inquiry& ask) {
  const Step& fatal = ask.run.right.last();
  const bool on_body = fatal.event == Event::body;
  const bool on_start = on_body && fatal.head == start_cell && fatal.length == fatal.second;
  const std::vector<Moment> losses =
      ask.losses(ask.run, ask.seconds(fatal.second - 1, fatal.second), fatal.head);
  const std::vector<Moment> tests = tests_passed(ask);
  if (on_start && ask.parting.wrong_cell) add_start(ask);
  if (on_body && !losses.empty() && !tests.empty() && losses.front() <= tests.front())
    ask.add(ask.author_of(losses.front()));
  ask.keep_at_most(1);
  for (const Moment test : tests) {
    ask.add(test);
    ask.add(break_after(ask, test));
    if (on_start && ask.found.size() >= 2) add_start(ask);
    if (!on_body) ask.add(ask.source_of(test));
  }
  if (on_start) add_start(ask);
}

void suspect_count(Inquiry& ask) {
  const Span whole = {0, ask.run.end()};
  MaybeMoment print = ask.last(whole, [&](int line) { return ask.listing.prints(line); });
  if (!print) print = ask.last(ask.ending(), [](int) { return true; });
  if (!ask.anatomy.clock) return ask.add(print);

  const auto& [variable, ticking_line] = *ask.anatomy.clock;
  const History& counts = ask.run.recording.history(variable);
  const Value* last_count = last_known(counts, ask.run.end());
  const MaybeMoment handing_over = ask.last(ask.ending(), [&](int line) {
    return ask.mentions_clock(line) && ask.listing.mentions(line, "return");
  });
  ask.add(handing_over);
  if (last_count != nullptr && last_count->number == ask.run.trial.expected) ask.add(print);
  // Any other line that sets the clock, in play or at the end.
  for (const auto& [moment, count] : counts) {
    const int line = ask.run.author_at(moment);
    if (moment > ask.during(0).end && line != ticking_line && count.kind == Value::Kind::number &&
        ask.mentions_clock(line))
      ask.add(ask.author_of(moment));
  }
  ask.keep_at_most(2);
  ask.add_line(ask.odd_start_of_clock());
  ask.add(print);
  ask.add(ask.last(whole, [&, wanted = ticking_line](int line) { return line == wanted; }));
  ask.add(ask.anatomy.last_decision(ask.run));
}

}  // namespace snake::watching

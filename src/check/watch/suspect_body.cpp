#include <algorithm>

#include "check/watch/inquiry.hpp"

namespace snake::watching {
namespace {

/// An apple that feeds twice was not removed when it was eaten. Any other was stored wrongly.
void add_apple_lines(Inquiry& ask) {
  const std::vector<Step> meals = ask.run.right.meals();
  const auto meal = std::ranges::find(meals, ask.run.right.at(ask.second).head, &Step::head);
  if (meal == meals.end() || meal->second >= ask.second) {
    ask.add_line(ask.anatomy.apples.storing_line);
    return;
  }
  const Observation& probe = ask.anatomy.runs.front();
  const auto [first, end] = ask.anatomy.span(probe, 1);
  const std::set<int> hungry_lines = probe.recording.lines_between(first, end);
  const std::vector<Moment> eating =
      ask.visits(ask.during(meal->second), [&](int line) { return !hungry_lines.contains(line); });
  if (!eating.empty()) ask.add(eating.front());
}

}  // namespace

void suspect_body(Inquiry& ask) {
  const std::optional<Body>& body = ask.parting.body;
  const Span span = ask.during(ask.second - (body && body->settles_late ? 0 : 1));
  std::set<int> freers;
  for (const Observation& run : ask.anatomy.runs) {
    for (const Moment loss : ask.losses(run, {0, run.end()})) freers.insert(run.author_at(loss));
  }
  const MaybeMoment freeing = ask.last(span, [&](int line) { return freers.contains(line); });
  const MaybeMoment apple_test =
      ask.last(span, [&](int line) { return ask.tests_for_apple(line); });
  const bool eats = ask.run.right.at(ask.second).event == Event::eat;
  const bool is_length = body && body->form == Body::Form::length;
  const std::vector<Moment> writes = ask.visits(
      span, [&](int line) { return ask.mentions_body(line) && !ask.listing.is_test(line); });

  if (is_length && !writes.empty()) ask.add(writes.front());
  if (is_length || (!freers.empty() && eats == freeing.has_value())) {
    const MaybeMoment guard = ask.guard_of(freeing);
    ask.add(guard ? guard : apple_test);
    add_apple_lines(ask);
    // What is written before the test can mislead it.
    if (!writes.empty() && writes.front() < guard.value_or(0)) ask.add(writes.front());
  }
  ask.add(freeing);
  if (freeing) ask.add(ask.source_of(*freeing));
  if (!freeing && freers.empty())
    ask.add(ask.last(span, [&](int line) { return ask.listing.removes(line); }));
  for (const Moment write : writes) {
    if (ask.found.size() < 2) ask.add(write);
  }
  if (ask.run.trial.answer() < ask.run.trial.expected) ask.add(ask.anatomy.last_decision(ask.run));
  ask.add(apple_test);
}

}  // namespace snake::watching

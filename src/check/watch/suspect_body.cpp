#include <algorithm>

#include "check/watch/inquiry.hpp"

namespace snake::watching {
namespace {

/// The visit that took this second's apple out of its store in an earlier one.
MaybeMoment loss_of_apple(const Inquiry& ask) {
  const Cell apple = ask.run.right.at(ask.second).head;
  const std::int64_t offset = ask.anatomy.head.offset;
  const std::vector<std::int64_t> place = {apple.row - offset, apple.column - offset};
  const Observation& probe = ask.anatomy.runs.front();
  const Span earlier = {ask.during(0).end, ask.during(ask.second).first};
  for (const Variable& store : ask.anatomy.apples.stores) {
    const History& history = ask.run.recording.history(store);
    // On a small board a grid looks like a list of cells, so the probe's tells which it is.
    const Value* in_probe = last_known(probe.recording.history(store), probe.end());
    const bool is_grid = in_probe != nullptr && in_probe->item(4, 4) != nullptr;
    const auto sign_in = [&](const Value& apples) -> Value {
      if (!is_grid)
        return {Value::Kind::number, std::ranges::count(apples.items, place, &Value::numbers)};
      const Value* mark = apples.item(place.front(), place.back());
      return mark != nullptr ? *mark : Value();
    };
    const auto loses = [&](const Change& before, const Change& after) {
      return earlier.first < after.moment && after.moment < earlier.end &&
             before.value.is_container() && after.value.is_container() &&
             sign_in(before.value) != sign_in(after.value);
    };
    const auto before = std::ranges::adjacent_find(history, loses);
    if (before != history.end()) return ask.author_of(before[1].moment);
  }
  return std::nullopt;
}

/// An apple that feeds twice was not removed when it was eaten. Any other was lost with another, or
/// stored wrongly.
void add_apple_lines(Inquiry& ask) {
  const std::vector<Step> meals = ask.run.right.meals();
  const auto meal = std::ranges::find(meals, ask.run.right.at(ask.second).head, &Step::head);
  if (meal == meals.end() || meal->second >= ask.second) {
    if (meal != meals.end() && meal->second == ask.second) ask.add(loss_of_apple(ask));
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

/// The lines that are seen to take a cell from the body, in any run.
std::set<int> lines_that_free(const Inquiry& ask) {
  std::set<int> lines;
  for (const Observation& run : ask.anatomy.runs) {
    for (const Moment loss : ask.losses(run, {0, run.end()})) lines.insert(run.author_at(loss));
  }
  return lines;
}

MaybeMoment test_that_skips(const Inquiry& ask, Span span, const std::set<int>& lines) {
  return ask.last(span, [&](int test) {
    return ask.listing.is_test(test) && !ask.listing.is_loop(test) &&
           std::ranges::any_of(lines, [&](int line) { return ask.listing.governs(test, line); });
  });
}

/// Of anything but a turn.
MaybeMoment last_removal(const Inquiry& ask, Span span) {
  return ask.last(span, [&](int line) {
    return ask.listing.removes(line) && !ask.mentions_any(line, ask.anatomy.turns.stores);
  });
}

}  // namespace

void suspect_body(Inquiry& ask) {
  const std::optional<Body>& body = ask.parting.body;
  const Span span = ask.during(ask.second - (body && body->settles_late ? 0 : 1));
  const std::set<int> freers = lines_that_free(ask);
  const MaybeMoment freeing = ask.last(span, [&](int line) { return freers.contains(line); });
  const MaybeMoment apple_test =
      ask.last(span, [&](int line) { return ask.tests_for_apple(line); });
  const bool eats = ask.run.right.at(ask.second).event == Event::eat;
  const bool is_length = body && body->form == Body::Form::length;
  const std::vector<Moment> writes = ask.visits(
      span, [&](int line) { return ask.mentions_body(line) && !ask.listing.is_test(line); });

  if (is_length && !writes.empty()) ask.add(writes.front());
  if (is_length || (!freers.empty() && eats == freeing.has_value())) {
    const MaybeMoment guard = freeing ? ask.guard_of(freeing) : test_that_skips(ask, span, freers);
    ask.add(guard ? guard : apple_test);
    // A flag may carry the apple from one test to the other.
    if (guard && guard != apple_test) ask.add(ask.source_of(*guard));
    add_apple_lines(ask);
    // What is written before the test can mislead it.
    if (!writes.empty() && writes.front() < guard.value_or(0)) ask.add(writes.front());
  }
  ask.add(freeing);
  if (freeing) ask.add(ask.source_of(*freeing));
  if (freers.empty()) ask.add(last_removal(ask, span));
  for (const Moment write : writes) {
    if (ask.found.size() < 2) ask.add(write);
  }
  if (ask.run.trial.answer() < ask.run.trial.expected) ask.add(ask.anatomy.last_decision(ask.run));
  ask.add(apple_test);
}

}  // namespace snake::watching

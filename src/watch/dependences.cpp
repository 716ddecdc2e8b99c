#include "watch/dependences.hpp"

namespace snake::watching {
namespace {

using enum Statement::Kind;

/// The innermost function round a statement, or null. A `try` has no brackets.
const Statement* function_of(const Statement& statement) {
  const Statement* outer = statement.enclosing(block);
  return outer == nullptr || is_among("(", outer->head) ? outer : function_of(*outer);
}

/// Whether the jump, when it runs, passes over the statement.
bool jumps_over(const Statement& leaving, const Statement& skipped) {
  const Statement* left =
      leaving.head.front() == "return" ? function_of(leaving) : leaving.enclosing(loop);
  return leaving.kind == jump && left != nullptr && skipped.is_inside(*left) &&
         leaving.line < skipped.line;
}

/// The next moment at which another statement runs, outside the calls that this one makes.
Moment next_statement(const Dependences& graph, Moment moment) {
  const std::vector<Visit>& visits = graph.run.recording.visits;
  const auto is_within = [&](Moment next) {
    const Statement* other = graph.statement(next);
    return visits[next].depth > visits[moment].depth ||
           (visits[next].depth == visits[moment].depth &&
            (other == nullptr || other == graph.statement(moment)));
  };
  Moment next = moment + 1;
  while (next < visits.size() && is_within(next)) ++next;
  return next;
}

}  // namespace

MaybeMoment Dependences::last(Period period,
                              const std::function<bool(const Statement&)>& test) const {
  const std::vector<Visit>& visits = run.recording.visits;
  MaybeMoment found;
  for (Moment moment = std::min(period.end, run.end()); moment-- > 0;) {
    const Statement* ran = statement(moment);
    if (!found) {
      if (moment < period.first) break;
      if (ran != nullptr && test(*ran)) found = moment;
    } else if (visits[moment].depth <= visits[*found].depth) {
      if (ran != statement(*found) || visits[moment].depth < visits[*found].depth) break;
      found = moment;
    }
  }
  return found;
}

MaybeMoment Dependences::last_visit(Period period, int line) const {
  return last(period, [&](const Statement& ran) { return &ran == listing.at(line); });
}

MaybeMoment Dependences::author(Moment change) const {
  return change < run.end() ? last_visit({0, change}, run.author_at(change)) : std::nullopt;
}

Moment Dependences::unchanged_since(const Place& place, Moment moment) const {
  const History& history = run.recording.history(place.variable);
  const Value* held = run.recording.value_at(place, moment);
  Moment since = moment;
  for (auto change = history.rbegin(); change != history.rend() && held != nullptr; ++change) {
    if (change->moment > moment) continue;
    const Value* earlier = run.recording.value_at(place, change->moment);
    if (earlier == nullptr || *earlier != *held) break;
    since = change->moment;
  }
  return since;
}

MaybeMoment Dependences::guard(Moment moment) const {
  const Statement* guarded = statement(moment);
  const std::vector<Visit>& visits = run.recording.visits;
  for (Moment earlier = moment; guarded != nullptr && earlier-- > 0;) {
    const Statement* test = statement(earlier);
    if (test == nullptr || visits[earlier].depth > visits[moment].depth) continue;
    if (visits[earlier].depth < visits[moment].depth ||
        (test->is_test() && guarded->is_inside(*test)))
      return last_visit({0, earlier + 1}, test->line);
  }
  return std::nullopt;
}

std::vector<const Statement*> Dependences::loops_round(MaybeMoment moment) const {
  std::vector<const Statement*> loops;
  for (; moment; moment = guard(*moment)) {
    for (const Statement* outer = statement(*moment); outer != nullptr; outer = outer->outer) {
      if (outer->kind == loop && std::ranges::count(loops, outer) == 0) loops.push_back(outer);
    }
  }
  return loops;
}

MaybeMoment Dependences::result(Moment moment) const {
  const Period call = {moment + 1, next_statement(*this, moment)};
  const MaybeMoment end = last(
      call, [&](const Statement& ran) { return &ran != statement(moment) && ran.kind != block; });
  const bool gives_value = end && holds(listing.tokens(run.line_at(*end)), "return") &&
                           !has(statement(*end)->text, "return;");
  return gives_value && run.recording.visits[*end].depth == run.recording.visits[moment + 1].depth
             ? end
             : std::nullopt;
}

std::optional<bool> Dependences::outcome(Moment moment) const {
  const Statement* test = statement(moment);
  const Moment next = next_statement(*this, moment);
  const auto is_hidden = [&](const auto& entry) {
    return entry.second <= next && test->line <= entry.first && entry.first <= test->last_line;
  };
  if (test == nullptr || !test->is_test() || test->inner.empty() ||
      test->head.front() == "switch" || std::ranges::any_of(run.recording.passed_over, is_hidden) ||
      (next == run.end() && !run.ended_cleanly()))
    return std::nullopt;
  const std::vector<Visit>& visits = run.recording.visits;
  const Statement* then =
      next < run.end() && visits[next].depth == visits[moment].depth ? statement(next) : nullptr;
  const auto leads_to = [&](const Statement* part) {
    return then != nullptr && (then == part || then->is_inside(*part));
  };
  const auto is_taken = [&](const Statement* part) { return !part->is_else && leads_to(part); };
  if (test->inner.front()->line != test->last_head_line)
    return std::ranges::any_of(test->inner, is_taken);
  // A body on the test's own line shows only by jumping away from the statements that follow.
  const std::vector<const Statement*> later = test->followers();
  if (test->kind == loop || test->inner.back()->kind != jump || test->inner.back()->is_else ||
      later.empty())
    return std::nullopt;
  return std::ranges::none_of(later, leads_to) &&
         !std::ranges::any_of(
             test->inner, [&](const Statement* part) { return part->is_else && leads_to(part); });
}

MaybeMoment Dependences::blocker(const Statement& skipped, Period period) const {
  if (last_visit(period, skipped.line)) return std::nullopt;
  const MaybeMoment nearest = last(period, [&](const Statement& ran) {
    const bool holds_jump = ran.kind == branch && !ran.inner.empty() &&
                            ran.inner.back()->line == ran.line &&
                            jumps_over(*ran.inner.back(), skipped);
    const MaybeMoment visit = holds_jump ? last_visit(period, ran.line) : std::nullopt;
    return (ran.kind == branch && ran.head.front() != "switch" && skipped.is_inside(ran)) ||
           jumps_over(ran, skipped) || (visit && outcome(*visit) == true);
  });
  if (nearest) return nearest;
  // A loop made no round, or its whole function was passed over.
  const Statement* function = function_of(skipped);
  const std::string_view name = function != nullptr && function->head.front() != "("
                                    ? std::ranges::find(function->head, "(")[-1]
                                    : "";
  return last(period, [&](const Statement& ran) {
    return ran.is_test() && ran.head.front() != "switch" &&
           std::ranges::any_of(ran.inner, [&](const Statement* part) {
             return (holds(part->head, name) || skipped.is_inside(*part)) &&
                    !last_visit(period, part->line);
           });
  });
}

}  // namespace snake::watching

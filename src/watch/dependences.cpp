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
      leaving.head.front() == "return" ? function_of(leaving) : loop_left_by(leaving);
  return left != nullptr && skipped.is_inside(*left) && leaving.line < skipped.line;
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

const Statement* loop_left_by(const Statement& leaving) {
  const bool breaks = leaving.head.front() == "break";
  if (!breaks && leaving.head.front() != "continue") return nullptr;
  const Statement* outer = leaving.outer;
  while (outer != nullptr && outer->kind != loop)
    outer = breaks && holds(outer->head, "switch") ? nullptr : outer->outer;
  return outer;
}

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
  const std::vector<Visit>& visits = run.recording.visits;
  if (!end || visits[*end].depth != visits[moment + 1].depth) return std::nullopt;
  const bool returns = listing.mentions(run.line_at(*end), "return");
  return returns && !has(statement(*end)->text, "return;") ? end : std::nullopt;
}

std::optional<bool> Dependences::outcome(Moment moment) const {
  const Statement* test = statement(moment);
  const Moment next = next_statement(*this, moment);
  const auto hides_next = [&](const auto& entry) {
    const Statement* hidden = listing.at(entry.first);
    return entry.second <= next && entry.first >= test->line && hidden != nullptr &&
           hidden->is_inside(test->kind == loop ? *test : *test->outer);
  };
  if (test == nullptr || !test->is_test() || test->inner.empty() || holds(test->head, "switch") ||
      std::ranges::any_of(run.recording.passed_over, hides_next) ||
      (next == run.end() && !run.ended_cleanly()))
    return std::nullopt;
  const std::vector<Visit>& visits = run.recording.visits;
  const Statement* then =
      next < run.end() && visits[next].depth == visits[moment].depth ? statement(next) : nullptr;
  const auto leads_to = [&](const Statement* part) {
    return then != nullptr && (then == part || then->is_inside(*part));
  };
  if (const auto part = std::ranges::find_if(test->inner, leads_to); part != test->inner.end())
    return !(*part)->is_else;
  const Statement& first = *test->inner.front();
  if (first.kind != jump && first.line != test->last_head_line) return false;
  // A body that gets no visit of its own shows only by jumping away from the statements that
  // follow.
  const std::vector<const Statement*> later = test->followers();
  const Statement& end = *test->inner.back();
  if (test->kind == loop || end.kind != jump || end.is_else || later.empty() ||
      later.back()->line == test->last_line)
    return std::nullopt;
  return std::ranges::none_of(later, leads_to);
}

MaybeMoment Dependences::blocker(const Statement& skipped, Period period) const {
  if (last_visit(period, skipped.line)) return std::nullopt;
  const Statement* function = function_of(skipped);
  const bool is_named = function != nullptr && function->head.front() != "(";
  const std::string_view name = is_named ? std::ranges::find(function->head, "(")[-1] : "";
  const auto withholds = [&](const Statement& test) {
    return !holds(test.head, "switch") &&
           std::ranges::any_of(test.inner, [&](const Statement* part) {
             // A jump may get no visit of its own.
             if (jumps_over(*part, skipped))
               return outcome(last_visit(period, test.line).value_or(0)) == !part->is_else;
             return (part == &skipped || skipped.is_inside(*part) || holds(part->head, name)) &&
                    !last_visit(period, part->line);
           });
  };
  const MaybeMoment nearest = last(period, [&](const Statement& ran) {
    return jumps_over(ran, skipped) || (ran.kind == branch && withholds(ran));
  });
  const auto is_its_loop = [&](const Statement& ran) { return ran.kind == loop && withholds(ran); };
  return nearest ? nearest : last(period, is_its_loop);
}

}  // namespace snake::watching

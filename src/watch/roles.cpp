#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// The share of the seconds in which a clock must tick, and a line must run to be steady.
constexpr std::int64_t ticking_percent = 70;
constexpr int steady_percent = 80;

/// The moments within a period at which a number went up by `step`.
std::vector<Moment> ticks_of(const History& history, Period period, std::int64_t step = 1) {
  std::vector<Moment> ticks;
  for (const auto& [moment, value] : history) {
    const Value* before =
        period.first < moment && moment <= period.end ? last_known(history, moment - 1) : nullptr;
    if (before != nullptr && value == Value{Value::Kind::number, before->number + step})
      ticks.push_back(moment);
  }
  return ticks;
}

}  // namespace

Roles::Roles(const Observations& observed, const Listing& source, Head found)
    : runs(observed), listing(source), head(std::move(found)) {
  for (const Observation& run : runs) paths_.push_back(head.walk(run));
  clock = find_clock();
  learn_routine();

  // A round of the loop without a move is a stay, unless a run that passes has one too.
  std::vector<Walk> staying;
  for (const Observation& run : runs) {
    staying.push_back(with_stays(run));
    if (run.passes() && staying.back().size() > path(run).size()) return;
  }
  paths_ = staying;
}

std::optional<Variable> Roles::find_clock() const {
  std::optional<Variable> best;
  std::int64_t most_ticks = 0;
  for (const auto& [variable, history] : runs.winding_probe().recording.variables) {
    if (variable == head.row || variable == head.column || has(variable.name, "[")) continue;
    std::int64_t seconds = 0;
    std::int64_t ticks = 0;
    for (const Observation& run : runs) {
      const History& past = run.recording.history(variable);
      // A length goes up in each second too, and down again.
      for (std::int64_t second = 1; second + 1 < std::ssize(path(run)); ++second, ++seconds)
        ticks += static_cast<int>(!ticks_of(past, period(run, second)).empty() &&
                                  ticks_of(past, period(run, second), -1).empty());
    }
    if (ticks > most_ticks && 100 * ticks >= ticking_percent * seconds)
      std::tie(best, most_ticks) = std::pair(variable, ticks);
  }
  return best;
}

Period Roles::period(const Observation& run, std::int64_t second) const {
  const Walk& walk = path(run);
  const auto moment = [&](std::int64_t at) {
    return at < std::ssize(walk) ? walk[std::max<std::int64_t>(at, 0)].moment : run.end();
  };
  return {moment(second), moment(second + 1)};
}

Walk Roles::with_stays(const Observation& run) const {
  const Walk& walk = path(run);
  Walk staying = {walk.front()};
  for (std::int64_t second = 1; second < std::ssize(walk); ++second) {
    staying.push_back(walk[second]);
    // A walk is not followed past a jump, so later rounds may well have moved it.
    if (!clock || steps_between(walk[second - 1].cell, walk[second].cell) != 1) continue;
    // A round of the loop runs the line that made the last move, and ticks. The next step's own
    // round is no stay.
    const auto [first, end] = period(run, second);
    const std::vector<Moment> ticks = ticks_of(run.recording.history(*clock), {first, end});
    const int mover = run.author_at(first);
    std::vector<Moment> rounds;
    for (Moment moment = first + 1; moment < end && rounds.size() < ticks.size(); ++moment) {
      if (run.line_at(moment) == mover && ticks[rounds.size()] <= moment)
        rounds.push_back(moment + 1);
    }
    if (end < run.end() && rounds.size() == ticks.size() && !rounds.empty()) rounds.pop_back();
    for (const Moment round : rounds)
      staying.push_back({std::min(round, run.end() - 1), walk[second].cell});
  }
  return staying;
}

void Roles::learn_routine() {
  std::map<int, int> seconds_with;
  int seconds = 0;
  for (const Observation& run : runs) {
    const Walk& walk = path(run);
    for (std::int64_t second = 1; second + 1 < std::ssize(walk); ++second, ++seconds) {
      const auto [first, end] = period(run, second);
      for (const int line : run.recording.lines_between(first, end)) ++seconds_with[line];
      for (Moment moment = first; moment < end; ++moment)
        usual_branches.emplace(run.line_at(moment), run.line_at(moment + 1));
    }
  }
  for (const auto& [line, count] : seconds_with) {
    if (100 * count >= steady_percent * seconds) steady_lines.insert(line);
  }
}

std::optional<Moment> Roles::last_decision(const Observation& run) const {
  const auto [first, end] = period(run, std::ssize(path(run)) - 1);
  std::optional<Moment> decision;
  for (Moment moment = first; moment < end; ++moment) {
    const int line = run.line_at(moment);
    const int next = moment + 1 < end ? run.line_at(moment + 1) : -1;
    // Only a way out of the routine that never leads back to it ends the game.
    if (decision && line != run.line_at(*decision) && steady_lines.contains(line) &&
        listing.at(line) != nullptr && listing.at(line)->kind != Statement::Kind::jump &&
        run.recording.visits[moment].depth >= run.recording.visits[*decision].depth)
      decision.reset();
    if (decision || line == next || usual_branches.contains({line, next})) continue;
    // Back from a helper, the test is the line that called it.
    const int test = listing.is_test(line) || next < 0 ? line : run.author_at(moment + 1);
    for (Moment visit = moment + 1; visit-- > first && listing.is_test(test) && !decision;) {
      if (run.line_at(visit) == test && (visit == first || run.line_at(visit - 1) != test))
        decision = visit;
    }
  }
  return decision;
}

std::vector<Moment> Roles::loops_run_out(const Observation& run) const {
  const Dependences graph = {run, listing};
  const Walk& walk = path(run);
  std::vector<Moment> ends;
  for (const Statement* loop : graph.loops_round(graph.author(walk.back().moment))) {
    const MaybeMoment end = graph.last_visit(period(run, std::ssize(walk) - 1), loop->line);
    if (!end && !last_decision(run)) continue;  // A debugger may not stop on it.
    if (!end || graph.outcome(*end) != false || head.is_on(listing, loop->line)) return {};
    // A flag, or the answer of a function, may tell of a hit.
    const auto is_flag = [&](const Read& read) {
      const int author = run.author_at(graph.unchanged_since(read.place, *end));
      return read.value.kind == Value::Kind::flag ||
             (head.is_on(listing, author) && listing.is_test(author));
    };
    if (graph.result(*end) || std::ranges::any_of(reads_at(*end, run.recording, listing), is_flag))
      return {};
    ends.push_back(*end);
  }
  // A test that came before may have seen a hit, and set a flag.
  if (!ends.empty() && last_decision(run).value_or(run.end()) < ends.front()) return {};
  return ends;
}

}  // namespace snake::watching

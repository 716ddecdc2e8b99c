// The lines that run in an ordinary second, and the tests that lead away from them.
#include "watch/roles.hpp"

namespace snake::watching {
namespace {

/// A line is steady if it runs in this share of the seconds.
constexpr int steady_percent = 80;

}  // namespace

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
  return ends.empty() || last_decision(run).value_or(run.end()) < ends.front()
             ? std::vector<Moment>()
             : ends;
}

}  // namespace snake::watching

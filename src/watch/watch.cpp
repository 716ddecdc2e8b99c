#include "watch/watch.hpp"

#include "watch/line_search.hpp"

namespace snake {
namespace watching {
namespace {

/// A head that makes more steps than this after the first difference is not stuck in a small loop.
constexpr std::int64_t most_steps_of_a_hang = 3;

/// Notes what the runs show, and returns the lines behind it.
Suspects interpret(const Observations& runs, const Listing& listing, const Known& known, Seen& seen,
                   Steps& steps) {
  const Observation& run = runs.failing();
  Suspects suspects = run.hit_limit() ? spinning_lines(run, listing) : Suspects();
  Suspects more;
  if (const std::optional<Head> head = find_head(runs, listing)) {
    const Roles roles(runs, listing, *head);
    if (const std::optional<Difference> difference = find_difference(roles)) {
      seen.account = account_of(*difference, roles);
      seen.watched = difference->watched;
      steps.seconds.clear();
      for (const Sighting& sighting : roles.path(run)) steps.seconds.push_back(sighting.moment);
      steps.seconds.front() = 0;
      steps.opening =
          steps.seconds[std::min<std::size_t>(seen.watched->second, steps.seconds.size() - 1)];
      // A snake that runs on for ever repeats every line of its loop.
      if (std::ssize(roles.path(run)) > difference->watched.second + most_steps_of_a_hang)
        suspects.clear();
      more = suspects_of(*difference, roles);
    }
  }
  if (!suspects.empty()) {
    seen.spinning_line = suspects.front().line;
  } else if (!seen.watched && run.ended_cleanly() && run.crash_line == 0 &&
             !known.has_named_mistake) {
    suspects = last_test(run, listing);
    if (!suspects.empty()) seen.last_test_line = suspects.front().line;
  }
  suspects.insert(suspects.begin() + (suspects.empty() ? 0 : 1), more.begin(), more.end());
  return suspects;
}

/// The last time that the line ran, if it is still followed then.
Suspect last_visit_to(int line, const Observation& run) {
  if (run.recording.passed_over.contains(line) || run.ended_cleanly()) return {line};
  for (Moment moment = run.end(); moment-- > 0;) {
    if (run.line_at(moment) == line) return {line, moment};
  }
  return {line};
}

Seen read_observations(const Observations& runs, const SourceCode& source, const Known& known) {
  const Listing listing(source);
  const Observation& run = runs.failing();
  Seen seen;
  Steps steps = {source, run.recording};
  Suspects suspects = interpret(runs, listing, known, seen, steps);
  seen.steps = std::make_shared<Steps>(std::move(steps));
  if (known.crash_line) {
    const bool differed_earlier = seen.watched &&
                                  seen.watched->kind != Watched::Kind::stops_early &&
                                  seen.watched->kind != Watched::Kind::prints_wrong;
    if (!differed_earlier && !known.ended_cleanly) suspects.clear();
    suspects.insert(suspects.begin() + (differed_earlier && !suspects.empty() ? 1 : 0),
                    last_visit_to(*known.crash_line, run));
  }
  for (const auto& [line, moment] : suspects) {
    seen.lines.emplace_back(
        line, moment ? describe_values(listing.tokens(line), run.recording, *moment) : "");
  }
  return seen;
}

}  // namespace
}  // namespace watching

Seen read_runs(const std::vector<WatchedRun>& runs, const SourceCode& source, const Known& known) {
  if (!runs.empty()) {
    const watching::Observations observed(runs);
    if (observed.failing().end() > 0) return watching::read_observations(observed, source, known);
  }
  return {.lines = {{known.crash_line.value_or(0), ""}}};
}

}  // namespace snake

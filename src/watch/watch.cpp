#include "watch/watch.hpp"

#include <cassert>

#include "watch/line_walk.hpp"

namespace snake {
namespace {

using namespace watching;

/// The lines that printed, but for those that gave an answer, unless there are no others.
std::vector<int> stray_prints(const Observations& runs, const Listing& listing,
                              bool answer_comes_first) {
  std::vector<int> strays;
  std::vector<int> answers;
  for (const Observation& run : runs) {
    std::vector<int> prints;
    for (const Visit& visit : run.recording.visits) {
      if (listing.prints(visit.line)) prints.push_back(visit.line);
    }
    if (prints.empty() || !run.ended_cleanly()) continue;
    answers.push_back(answer_comes_first ? prints.front() : prints.back());
    std::ranges::remove_copy(prints, std::back_inserter(strays), answers.back());
  }
  return strays.empty() ? answers : strays;
}

/// Notes the program's own game, if it was followed, and starts the walk where that goes wrong.
void follow_snake(const Roles& roles, const Known& known, LineWalk& walk, Seen& seen,
                  Steps& steps) {
  const std::optional<Difference> difference = find_difference(roles);
  if (!difference) return;
  const Walk& path = roles.path(roles.runs.failing());
  const Watched& watched = seen.watched.emplace(difference->watched);
  seen.account = account_of(*difference, roles);
  for (const Sighting& sighting : std::span(path).subspan(1))
    steps.seconds.push_back(sighting.moment);
  steps.opening = steps.seconds[std::min<std::size_t>(watched.second, path.size() - 1)];

  const bool ends_there =
      watched.kind == Watched::Kind::stops_early || watched.kind == Watched::Kind::prints_wrong;
  if (ends_there && !known.ended_cleanly) return;
  seen.knows_of_the_hit = start_at(*difference, roles, walk);
}

}  // namespace

Seen read_runs(const std::vector<WatchedRun>& texts, const SourceCode& source, const Known& known) {
  assert(texts.empty() || texts.front().game == probes().winding);
  Seen seen;
  if (texts.empty()) return seen;
  Observations runs(texts);
  const Observation& run = runs.failing();
  if (run.end() == 0) return seen;
  const Listing listing(source);
  if (known.prints_too_much)
    seen.stray_prints = stray_prints(runs, listing, known.answer_comes_first);
  if (known.logic_passes) return seen;

  Steps steps = {source, run.recording};
  LineWalk walk(run, listing);
  if (const std::optional<Lead> misreading = find_misreading(runs, listing)) {
    seen.account = misreading->reason;
    walk.show_line(misreading->line, say("line.reads_early"));
  } else if (!known.varies) {
    split_flat_cells(runs);
    if (const std::optional<Head> head = find_head(runs, listing))
      follow_snake(Roles(runs, listing, *head), known, walk, seen, steps);
  }
  // A crash comes second to a difference that led to it, but a misuse of memory is a cause itself.
  LineWalk after(run, listing);
  if (known.crash_line > 0) start_at_crash(known.crash_line, after);
  if (run.hit_limit()) start_at_hang(after);
  seen.lines = walk.finish();
  if (known.ended_cleanly && seen.lines.empty() && known.crash_line == 0 && !known.varies)
    start_at_print(after);
  const std::vector<Lead> more = after.finish();
  const int place = seen.lines.empty() || known.ended_cleanly ? 0 : 1;
  if (!more.empty()) seen.lines.insert(seen.lines.begin() + place, more.front());
  seen.lines.insert(seen.lines.end(), more.begin(), more.end());
  seen.steps = std::make_shared<Steps>(std::move(steps));
  return seen;
}

}  // namespace snake

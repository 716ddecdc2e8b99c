#include <algorithm>

#include "check/shrinker.hpp"
#include "check/stages.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

/// The smallest game that fails as `first` does.
Trial smallest_like(const Trial& first, const Trials& trials) {
  const Trial* smallest = &first;
  for (const Trial& trial : trials) {
    if (trial.fails_like(first) && reading_size(trial.game) < reading_size(smallest->game)) {
      smallest = &trial;
    }
  }
  return *smallest;
}

}  // namespace

void shrink(const Lab& lab, Evidence& evidence) {
  const auto found = std::ranges::find_if(evidence.past_habits, &Trial::logic_fails);
  if (found == evidence.past_habits.end()) return;
  const Trial first = *found;
  if (!lab.plan().own_games.empty()) {
    evidence.logic_failure = first;
    return;
  }

  const auto fails_alike = [&](const Trial& trial) { return trial.fails_like(first); };
  const auto [small, cut_short] = shrink_game(lab, smallest_like(first, evidence.past_habits),
                                              fails_alike, evidence.past_habits);
  if (cut_short) evidence.notes.push_back(say("check.cut_short"));

  // What is shown must fail in a fresh process, under the judge's own limits.
  const Trial& judged = *evidence.failure();
  Lab patient = lab;
  patient.request.seconds.reset();
  const bool is_settled = small.game == judged.game && evidence.habits.empty() &&
                          small.went_like(judged) && judged.hit_limit();
  const Trial again = is_settled ? judged : patient.repeat(small);
  if (again.fails_like(small)) {
    evidence.logic_failure = again;
    return;
  }
  evidence.varies = small.reply.ending != Verdict::time_limit;
  evidence.logic_failure = first;
}

}  // namespace snake

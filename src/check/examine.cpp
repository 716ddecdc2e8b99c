#include "check/conclusion.hpp"
#include "check/experiments.hpp"
#include "check/habits.hpp"
#include "check/judge.hpp"
#include "check/naming.hpp"
#include "check/shrinker.hpp"
#include "check/watch.hpp"

namespace snake {

Findings examine(const Subject& subject, const Plan& plan) {
  using namespace stages;
  using Stage = void (*)(Lab&, Evidence&);
  if (subject.build().errors) return explain_compile_error(subject);
  const bool is_own = !plan.own_games.empty();
  const Stage judge = is_own ? judge_own_games : judge_suite;
  std::vector<Stage> if_accepted = {judge_samples, sanitize, find_unset_variable};
  std::vector<Stage> if_failed = {
      judge_samples, find_file_habit, find_rewritten_habit, find_line_end_habit, survey_suite,
      shrink,        find_set_order,  name_mistakes,        find_unset_variable, watch,
      experiment};
  if (is_own) {
    if_accepted = {sanitize, find_unset_variable};
    if_failed = {find_file_habit, find_rewritten_habit, survey_failing_game,
                 find_set_order,  find_unset_variable,  watch};
  }
  const auto follow = [&](Lab lab) {
    Evidence evidence;
    judge(lab, evidence);
    const bool failed = evidence.verdict != Verdict::accepted;
    for (const Stage stage : failed ? if_failed : if_accepted) {
      if (failed && plan.found) plan.found(conclude(evidence, subject));
      stage(lab, evidence);
    }
    evidence.is_complete = true;
    return conclude(evidence, subject);
  };
  try {
    return follow(Lab(subject, plan, !is_own));
  } catch (const UnfaithfulReuse&) {
    return follow(Lab(subject, plan, false));
  }
}

}  // namespace snake

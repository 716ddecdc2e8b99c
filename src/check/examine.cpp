#include "check/examine.hpp"

#include "check/stages.hpp"

namespace snake {
namespace {

struct Stages {
  Stage judge;
  std::vector<Stage> if_accepted;
  std::vector<Stage> if_failed;
};

Findings follow(const Stages& stages, Lab lab) {
  const Subject& as_saved = lab.subject();
  Evidence evidence;
  stages.judge(lab, evidence);
  const bool failed = evidence.verdict != Verdict::accepted;
  for (const Stage stage : failed ? stages.if_failed : stages.if_accepted) {
    if (failed && lab.plan().found) lab.plan().found(conclude(evidence, as_saved));
    stage(lab, evidence);
  }
  evidence.is_complete = true;
  return conclude(evidence, as_saved);
}

}  // namespace

Findings examine(const Subject& subject, const Plan& plan) {
  if (subject.build().errors) return explain_compile_error(subject);
  const Stages on_own_games = {judge_own_games,
                               {sanitize_own_games, find_unset_variable},
                               {find_file_habit, find_rewritten_habit, survey_failing_game,
                                find_set_order, find_unset_variable, watch}};
  const Stages on_suite = {
      judge_suite,
      {judge_samples, sanitize_edge_games, find_unset_variable},
      {judge_samples, find_file_habit, find_rewritten_habit, find_line_end_habit, survey_suite,
       shrink, find_set_order, name, find_unset_variable, watch, experiment}};
  if (!plan.own_games.empty()) return follow(on_own_games, Lab(subject, plan, false));
  try {
    return follow(on_suite, Lab(subject, plan, true));
  } catch (const UnfaithfulReuse&) {
    return follow(on_suite, Lab(subject, plan, false));
  }
}

}  // namespace snake

#include "check/ending.hpp"
#include "check/stages.hpp"

namespace snake {
namespace {

/// The crash with its line. C and C++ give none unless sanitized, and may not even crash.
std::optional<Crash> located_crash(const Lab& lab, const Trial& failure, bool is_explained) {
  const std::optional<Crash>& crash = failure.reply.crash;
  if (failure.hit_limit() || (crash ? crash->line > 0 : is_explained)) return crash;
  Subject::Form sanitized = lab.subject().sanitized();
  if (!sanitized) return crash;
  const std::optional<Crash> found = lab.with(std::move(sanitized)).run(failure.game).reply.crash;
  return found && found->line > 0 ? found : crash;
}

}  // namespace

void watch(const Lab& lab, Evidence& evidence) {
  if (evidence.varies) evidence.notes.push_back(say("check.varies"));
  if (!evidence.logic_failure && !evidence.varies) return;
  const Trial& failure = *evidence.failure();
  Lab patient = lab.fresh();
  patient.request.seconds.reset();
  if (failure.reply.limit) evidence.causes.push_back(sentence_for(*failure.reply.limit));
  if (failure.misspells_answer())
    evidence.causes.push_back(say("check.misspelt", failure.expected));
  if (const std::optional<Crash> crash = located_crash(patient, failure, !evidence.logic.empty())) {
    evidence.causes.push_back(sentence_for(*crash, lab.subject()));
    evidence.point_at(lab.subject(), crash->line);
  }
  if (evidence.causes.empty() && evidence.logic.empty() && !evidence.varies) {
    evidence.notes.push_back(say("check.unknown"));
  }
}

}  // namespace snake

#include <algorithm>

#include "check/ending.hpp"
#include "check/stages.hpp"
#include "check/watch/account.hpp"
#include "check/watch/suspects.hpp"

namespace snake {
namespace {

using namespace watching;

/// Of CPU time, for each watched run. One that hangs has shown all that it will in much less.
constexpr double watch_seconds = 8;
constexpr double watch_seconds_if_hung = 2;

/// The crash with its line. C and C++ give none unless sanitized, and may not even crash.
std::optional<Crash> located_crash(const Lab& lab, const Trial& failure, bool is_explained) {
  const std::optional<Crash>& crash = failure.reply.crash;
  if (failure.hit_limit() || (crash ? crash->line > 0 : is_explained)) return crash;
  Subject::Form sanitized = lab.subject().sanitized();
  if (!sanitized) return crash;
  const std::optional<Crash> found = lab.with(std::move(sanitized)).run(failure.game).reply.crash;
  return found && found->line > 0 ? found : crash;
}

/// The probes and the failing game, or none if it cannot be watched, or fails otherwise when it is.
Observations observe(const Lab& lab, const Trial& failure, Evidence& evidence) {
  if (const std::string debugger = lab.subject().missing_debugger(); !debugger.empty()) {
    evidence.notes.push_back(say("watch.needs_debugger", debugger));
    return {};
  }
  Subject::Form form = lab.subject().watched();
  if (!form) return {};
  if (is_too_long_to_watch(failure.game)) {
    evidence.notes.push_back(say("watch.too_long"));
    return {};
  }
  Lab watcher = lab.with(std::move(form));
  watcher.request.seconds = std::ranges::any_of(evidence.past_habits, &Trial::hit_limit)
                                ? watch_seconds_if_hung
                                : watch_seconds;
  Observations runs;
  try {
    runs = observe_with_probes(watcher, failure.game);
  } catch (const Failure&) {
    return {};  // Trouble with a debugger must not cost the verdict.
  }
  const Trial& watched = runs.back().trial;
  const bool is_alike = failure.hit_limit() ? watched.hit_limit() : watched.went_like(failure);
  return is_alike && runs.back().end() > 0 ? std::move(runs) : Observations();
}

/// Says what the runs show, and returns the lines behind it.
Suspects interpret(const Observations& runs, const Listing& listing, Evidence& evidence) {
  const Observation& run = runs.back();
  Suspects suspects = run.trial.hit_limit() ? spinning_lines(run, listing) : Suspects();
  const std::optional<Head> head = find_head(runs, listing);
  std::optional<Parting> parting;
  if (head) {
    const Anatomy anatomy(runs, listing, *head);
    parting = find_parting(anatomy);
    if (parting) {
      evidence.causes.push_back(account_of(*parting, anatomy));
      evidence.watched = parting->watched;
      evidence.watched->bears_out_name =
          evidence.logic.empty() || bears_out(parting->watched, run.trial.game, evidence.logic);
      // A snake that runs on for ever repeats every line of its loop.
      if (std::ssize(anatomy.path(run)) > parting->watched.second + 3) suspects.clear();
      const Suspects more = suspects_of(*parting, anatomy);
      if (!suspects.empty()) evidence.causes.push_back(say("watch.spins", suspects.front().line));
      suspects.insert(suspects.begin() + (suspects.empty() ? 0 : 1), more.begin(), more.end());
      return suspects;
    }
  }
  if (!suspects.empty()) {
    evidence.causes.push_back(say("watch.spins", suspects.front().line));
  } else if (run.trial.reply.ending == Verdict::accepted && !run.trial.reply.crash &&
             evidence.logic.empty()) {
    suspects = last_test(run, listing);
    if (!suspects.empty()) evidence.notes.push_back(say("watch.last_test", suspects.front().line));
  }
  return suspects;
}

/// The last time that the line ran, if it is still followed then.
Suspect last_visit_to(int line, const Observations& runs) {
  if (runs.empty() || runs.back().recording.passed_over.contains(line) ||
      runs.back().trial.reply.ending == Verdict::accepted)
    return {line};
  for (Moment moment = runs.back().end(); moment-- > 0;) {
    if (runs.back().line_at(moment) == line) return {line, moment};
  }
  return {line};
}

}  // namespace

void watch(const Lab& lab, Evidence& evidence) {
  if (evidence.varies) evidence.notes.push_back(say("check.varies"));
  if (!evidence.logic_failure && !evidence.varies) return;
  const Subject& subject = lab.subject();
  const Trial& failure = *evidence.failure();
  Lab patient = lab.fresh();
  patient.request.seconds.reset();
  auto located = patient.meanwhile([&, is_named = !evidence.logic.empty()] {
    return located_crash(patient, failure, is_named);
  });

  const Listing listing(subject.source(), subject.file_name());
  const Observations runs = evidence.varies ? Observations() : observe(patient, failure, evidence);
  if (failure.misspells_answer())
    evidence.causes.push_back(say("check.misspelt", failure.expected));
  Suspects suspects = runs.empty() ? Suspects() : interpret(runs, listing, evidence);
  if (const std::optional<Crash> crash = located.get()) {
    const Text sentence = sentence_for(*crash, subject);
    evidence.causes.push_back(failure.reply.crash ? sentence : say("ending.sanitized", sentence));
    const bool parted_earlier = evidence.watched &&
                                evidence.watched->kind != Watched::Kind::stops_early &&
                                evidence.watched->kind != Watched::Kind::prints_wrong;
    if (!parted_earlier && failure.reply.ending != Verdict::accepted) suspects.clear();
    suspects.insert(suspects.begin() + (parted_earlier && !suspects.empty() ? 1 : 0),
                    last_visit_to(crash->line, runs));
  }
  if (failure.reply.limit) evidence.causes.push_back(sentence_for(*failure.reply.limit));

  for (const auto& [line, moment] : suspects) {
    evidence.point_at(
        subject, line,
        moment ? as_text(listing.values_used(runs.back().recording, *moment)) : Text());
  }
  if (evidence.causes.empty() && evidence.lines.empty() && evidence.logic.empty() &&
      !evidence.varies && lab.plan().own_games.empty()) {
    evidence.notes.push_back(say("check.unknown"));
  }
}

}  // namespace snake

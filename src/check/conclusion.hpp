// The one place that decides what is said of a program that ran.
#pragma once

#include <cmath>
#include <sstream>

#include "check/compile_error.hpp"

namespace snake::stages {

/// Which limit, and how much was used.
inline Text sentence_for(const LimitHit& limit) {
  // What was used is rounded up, so that it never reads as within the limit.
  const auto words = [&](Key key, double unit, double steps) {
    const auto text = [](double number) { return (std::ostringstream() << number).str(); };
    return say(key, text(limit.allowed / unit), text(std::ceil(limit.used / unit * steps) / steps));
  };
  using enum LimitHit::Kind;
  if (limit.kind == cpu_time) return words("ending.cpu_time", 1, 100);
  if (limit.kind == clock_time) return words("ending.clock_time", 1, 100);
  if (limit.kind == output) return words("ending.output", 1 << 10, 1);
  if (limit.kind == processes) return words("ending.processes", 1, 1);
  return words(limit.used > 0 ? Key("ending.memory") : Key("ending.refused_memory"), 1 << 20, 1);
}

/// The words of C++'s library and its sanitizer are written for those who made them.
inline Text cause_of(const Crash& crash) {
  if (has(crash.cause, "without returning a value")) return say("line.no_return");
  if (!crash.cause.starts_with("Assertion '")) return as_text(crash.cause);
  if (has(crash.cause, "empty()")) return say("line.took_from_empty");
  return has(crash.cause, "< this->size()") ? say("line.past_the_end") : as_text(crash.cause);
}

/// The line and the cause, or else all that is known.
inline Text sentence_for(const Crash& crash, const Subject& subject) {
  if (crash.line > 0)
    return say("ending.crash", subject.source().name, crash.line, cause_of(crash));
  if (crash.signal != 0) return say("ending.signalled", crash.signal, crash.cause);
  if (subject.build().lacks_main) return say("refusal.no_main");
  return say("ending.exit_code", crash.exit_code);
}

/// Whether a program with these mistakes would have been seen to do the same.
inline bool bears_out(const Watched& watched, const Game& game, const Mistakes& mistakes) {
  const Variant variant = variant_of(game, mistakes);
  const Playthrough named = play(variant.game, variant.quirks, variant.last_second);
  const std::int64_t end = named.last().second;
  for (std::int64_t second = 0; second <= end && second < std::ssize(watched.path); ++second) {
    if (watched.path[second] != named.at(second).head) return false;
  }
  const std::int64_t due = play(Draft::of(game)).last().second;
  if (watched.kind == Watched::Kind::stops_early) return end < due;
  if (watched.kind == Watched::Kind::plays_on) return end > due;
  return watched.kind == Watched::Kind::prints_wrong ? end == due : end >= watched.second;
}

inline void tell_habits(const Evidence& evidence, const SourceCode& source, Findings& findings) {
  const Trials& trials = evidence.past_habits;
  if (const std::optional<Rewrite>& rewrite = evidence.rewrite) {
    findings.causes.push_back(say(rewrite->cause, rewrite->line));
    point_at(findings, source, rewrite->line, say("line.unsynchronised"));
  }
  if (evidence.reads_file) findings.habits.push_back(find_mistake("reads-file"));
  point_at(findings, source, evidence.file_line, say("line.names_file"));
  // While the logic fails, one print is enough to show.
  for (const int line : evidence.seen.stray_prints) {
    if (findings.lines.empty() || !evidence.logic_failure)
      point_at(findings, source, line, say("line.prints"));
  }
  const bool traces = evidence.varies && evidence.shown().numbers().size() > 1;
  // A name shows that the numbers are answers, though none may be the right one.
  if (evidence.buries_answer || traces ||
      (!evidence.logic.empty() && std::ranges::any_of(trials, &Trial::has_extra_output)))
    findings.habits.push_back(find_mistake("extra-output"));
  findings.logic_passes =
      evidence.has_habit() && !trials.empty() && std::ranges::none_of(trials, &Trial::logic_fails);

  std::vector<Text>& notes = findings.notes;
  if (evidence.line_ends != LineEnds())
    notes.push_back(evidence.line_ends.crlf ? say("habit.crlf") : say("habit.no_last_newline"));
  if (evidence.games_untried > 0) notes.push_back(say("check.untried", evidence.games_untried));
  if (findings.logic_passes) notes.push_back(say("habit.logic_passes", trials.size()));
  if (evidence.has_habit() && evidence.logic_failure) notes.push_back(say("habit.logic_fails"));
}

inline void tell_luck(const Evidence& evidence, const Subject& subject, Findings& findings) {
  if (evidence.depends_on_set_order) {
    findings.causes.push_back(say("check.set_order"));
    point_at(findings, subject.source(), subject.build().risks.set_line.value_or(0),
             say("line.makes_set"));
  }
  if (evidence.unset_variable) {
    const auto& [name, line, value] = *evidence.unset_variable;
    findings.notes.push_back(say("check.unset", name, line, value));
    point_at(findings, subject.source(), line, say("line.unset", name));
  }
}

inline Text reason_for(const Gain& gain) {
  const Edit& edit = gain.edit;
  const Text effect =
      gain.passes_suite ? say("line.all_pass") : say("line.some_pass", gain.mended, gain.tried);
  if (edit.kind == Edit::Kind::removal) return say("line.if_removed", effect);
  if (edit.kind == Edit::Kind::move) return say("line.if_moved", edit.detail, effect);
  const std::string part = edit.detail.substr(edit.detail.find_first_not_of(" \t\n"));
  return say("line.if_changed", has(part, "][") ? '[' + part + ']' : part, effect);
}

/// The lines whose edits helped most, and then those that watching points to.
inline void tell_lines(const Evidence& evidence, const SourceCode& source, Findings& findings) {
  std::vector<Lead> leads;
  for (const Gain& gain : evidence.gains) {
    if (gain.mended < evidence.gains.front().mended) break;
    leads.push_back({gain.edit.line, reason_for(gain)});
  }
  // With a mend, one line of watching's is enough. Without, its best comes second.
  const std::vector<Lead>& seen = evidence.seen.lines;
  const bool goes_second = !evidence.mend && !leads.empty();
  if (!seen.empty()) leads.insert(goes_second ? leads.begin() + 1 : leads.end(), seen.front());
  if (!evidence.mend) leads.insert(leads.end(), seen.begin(), seen.end());
  for (const Lead& lead : leads) point_at(findings, source, lead.line, lead.reason);
  if (evidence.crash) point_at(findings, source, evidence.crash->line, say("line.crashes"));
}

/// It has no word for reading, and its output never changes.
inline bool ignores_input(const Evidence& evidence, const SourceCode& source) {
  const Trial& failure = evidence.shown();
  const auto reads = [](std::string_view token) {
    return has_any(token, {"input", "stdin", "scan", "Scan", "cin", "read", "Read", "open", "get"});
  };
  return std::ranges::none_of(source.tokens(), reads) && failure.answer() &&
         evidence.past_habits.size() > 1 &&
         std::ranges::all_of(evidence.past_habits,
                             [&](const Trial& trial) { return trial.went_like(failure); });
}

inline void tell_failure(const Evidence& evidence, const Subject& subject, Findings& findings) {
  const Trial& failure = evidence.shown();
  std::vector<Text>& causes = findings.causes;
  if (failure.misspells_answer()) causes.push_back(say("check.misspelt", failure.expected));
  if (!evidence.seen.account.english.empty()) causes.push_back(evidence.seen.account);
  if (const int line = fence_line(subject.source())) causes.push_back(say("refusal.fence", line));
  if (evidence.crash) {
    const Text sentence = sentence_for(*evidence.crash, subject);
    causes.push_back(failure.reply.crash ? sentence : say("ending.sanitized", sentence));
  }
  if (failure.reply.limit) causes.push_back(sentence_for(*failure.reply.limit));
  tell_lines(evidence, subject.source(), findings);

  std::vector<Text>& notes = findings.notes;
  if (evidence.shrinking_was_cut_short) notes.push_back(say("check.cut_short"));
  if (const std::optional<Game>& game = evidence.also_crashes_on) {
    notes.push_back(say("check.also_crashes", game->size(), game->apples().size(),
                        game->turns().size(), game->turns().back().second));
  }
  // Misuse of memory, where it was found, is cause enough.
  if (evidence.varies && !evidence.crash) notes.push_back(say("check.varies"));
  if (evidence.why_not_watched) notes.push_back(*evidence.why_not_watched);
  const bool says_nothing =
      causes.empty() && findings.lines.empty() && evidence.logic.empty() && !evidence.varies;
  if (says_nothing && evidence.is_complete && evidence.own_runs.empty())
    notes.push_back(say("check.unknown"));
}

inline Findings conclude(const Evidence& evidence, const Subject& subject) {
  Findings findings = evidence;
  // Watching may yet contradict a mistake's name.
  if (!evidence.is_complete) findings.logic.clear();
  if (evidence.is_past_the_limits) findings.notes.push_back(say("check.past_the_limits"));
  if (const std::optional<Trial>& stopped = evidence.sanitized_crash) {
    const Crash crash = stopped->reply.crash.value_or(Crash());
    findings.notes.push_back(say("check.undefined", stopped->game.size(), subject.source().name,
                                 crash.line, cause_of(crash)));
    point_at(findings, subject.source(), crash.line, say("line.crashes"));
  }
  tell_luck(evidence, subject, findings);
  tell_habits(evidence, subject.source(), findings);
  findings.steps = evidence.seen.steps;
  if (evidence.logic_failure && ignores_input(evidence, subject.source())) {
    findings.causes.push_back(say("watch.never_reads", evidence.shown().answer().value_or(0)));
  } else {
    findings.watched = evidence.seen.watched;
    if (evidence.logic_failure || evidence.varies) tell_failure(evidence, subject, findings);
  }
  const bool is_contradicted =
      evidence.seen.knows_of_the_hit ||
      (findings.watched && !bears_out(*findings.watched, evidence.shown().game, evidence.logic));
  findings.told = is_contradicted ? findings.habits : findings.mistakes();
  if (const Mistakes& logic = findings.logic; !is_contradicted && !logic.empty()) {
    std::string ids(logic.front()->id);
    if (logic.size() > 1) ids += " + " + std::string(logic.back()->id);
    findings.causes.push_back(say("check.matches", ids));
  }
  for (const auto& [phrase, name] : subject.build().advice)
    findings.notes.push_back(say(phrase, name));
  return findings;
}

}  // namespace snake::stages

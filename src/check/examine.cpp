#include "check/examine.hpp"

#include <algorithm>
#include <array>

#include "check/stages.hpp"
#include "check/tokens.hpp"

namespace snake {
namespace {

Evidence gather(const Lab& as_saved) {
  Evidence evidence;
  judge(as_saved, evidence);
  if (evidence.verdict == Verdict::accepted) {
    sanitize(as_saved, evidence);
    return evidence;
  }
  const Lab lab = set_habits_aside(as_saved, evidence);
  shrink(lab, evidence);
  name(lab, evidence);
  watch(lab, evidence);
  return evidence;
}

Evidence evidence_on(const Subject& subject, const Plan& plan) {
  if (subject.build().errors) {
    Evidence evidence;
    explain_refusal(subject, evidence);
    return evidence;
  }
  try {
    return gather(Lab(subject, plan, plan.own_games.empty()));
  } catch (const UnfaithfulReuse&) {
    return gather(Lab(subject, plan, false));
  }
}

Text advice_on(const Departure& departure) {
  constexpr std::array<Key, 6> advice = {"judge.newer_cpp",  "judge.older_cpp",
                                         "judge.java_class", "judge.java_package",
                                         "judge.newer_java", "judge.es_module"};
  return say(advice[static_cast<std::size_t>(departure.kind)], departure.name);
}

}  // namespace

void Evidence::point_at(const Subject& subject, int line, const Text& values) {
  std::string_view text = line_of(subject.source(), line);
  const Tokens code = tokens_of(text, subject.file_name());
  if (!code.empty()) text = {text.data(), code.back().data() + code.back().size()};  // No comment.
  if (text.empty() || lines.size() == most_lines) return;
  if (std::ranges::count(lines, line, &SourceLine::number) > 0) return;
  lines.push_back({line, std::string(text), values});
}

Findings examine(const Subject& subject, const Plan& plan) {
  Findings findings = static_cast<Findings>(evidence_on(subject, plan));
  for (const Departure& departure : subject.build().departures) {
    findings.notes.push_back(advice_on(departure));
  }
  return findings;
}

}  // namespace snake

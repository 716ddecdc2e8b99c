// Tries small edits on a copy, and keeps those that clearly help.
#pragma once

#include "check/evidence.hpp"

namespace snake::stages {

/// The budget is counted in runs, so that a report is the same on any machine. It is spent in two
/// halves, which can run side by side.
inline constexpr std::int64_t runs_in_a_half = 600;
inline constexpr std::int64_t runs_for_a_runaway = 100;
inline constexpr std::int64_t seconds_worth_an_edited_run = 100;

/// An edit is scored on this many games that fail, and as many that pass.
inline constexpr std::size_t scoring_games = 12;
inline constexpr std::int64_t longest_scoring_game = 60;
/// Fewer failing games than this may come right by chance.
inline constexpr std::size_t least_telling_games = 3;

/// The copy ends most hangs itself, long before this.
inline constexpr double seconds_for_a_run = 1;

/// Each build after the first leaves out the edits that the compiler refused.
inline constexpr int most_builds = 3;
inline constexpr int most_mends_tried = 2;

/// Short games that are spread over all that were tried.
inline std::vector<Game> games_that(bool fail, const Trials& trials) {
  std::vector<Game> all;
  for (const Trial& trial : trials) {
    if (trial.logic_fails() == fail && trial.expected <= longest_scoring_game)
      all.push_back(trial.game);
  }
  std::vector<Game> spread;
  const std::size_t count = std::min(all.size(), scoring_games);
  for (std::size_t i = 0; i < count; ++i) spread.push_back(all[i * all.size() / count]);
  return spread;
}

inline std::optional<Lab> switchable_lab(const Lab& lab, std::vector<Edit>& edits,
                                         std::int64_t seconds) {
  for (int builds = 0; builds < most_builds && !edits.empty(); ++builds) {
    const std::string copy = switchable_copy(lab.subject().source(), edits, seconds);
    Subject::Form form = lab.subject().with_source(copy);
    if (!form) break;
    if (!form->build().errors) return lab.with(std::move(form));
    std::set<int> refused;
    for (const int line : form->build().error_lines) {
      if (const std::size_t number = edit_on_line(copy, line); number - 1 < edits.size())
        refused.insert(edits[number - 1].line);
    }
    if (std::erase_if(edits, [&](const Edit& edit) { return refused.contains(edit.line); }) == 0)
      break;
  }
  return std::nullopt;
}

struct Scorer {
  Lab lab;
  Game shown;
  std::vector<Game> failing;
  std::vector<Game> passing;
  std::int64_t spent = 0;

  /// Whether the copy, with no edit, fails and passes as the program does.
  bool is_faithful() { return !passes(0, shown) && (passing.empty() || passes(0, passing.back())); }

  /// Of every second edit.
  std::vector<Gain> gains(const std::vector<Edit>& edits, std::size_t first) {
    std::vector<std::size_t> hopeful;
    for (std::size_t i = first; i < edits.size() && spent < runs_in_a_half / 2; i += 2) {
      if (passes(i + 1, shown)) hopeful.push_back(i);
    }
    std::vector<Gain> found;
    for (const std::size_t i : hopeful) {
      if (spent >= runs_in_a_half) break;
      if (const std::optional<std::size_t> mended = games_mended(i + 1))
        found.push_back({edits[i], *mended, failing.size()});
    }
    return found;
  }

  bool passes(std::size_t edit, const Game& game) {
    lab.request.seconds = seconds_for_a_run;
    lab.request.files[edit_file] = std::to_string(edit);
    const Trial trial = lab.run(game);
    spent +=
        trial.hit_limit() ? runs_for_a_runaway : 1 + trial.expected / seconds_worth_an_edited_run;
    return !trial.logic_fails();
  }

  /// Nothing if it breaks a game that passed, or mends fewer than half of those that failed.
  std::optional<std::size_t> games_mended(std::size_t edit) {
    std::size_t missed = 0;
    for (std::size_t i = 0; i < scoring_games; ++i) {
      if (i < passing.size() && !passes(edit, passing[i])) return std::nullopt;
      if (i < failing.size() && !passes(edit, failing[i]) && 2 * ++missed > failing.size())
        return std::nullopt;
    }
    return failing.size() - missed;
  }
};

/// The edit is made in the source itself, and judged as any program is.
inline std::optional<Mend> mend_by(const Edit& edit, const Lab& lab) {
  const std::string& source = lab.subject().source().text;
  const auto& [place, is_statement, text] = edit.replacements.front();
  const std::string edited =
      std::string(source).replace(place.data() - source.data(), place.size(), text);
  const std::optional<Lab> mended = lab.with_source(edited);
  if (!mended || mended->run_until(games_of(suite()), &Trial::fails).back().fails()) return {};
  return Mend{edit.line, std::string(line_of(source, edit.line)),
              std::string(line_of(edited, edit.line))};
}

inline std::vector<Gain> find_gains(const Lab& lab, const Evidence& evidence) {
  const Listing listing(lab.subject().source());
  const Steps* steps = evidence.seen.steps.get();
  std::vector<Edit> edits = small_edits(listing, steps != nullptr ? &steps->recording : nullptr);
  const std::optional<Lab> switchable = switchable_lab(lab, edits, evidence.shown().expected);
  if (!switchable) return {};
  const Trials& trials = evidence.past_habits;
  Scorer scorer = {*switchable, evidence.shown().game, games_that(true, trials),
                   games_that(false, trials)};
  if (!scorer.is_faithful()) return {};
  auto others = lab.meanwhile([&, other = scorer]() mutable { return other.gains(edits, 1); });
  std::vector<Gain> gains = scorer.gains(edits, 0);
  std::ranges::move(others.get(), std::back_inserter(gains));
  // Among equals, the line that watching points to comes first.
  const std::vector<Lead>& leads = evidence.seen.lines;
  std::ranges::sort(gains, {}, [&](const Gain& gain) {
    const auto lead = std::ranges::find(leads, gain.edit.line, &Lead::line) - leads.begin();
    return std::tuple(gain.tried - gain.mended, gain.edit.kind, lead, gain.edit.line,
                      gain.edit.replacements.back().text);
  });
  return gains;
}

inline void experiment(Lab& lab, Evidence& evidence) {
  // Any edit may hide a misuse of memory that does not crash.
  const bool is_by_luck = evidence.varies || (evidence.crash && !evidence.shown().reply.crash);
  if (!evidence.logic_failure || is_by_luck || lab.subject().source().syntax.edit_switch.empty())
    return;
  Lab quiet = lab.quiet();
  quiet.request.seconds.reset();
  try {
    evidence.gains = find_gains(quiet, evidence);
    int tries = evidence.has_habit() ? 0 : most_mends_tried;
    for (Gain& gain : evidence.gains) {
      const Replacement& replacement = gain.edit.replacements.front();
      const bool is_one_line =
          gain.edit.kind != Edit::Kind::move &&
          lines_of(replacement.place).size() == lines_of(replacement.text).size();
      if (evidence.mend || gain.mended < gain.tried || !is_one_line || tries-- <= 0) continue;
      evidence.mend = mend_by(gain.edit, quiet);
      gain.passes_suite = evidence.mend.has_value();
    }
    std::erase_if(evidence.gains, [](const Gain& gain) {
      return gain.tried < least_telling_games && !gain.passes_suite;
    });
    std::ranges::stable_partition(evidence.gains, &Gain::passes_suite);
  } catch (const Failure&) {
    // Trouble with a copy must not cost the verdict.
  }
}

}  // namespace snake::stages

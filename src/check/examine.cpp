#include "check/examine.hpp"

#include <algorithm>

#include "check/diagnosis.hpp"
#include "check/habits.hpp"
#include "suite/generator.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

/// Once a program has failed, this many runs that are slow or hit a limit are enough to learn from.
constexpr int most_slow_runs = 8;
constexpr double slow_seconds = 1.5;
/// The most games run after the first failure.
constexpr std::size_t most_further_games = 300;

bool logic_fails(const Trial& trial) { return trial.lenient_verdict() != Verdict::accepted; }

class Examiner {
 public:
  explicit Examiner(const Examination& examination)
      : examination_(examination), lab_(examination.lab) {}

  Findings run() {
    evidence_ = lab_.run_until(examination_.games, [](const Trial& trial) {
      return trial.verdict() != Verdict::accepted;
    });
    const Trial first = evidence_.back();
    findings_.verdict = first.verdict();
    if (findings_.verdict == Verdict::accepted) return {.games_passed = evidence_.size()};
    findings_.games_passed = evidence_.size() - 1;
    findings_.failure = first;

    lose_patience_if_hung();
    supply_files(first);
    survey();
    look_past_extra_output();
    findings_.logic_fails = std::ranges::any_of(evidence_, logic_fails);
    if (findings_.logic_fails) explain_logic();
    if (prints_extra(evidence_, !findings_.logic.empty())) {
      findings_.habits.push_back(find_mistake("extra-output"));
    }
    const std::string habits = ids_of(findings_.habits);
    if (!findings_.logic_fails) {
      note(say("check.logic_passes", habits, evidence_.size()));
    } else if (!habits.empty() && !needs_crlf_) {
      note(say("check.behind_habit", habits));
    }
    return findings_;
  }

 private:
  void note(const Text& text) { findings_.notes.push_back(text); }

  /// A program that has hung once is not worth waiting out again and again.
  void lose_patience_if_hung() {
    if (lab_.seconds || evidence_.back().reply.ending != Verdict::time_limit) return;
    double slowest = evidence_.size() > 1 ? 0.1 : 0.3;
    for (const Trial& trial : evidence_) {
      if (!trial.hit_limit()) slowest = std::max(slowest, trial.reply.seconds);
    }
    lab_.seconds = 3 * slowest;
  }

  void supply_files(const Trial& first) {
    const Runner with_files = examination_.with_files(first.reply);
    if (!with_files || !reads_file(lab_, with_files, first)) return;
    findings_.habits.push_back(find_mistake("reads-file"));
    lab_.runner = with_files;
    lab_.seconds.reset();
    evidence_.clear();
  }

  /// Runs the games after the first failure, for the diagnosis.
  void survey() {
    std::span<const Game> rest = std::span(examination_.games).subspan(evidence_.size());
    rest = rest.first(std::min(rest.size(), most_further_games));
    const auto slow = [](const Trial& trial) {
      return trial.reply.seconds > slow_seconds || (trial.hit_limit() && !trial.drowned());
    };
    for (int slow_runs = 0; slow_runs < most_slow_runs && !rest.empty(); ++slow_runs) {
      const Trials trials = lab_.run_until(rest, slow);
      evidence_.insert(evidence_.end(), trials.begin(), trials.end());
      rest = rest.subspan(trials.size());
      lose_patience_if_hung();
    }
  }

  void look_past_extra_output() {
    if (!prints_extra(evidence_, true)) return;
    lab_.answer_comes_first = answers_first(evidence_);
    for (Trial& trial : evidence_) trial.answer_comes_first = lab_.answer_comes_first;
    const std::size_t untested = std::erase_if(evidence_, std::mem_fn(&Trial::drowned));
    if (untested > 0) note(say("check.drowned", untested));
  }

  void explain_logic() {
    const Trial start = smallest_failure();
    const auto fails_alike = [&](const Trial& trial) {
      return trial.lenient_verdict() == start.lenient_verdict() &&
             (trial.hit_limit() || trial.answer().has_value() == start.answer().has_value());
    };
    Trial small = shrink(lab_, start, fails_alike, examination_.shrinking, evidence_);
    if (small.reply.ending == Verdict::time_limit) small = confirmed(small);
    findings_.failure = small;

    findings_.logic = diagnose(lab_, evidence_);
    if (!findings_.logic.empty()) return;
    needs_crlf_ = needs_crlf(lab_, evidence_);
    if (needs_crlf_) return note(say("check.needs_crlf"));
    note(say("check.unknown"));
    if (std::ranges::all_of(evidence_, logic_fails)) return note(say("check.fails_all"));
  }

  [[nodiscard]] const Trial& first_failure() const {
    return *std::ranges::find_if(evidence_, logic_fails);
  }

  /// The smallest game that fails as the first did.
  [[nodiscard]] Trial smallest_failure() const {
    const Trial* smallest = &first_failure();
    for (const Trial& trial : evidence_) {
      if (trial.lenient_verdict() == smallest->lenient_verdict() &&
          reading_size(trial.game) < reading_size(smallest->game)) {
        smallest = &trial;
      }
    }
    return *smallest;
  }

  /// A game that outlasted our patience, if it outlasts the judge's too; or else the first failure.
  [[nodiscard]] Trial confirmed(const Trial& impatient) const {
    const Trial& first = first_failure();
    if (impatient.game == first.game) return first;
    Lab patient = lab_;
    patient.seconds.reset();
    const Trial trial = patient.run(impatient.game);
    return trial.reply.ending == Verdict::time_limit ? trial : first;
  }

  const Examination& examination_;
  Lab lab_;
  Trials evidence_;
  Findings findings_;
  bool needs_crlf_ = false;
};

}  // namespace

std::vector<Game> games_to_try(std::size_t rounds, std::uint64_t seed) {
  std::vector<Game> games;
  for (const NamedGame& named : suite()) games.push_back(named.game);
  Random random(seed);
  while (rounds-- > 0) games.push_back(lively_game(random));
  return games;
}

Findings examine(const Examination& examination) { return Examiner(examination).run(); }

}  // namespace snake

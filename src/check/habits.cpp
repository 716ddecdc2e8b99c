#include <algorithm>

#include "check/stages.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

/// Once a program has failed, this many runs that are slow or hit a limit are enough to learn from.
constexpr int most_slow_runs = 6;
constexpr double slow_seconds = 1.5;

std::vector<Game> games_of(const std::vector<NamedGame>& named_games) {
  std::vector<Game> games;
  games.reserve(named_games.size());
  for (const NamedGame& named : named_games) games.push_back(named.game);
  return games;
}

/// A program that has hung once is not worth waiting out again and again.
void lose_patience_if_hung(Lab& lab, const Trials& trials) {
  if (lab.request.seconds || trials.empty() || trials.back().reply.ending != Verdict::time_limit)
    return;
  double slowest = 0.1;
  for (const Trial& trial : trials) {
    if (!trial.hit_limit()) slowest = std::max(slowest, trial.reply.seconds);
  }
  lab.request.seconds = 3 * slowest;
}

/// Whether the program takes its input from the files that `supplied` gives it: it then acts
/// differently, and the same with nothing on standard input.
bool reads_file(const Lab& as_saved, const Lab& supplied, const Trial& failure) {
  // The samples come in when the logic behind the habit fails the first game in the same way.
  std::vector<Game> games = games_of(samples());
  games.insert(games.begin(), failure.game);
  Lab files_only = supplied;
  files_only.request.empty_stdin = true;
  const auto differ = [](const Trial& one, const Trial& other) {
    const auto cause = [](const Trial& trial) { return trial.reply.crash.value_or(Crash()).cause; };
    return !one.went_like(other) || cause(one) != cause(other);
  };
  for (const Game& game : games) {
    const Trial saved = game == failure.game ? failure : as_saved.run(game);
    const Trial given = supplied.run(game);
    if (differ(given, saved)) return !differ(given, files_only.run(game));
    if (saved.hit_limit()) break;
  }
  return false;
}

/// How well the samples go: how many get the right answer, and how many get any.
std::pair<int, int> success_on_samples(const Lab& lab) {
  std::pair<int, int> success;
  for (const Trial& trial : lab.run_until(games_of(samples()), std::mem_fn(&Trial::hit_limit))) {
    success.first += trial.logic_fails() ? 0 : 1;
    success.second += trial.reply.ending == Verdict::accepted && trial.answer() ? 1 : 0;
  }
  return success;
}

/// Other line ends than the judge's, if the program needs them to read its input.
std::optional<LineEnds> needed_line_ends(Lab lab) {
  const auto [right, answered] = success_on_samples(lab);
  if (right > 0) return std::nullopt;
  for (const LineEnds other :
       {LineEnds{false, false}, LineEnds{true, true}, LineEnds{true, false}}) {
    lab.line_ends = other;
    const auto [now_right, now_answered] = success_on_samples(lab);
    // One sample can come right by luck, when a stray CR makes every turn a left or a right.
    if (now_right >= 2 || (answered == 0 && now_answered == 3)) return other;
  }
  return std::nullopt;
}

/// Runs the games that `trials` lacks, or as many as it has patience for.
void survey(Lab& lab, std::vector<Game> games, Trials& trials, Evidence& evidence) {
  std::erase_if(
      games, [&](const Game& game) { return std::ranges::count(trials, game, &Trial::game) > 0; });
  const auto slow = [](const Trial& trial) {
    return trial.reply.seconds > slow_seconds ||
           (trial.hit_limit() && !trial.printed_too_much_to_judge());
  };
  std::span<const Game> rest = games;
  for (int slow_runs = 0; slow_runs < most_slow_runs && !rest.empty(); ++slow_runs) {
    const Trials more = lab.run_until(rest, slow);
    trials.insert(trials.end(), more.begin(), more.end());
    rest = rest.subspan(more.size());
    lose_patience_if_hung(lab, trials);
  }
  lab.audit(trials);
  if (!rest.empty()) evidence.notes.push_back(say("check.untried", rest.size()));
}

/// Whether the first number printed is right more often than the last.
bool answers_first(const Trials& trials) {
  int lead = 0;
  for (const Trial& trial : trials) {
    const std::vector<std::int64_t> numbers = trial.numbers();
    if (numbers.empty()) continue;
    lead += numbers.front() == trial.expected ? 1 : 0;
    lead -= numbers.back() == trial.expected ? 1 : 0;
  }
  // Debugging output that opens with N, or with second 1, is right on a few games by chance.
  return lead > std::ssize(trials) / 3;
}

void look_past_extra_output(Lab& lab, Trials& trials, Evidence& evidence) {
  if (std::ranges::none_of(trials, &Trial::has_extra_output)) return;
  lab.answer_comes_first = answers_first(trials);
  for (Trial& trial : trials) trial.answer_comes_first = lab.answer_comes_first;
  if (const std::size_t unjudged =
          std::erase_if(trials, std::mem_fn(&Trial::printed_too_much_to_judge))) {
    evidence.notes.push_back(say("check.too_much_to_judge", unjudged));
  }
  // Without an answer among it, it is no extra output but a wrong one.
  const auto buries_answer = [](const Trial& trial) {
    return trial.has_extra_output() && std::ranges::count(trial.numbers(), trial.expected) > 0;
  };
  if (std::ranges::any_of(trials, buries_answer))
    evidence.habits.push_back(find_mistake("extra-output"));
}

}  // namespace

Lab set_habits_aside(const Lab& as_saved, Evidence& evidence) {
  const Trial& failure = *evidence.failure();
  const std::vector<Game>& own_games = as_saved.plan().own_games;
  Lab lab = as_saved;
  Trials trials = evidence.as_saved;
  trials.back() = failure;
  if (evidence.varies) return lab;
  lose_patience_if_hung(lab, trials);

  if (Subject::Form form = lab.subject().with_files(failure.reply.errors)) {
    if (const Lab supplied = lab.with(std::move(form));
        reads_file(lab.fresh(), supplied.fresh(), failure)) {
      evidence.habits.push_back(find_mistake("reads-file"));
      lab = supplied;
      lab.request.seconds.reset();
      trials.clear();
    }
  }
  if (const std::optional<LineEnds> needed =
          own_games.empty() ? needed_line_ends(lab) : std::nullopt) {
    evidence.notes.push_back(needed->crlf ? say("habit.crlf") : say("habit.no_last_newline"));
    lab.line_ends = *needed;
    trials.clear();
  }
  survey(lab, own_games.empty() ? games_of(suite()) : std::vector{failure.game}, trials, evidence);
  look_past_extra_output(lab, trials, evidence);
  evidence.past_habits = trials;

  const bool has_habit =
      !evidence.habits.empty() || lab.line_ends.crlf || !lab.line_ends.after_last;
  if (has_habit && std::ranges::none_of(trials, &Trial::logic_fails)) {
    evidence.notes.push_back(say("habit.logic_passes", trials.size()));
  } else if (has_habit) {
    evidence.notes.push_back(say("habit.logic_fails"));
  }
  return lab;
}

}  // namespace snake

#include "check/lab.hpp"

#include <algorithm>
#include <cassert>
#include <mutex>

#include "text/writer.hpp"

namespace snake {
namespace {

std::string input_for(const Game& game, LineEnds line_ends) {
  std::string text = write_game(game);
  if (!line_ends.after_last) text.pop_back();
  return line_ends.crlf ? replace_all(text, "\n", "\r\n") : text;
}

/// A program that reads input.txt may write its answer to output.txt.
std::string answer_written(const Files& written) {
  constexpr std::size_t longest_answer = 4096;
  for (const auto& [name, text] : written) {
    if (name != recording_file && text.size() < longest_answer) return text;
  }
  return {};
}

}  // namespace

std::vector<Game> games_of(const std::vector<NamedGame>& named_games) {
  std::vector<Game> games;
  games.reserve(named_games.size());
  for (const NamedGame& named : named_games) games.push_back(named.game);
  return games;
}

Lab::Lab(const Subject& subject, const Plan& plan, bool reuse)
    : progress(plan.progress),
      subject_(&subject),
      plan_(&plan),
      reuse_(reuse),
      reused_(reuse ? subject.reused() : nullptr) {
  assert(!subject.build().errors && plan.jobs > 0);
}

Lab Lab::with(Subject::Form form) const {
  assert(form && !form->build().errors);
  Lab other = *this;
  other.subject_ = form.get();
  other.reused_ = reuse_ ? form->reused() : nullptr;
  other.form_ = std::move(form);
  return other;
}

std::optional<Lab> Lab::with_source(const std::string& text) const {
  Subject::Form form = subject_->with_source(text);
  return form && !form->build().errors ? std::optional(with(std::move(form))) : std::nullopt;
}

Lab Lab::fresh() const {
  Lab other = *this;
  other.reuse_ = false;
  other.reused_ = nullptr;
  return other;
}

Trial Lab::run(const Game& game) const {
  Request whole = request;
  const std::string input = input_for(game, line_ends);
  if (!empty_stdin) whole.input = input;
  // The judge runs programs at the root, so this path leads to standard input too.
  whole.files["dev/stdin"] = whole.input;
  for (const std::string& name : input_files) whole.files[name] = input;

  Reply reply = (reused_ ? *reused_ : *subject_).run(whole);
  if (!input_files.empty() && reply.ending == Verdict::accepted && reply.output.empty())
    reply.output = answer_written(reply.written);
  if (!request.detail) reply.written.clear();
  return {game, predict(game, {}).answer, std::move(reply), answer_comes_first};
}

Trials Lab::run_until(std::span<const Game> games, const Stop& stop) const {
  std::vector<std::optional<Trial>> slots(games.size());
  std::mutex mutex;
  std::size_t next = 0;
  std::size_t done = 0;
  std::size_t end = games.size();
  const auto work = [&] {
    for (std::unique_lock lock(mutex); next < end;) {
      const std::size_t index = next++;
      lock.unlock();
      Trial trial = run(games[index]);
      lock.lock();
      if (stop(trial)) end = std::min(end, index + 1);
      slots[index] = std::move(trial);
      if (progress) progress(++done, games.size());
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() + 1 < std::min<std::size_t>(plan_->jobs, games.size())) {
    workers.push_back(meanwhile(work));
  }
  work();
  for (std::future<void>& worker : workers) worker.get();

  // A run that had started beyond the stop is dropped, since one thread would not have made it.
  Trials trials;
  for (std::optional<Trial>& slot : std::span(slots).first(end)) {
    if (slot) trials.push_back(std::move(*slot));
  }
  return trials;
}

Trials Lab::run_all(std::span<const Game> games) const {
  return run_until(games, [](const Trial&) { return false; });
}

Trial Lab::repeat(const Trial& trial) const {
  Trial again = fresh().run(trial.game);
  if (trial.reply.reused && !again.went_like(trial)) throw UnfaithfulReuse();
  return again;
}

void Lab::audit(const Trials& trials) const {
  Trials reused = trials;
  std::erase_if(reused, [](const Trial& trial) { return !trial.reply.reused; });
  if (reused.empty()) return;
  const auto work = [](const Trial& trial) {
    return trial.expected * std::ssize(trial.game.apples());
  };
  std::vector<Game> games = {std::ranges::max(reused, {}, &Trial::expected).game,
                             std::ranges::max(reused, {}, work).game};
  for (const NamedGame& sample : samples()) {
    if (std::ranges::count(reused, sample.game, &Trial::game) > 0) games.push_back(sample.game);
  }
  Lab quiet = fresh();
  quiet.progress = nullptr;
  for (const Trial& again : quiet.run_all(games)) {
    if (!again.went_like(*std::ranges::find(reused, again.game, &Trial::game)))
      throw UnfaithfulReuse();
  }
}

}  // namespace snake

#include "check/lab.hpp"

#include <algorithm>
#include <mutex>

#include "suite/suite.hpp"
#include "text/writer.hpp"

namespace snake {
namespace {

std::string input_for(const Game& game, LineEnds line_ends) {
  std::string text = write_game(game);
  if (!line_ends.after_last) text.pop_back();
  std::string input;
  for (const char byte : text) {
    if (byte == '\n' && line_ends.crlf) input += '\r';
    input += byte;
  }
  return input;
}

}  // namespace

Lab::Lab(const Subject& subject, const Plan& plan, bool reuse)
    : progress(plan.progress),
      subject_(&subject),
      plan_(&plan),
      reuse_(reuse),
      reused_(reuse ? subject.reused() : nullptr) {
  request.whole_output = !plan.own_games.empty();
}

Lab Lab::with(Subject::Form form) const {
  Lab other = *this;
  other.subject_ = form.get();
  other.reused_ = reuse_ ? form->reused() : nullptr;
  other.form_ = std::move(form);
  return other;
}

Lab Lab::fresh() const {
  Lab other = *this;
  other.reuse_ = false;
  other.reused_ = nullptr;
  return other;
}

Trial Lab::run(const Game& game) const {
  Request whole = request;
  whole.input = input_for(game, line_ends);
  return {game, predict(game, {}).answer, (reused_ ? *reused_ : *subject_).run(whole),
          answer_comes_first};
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

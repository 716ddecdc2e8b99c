#pragma once

#include <future>

#include "check/examine.hpp"
#include "suite/suite.hpp"
#include "text/writer.hpp"

namespace snake {

/// A program behaves differently when reused, so nothing learnt from reusing it counts.
struct UnfaithfulReuse {};

/// How the input's lines end. The judge's end in LF, the last one too.
struct LineEnds {
  bool crlf = false;
  bool after_last = true;

  friend bool operator==(const LineEnds&, const LineEnds&) = default;
};

inline std::vector<Game> games_of(const std::vector<NamedGame>& named_games) {
  std::vector<Game> games;
  games.reserve(named_games.size());
  for (const NamedGame& named : named_games) games.push_back(named.game);
  return games;
}

/// A program that reads input.txt may write its answer to output.txt.
inline std::string answer_written(const Files& written) {
  constexpr std::size_t longest_answer = 4096;
  for (const auto& [name, text] : written) {
    if (name != recording_file && text.size() < longest_answer) return text;
  }
  return {};
}

/// Tries a program on games, on several threads, with results that do not depend on how many.
class Lab {
 public:
  using Stop = std::function<bool(const Trial&)>;

  /// Both must outlive the lab and its copies.
  Lab(const Subject& subject, const Plan& plan, bool reuse)
      : progress(plan.progress),
        subject_(&subject),
        plan_(&plan),
        reused_(reuse ? subject.reused() : nullptr) {
    assert(!subject.build().errors && plan.jobs > 0);
  }

  [[nodiscard]] const Subject& subject() const { return *subject_; }
  [[nodiscard]] const Plan& plan() const { return *plan_; }

  /// The same lab, for another form of the program.
  [[nodiscard]] Lab with(Subject::Form form) const {
    assert(form && !form->build().errors);
    Lab other = *this;
    other.subject_ = form.get();
    other.reused_ = reused_ ? form->reused() : nullptr;
    other.form_ = std::move(form);
    return other;
  }

  /// The same, for a changed source. Nothing if that cannot be built.
  [[nodiscard]] std::optional<Lab> with_source(const std::string& text) const {
    Subject::Form form = subject_->with_source(text);
    return form && !form->build().errors ? std::optional(with(std::move(form))) : std::nullopt;
  }

  /// The same lab, with a fresh process for every game.
  [[nodiscard]] Lab fresh() const {
    Lab other = *this;
    other.reused_ = nullptr;
    return other;
  }

  /// The same lab, which tells of no progress.
  [[nodiscard]] Lab quiet() const {
    Lab other = *this;
    other.progress = nullptr;
    return other;
  }

  [[nodiscard]] Trial run(const Game& game) const {
    Request whole = request;
    std::string input = write_game(game);
    if (!line_ends.after_last) input.pop_back();
    if (line_ends.crlf) input = replace_all(input, "\n", "\r\n");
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

  /// Starts work beside the caller's if there are jobs to spare, or else when it is asked for.
  [[nodiscard]] auto meanwhile(auto work) const {
    return std::async(plan_->jobs > 1 ? std::launch::async : std::launch::deferred,
                      std::move(work));
  }

  /// The trials up to and including the first that `stop` holds for, as if run one by one.
  [[nodiscard]] Trials run_until(std::span<const Game> games, const Stop& stop) const {
    std::map<std::size_t, Trial> made;
    std::mutex mutex;
    std::size_t next = 0;
    std::size_t end = games.size();
    const auto work = [&] {
      for (std::unique_lock lock(mutex); next < end;) {
        const std::size_t index = next++;
        lock.unlock();
        Trial trial = run(games[index]);
        lock.lock();
        if (stop(trial)) end = std::min(end, index + 1);
        made.emplace(index, std::move(trial));
        if (progress) progress(made.size(), games.size());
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
    while (trials.size() < end) trials.push_back(std::move(made.at(trials.size())));
    return trials;
  }

  [[nodiscard]] Trials run_all(std::span<const Game> games) const {
    return run_until(games, [](const Trial&) { return false; });
  }

  /// The game again, in a fresh process. Throws UnfaithfulReuse if that tells against reuse.
  [[nodiscard]] Trial repeat(const Trial& trial) const {
    Trial again = fresh().run(trial.game);
    if (trial.reply.reused && !again.went_like(trial)) throw UnfaithfulReuse();
    return again;
  }

  /// Repeats the samples and the heaviest games, of those that a reused interpreter ran.
  void audit(const Trials& trials) const {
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
    for (const Trial& again : fresh().quiet().run_all(games)) {
      if (!again.went_like(*std::ranges::find(reused, again.game, &Trial::game)))
        throw UnfaithfulReuse();
    }
  }

  Request request = {};                    ///< All of it but the input and the files.
  std::set<std::string> input_files = {};  ///< They hold the input too.
  bool empty_stdin = false;                ///< Only they do.
  LineEnds line_ends = {};
  bool answer_comes_first = false;  ///< As in Trial.
  decltype(Plan::progress) progress;

 private:
  const Subject* subject_;
  const Plan* plan_;
  std::shared_ptr<const Subject> form_;  // Owns subject_, unless the caller does.
  std::shared_ptr<const Subject> reused_;
};

}  // namespace snake

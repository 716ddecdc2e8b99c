#pragma once

#include <future>
#include <set>
#include <span>

#include "check/examine.hpp"
#include "suite/suite.hpp"

namespace snake {

/// A program behaves differently when reused, so nothing learnt from reusing it counts.
struct UnfaithfulReuse {};

/// How the input's lines end. The judge's end in LF, the last one too.
struct LineEnds {
  bool crlf = false;
  bool after_last = true;

  friend bool operator==(const LineEnds&, const LineEnds&) = default;
};

std::vector<Game> games_of(const std::vector<NamedGame>& named_games);

/// Tries a program on games, on several threads, with results that do not depend on how many.
class Lab {
 public:
  using Stop = std::function<bool(const Trial&)>;

  /// Both must outlive the lab and its copies.
  Lab(const Subject& subject, const Plan& plan, bool reuse);

  [[nodiscard]] const Subject& subject() const { return *subject_; }
  [[nodiscard]] const Plan& plan() const { return *plan_; }

  /// The same lab, for another form of the program.
  [[nodiscard]] Lab with(Subject::Form form) const;
  /// The same, for a changed source. Nothing if that cannot be built.
  [[nodiscard]] std::optional<Lab> with_source(const std::string& text) const;
  /// The same lab, with a fresh process for every game.
  [[nodiscard]] Lab fresh() const;

  [[nodiscard]] Trial run(const Game& game) const;
  /// The trials up to and including the first that `stop` holds for, as if run one by one.
  [[nodiscard]] Trials run_until(std::span<const Game> games, const Stop& stop) const;
  [[nodiscard]] Trials run_all(std::span<const Game> games) const;

  /// The game again, in a fresh process. Throws UnfaithfulReuse if that tells against reuse.
  [[nodiscard]] Trial repeat(const Trial& trial) const;
  /// Repeats the samples and the heaviest games, of those that a reused interpreter ran.
  void audit(const Trials& trials) const;

  /// Starts work beside the caller's if there are jobs to spare, or else when it is asked for.
  [[nodiscard]] auto meanwhile(auto work) const {
    return std::async(plan_->jobs > 1 ? std::launch::async : std::launch::deferred,
                      std::move(work));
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
  bool reuse_;
  std::shared_ptr<const Subject> form_;  // Owns subject_, unless the caller does.
  std::shared_ptr<const Subject> reused_;
};

}  // namespace snake

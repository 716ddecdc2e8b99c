// Collects the lines to look at, each with a recorded fact, by walking back along dependences.
#pragma once

#include "watch/difference.hpp"

namespace snake::watching {

class LineWalk {
 public:
  LineWalk(const Observation& run, const Listing& listing) : graph{run, listing} {}

  /// A visit to show, and to walk on from. With no reason, its outcome and its values are given.
  void show(MaybeMoment moment, const Text& reason = {});
  /// A line that was not seen to run at the time that matters.
  void show_line(int line, const Text& reason);
  /// A visit only to walk on from.
  void pass(MaybeMoment moment);
  /// The nearest line that the visit depends on, ahead of the visit itself.
  void show_source(MaybeMoment moment);
  /// What kept the statement from running in the period. False if nothing was seen to.
  bool show_blocker(const Statement& skipped, Period period);
  /// The same for each statement of the game that changes the variable.
  void show_blockers_of(const std::string& word, Period period);

  /// Those shown so far, and then what they depend on, nearest first.
  std::vector<Lead> finish();
  /// As "`row` is 1, `size` is 2"; empty if the line read nothing that fits.
  [[nodiscard]] Text values_at(Moment moment) const;

  Dependences graph;
  /// Lines that also ran when all went right, and names that are known to be right.
  std::set<int> routine_lines;
  std::set<std::string> trusted_names;
  /// If set, a value should have changed in this period, so what skipped the change is sought.
  std::optional<Period> missed_change;

 private:
  /// Shows the visit, unless its line is routine.
  void reach(MaybeMoment moment);
  void reach_guard(Moment moment);
  void show_writer(const Read& read, Moment moment);
  void step_back(Moment moment);

  std::vector<Lead> leads_;
  std::vector<Moment> visits_;
};

/// Starts the walk at the visits that made the difference. Returns Seen::knows_of_the_hit.
bool start_at(const Difference& difference, const Roles& roles, LineWalk& walk);

/// These need no snake.
void start_at_crash(int line, LineWalk& walk);
void start_at_hang(LineWalk& walk);
void start_at_print(LineWalk& walk);

}  // namespace snake::watching

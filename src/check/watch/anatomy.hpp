// What a program's lines and variables are for, as its watched runs show.
#pragma once

#include "check/watch/head.hpp"

namespace snake::watching {

/// The moments from one step of the head to the next.
struct Span {
  Moment first;
  Moment end;
};

/// The lines that read one kind of item, and the variables that they fill.
struct Intake {
  int reading_line = 0;
  int storing_line = 0;
  std::set<Variable> stores = {};
};

struct Clock {
  Variable variable;
  int ticking_line = 0;
};

struct Anatomy {
  Anatomy(const Observations& observed, const Listing& source, Head found);

  /// The head's cell in each second of a run: its walk, with the seconds in which it stayed put.
  [[nodiscard]] const Walk& path(const Observation& run) const {
    return paths_[&run - runs.data()];
  }
  /// From the head's arrival in that second to its next move, or to the end of the run.
  [[nodiscard]] Span span(const Observation& run, std::int64_t second) const;
  /// The test whose outcome first differed from that in every second survived.
  [[nodiscard]] std::optional<Moment> last_decision(const Observation& run) const;
  /// The test that led to the line of that moment.
  [[nodiscard]] std::optional<Moment> guard_of(const Observation& run, Moment moment) const;

  const Observations& runs;
  const Listing& listing;
  Head head;
  std::optional<Clock> clock;
  Intake apples;
  Intake turns;
  std::optional<Variable> size;
  /// The seconds in which no turn is due or made, and the lines that run in them.
  std::vector<std::pair<const Observation*, Span>> straight_seconds;
  std::set<int> straight_lines;
  /// The moves from line to line in the seconds that it survived.
  std::set<std::pair<int, int>> usual_branches;

 private:
  void learn_routine();
  [[nodiscard]] Walk with_stays(const Observation& run) const;

  std::vector<Walk> paths_;
  std::set<int> steady_lines_;  // Those that run in nearly every second.
};

}  // namespace snake::watching

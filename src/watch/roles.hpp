// What a program's lines and variables are for, as its watched runs show.
#pragma once

#include "watch/dependences.hpp"

namespace snake::watching {

/// By how much a wrong program may miscount its steps, or overrun the wall.
inline constexpr std::int64_t most_miscount = 2;

struct Sighting {
  Moment moment;
  Cell cell;
};

/// The head's cells from the start, each with the moment from which it was there.
using Walk = std::vector<Sighting>;

struct Head {
  Variable row;
  Variable column;
  std::int64_t offset;        ///< 1 if the program counts from 0.
  std::set<int> movers = {};  ///< The lines that move it.

  /// Every cell that the two numbers stood for, without repeats.
  [[nodiscard]] Walk sightings(const Recording& recording) const;
  /// It has at least the start. It ends where the two numbers are put to some other use.
  [[nodiscard]] Walk walk(const Observation& run) const;

  /// As the user would know it: `(nx, ny)`, `head` or `snake[-1]`, with the backticks.
  [[nodiscard]] Text shown(const Syntax& syntax) const;
  [[nodiscard]] bool is_on(const Listing& listing, int line) const {
    return listing.mentions(line, row.word()) || listing.mentions(line, column.word());
  }
};

/// Gives each number that walks like a flat index a row and a column, as its parts 0 and 1.
void split_flat_cells(Observations& runs);

/// The two numbers that follow the right paths. Nothing, unless the match is beyond chance.
std::optional<Head> find_head(const Observations& runs, const Listing& listing);

/// For how many seconds a walk keeps to the right path.
std::int64_t seconds_right(const Walk& walk, const Playthrough& right);

/// The line that takes the first apple's row for L, if there is one, and that in a sentence.
std::optional<Lead> find_misreading(const Observations& runs, const Listing& listing);

struct Roles {
  Roles(const Observations& observed, const Listing& source, Head found);

  /// The head's cell in each second of a run: its walk, with the seconds in which it stayed put.
  [[nodiscard]] const Walk& path(const Observation& run) const {
    return paths_[&run - runs.data()];
  }
  /// From the head's arrival in that second to its next move, or to the end of the run.
  [[nodiscard]] Period period(const Observation& run, std::int64_t second) const;
  /// The test whose outcome first differed from that in every second survived.
  [[nodiscard]] MaybeMoment last_decision(const Observation& run) const;
  /// If the run ended as the game's loops ran out, with no fatal move: their last tests, in order.
  [[nodiscard]] std::vector<Moment> loops_run_out(const Observation& run) const;

  const Observations& runs;
  const Listing& listing;
  Head head;
  std::optional<Variable> clock;  ///< The number that goes up with each step.
  std::set<int> steady_lines;     ///< Those that run in nearly every second.
  /// The moves from line to line in the seconds that it survived.
  std::set<std::pair<int, int>> usual_branches;

 private:
  void learn_routine();
  [[nodiscard]] std::optional<Variable> find_clock() const;
  [[nodiscard]] Walk with_stays(const Observation& run) const;

  std::vector<Walk> paths_;
};

/// The variables that hold the apples, row first, when the game starts.
std::vector<Variable> apple_stores(const Roles& roles);

/// Whether a program keeps its apples as row and column, and looks for them by its head's column
/// and row. What seemed to be a move to the right is then, among its apples, a move down.
/// Nothing if it may, and the source does not show it.
std::optional<bool> is_transposed(const Roles& roles);

}  // namespace snake::watching

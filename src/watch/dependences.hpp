// What each visit to a line depended on, in one run.
#pragma once

#include "source/listing.hpp"
#include "watch/observation.hpp"

namespace snake::watching {

using MaybeMoment = std::optional<Moment>;

struct Read {
  std::string text;     ///< As it stands on the line: `board[x][y]`.
  std::string element;  ///< The same with its indices worked out: `board[0][2]`.
  Place place;
  Value value;
  /// If it is a list, an index that follows it on the line and that it lacks.
  std::string bad_index = {};
  std::int64_t bad_number = 0;
};

/// The variables, items and fields on the line of that moment, with what they held just before it
/// ran. What the line may itself have changed by then is left out.
std::vector<Read> reads_at(Moment moment, const Recording& recording, const Listing& listing);

/// The loop that a `break` or a `continue` belongs to; null for any other statement.
const Statement* loop_left_by(const Statement& leaving);

struct Dependences {
  /// The statement that ran at that moment, or null.
  [[nodiscard]] const Statement* statement(Moment moment) const {
    return listing.at(run.line_at(moment));
  }

  /// The last visit in the period to a statement that passes the test. A debugger may stop in a
  /// statement several times, and this is the first of those.
  [[nodiscard]] MaybeMoment last(Period period,
                                 const std::function<bool(const Statement&)>& test) const;
  [[nodiscard]] MaybeMoment last_visit(Period period, int line) const;

  /// The visit that made the changes which show at that moment.
  [[nodiscard]] MaybeMoment author(Moment change) const;
  /// The moment since which the place has held what it holds at `moment`.
  [[nodiscard]] Moment unchanged_since(const Place& place, Moment moment) const;

  /// The test that let the statement run, or else the call of its function.
  [[nodiscard]] MaybeMoment guard(Moment moment) const;
  /// The loops in which it ran, itself or through a call, from the innermost.
  [[nodiscard]] std::vector<const Statement*> loops_round(MaybeMoment moment) const;
  /// The `return` of the function that it called.
  [[nodiscard]] MaybeMoment result(Moment moment) const;
  /// Whether a test held, if the line that ran next shows it.
  [[nodiscard]] std::optional<bool> outcome(Moment moment) const;
  /// The test or the jump that kept a statement from running in the period.
  [[nodiscard]] MaybeMoment blocker(const Statement& skipped, Period period) const;

  const Observation& run;
  const Listing& listing;
};

}  // namespace snake::watching

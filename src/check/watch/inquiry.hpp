// Questions put to the failing run, and the list of lines that the answers make.
#pragma once

#include <functional>

#include "check/watch/suspects.hpp"

namespace snake::watching {

using LineTest = std::function<bool(int line)>;
using MaybeMoment = std::optional<Moment>;

struct Inquiry {
  Inquiry(const Parting& parted, const Anatomy& known);

  /// A line that did not run in the second that matters, and so has no values to show.
  void add_line(int line) { found.push_back({line}); }
  void add(MaybeMoment moment);
  void keep_at_most(std::size_t count) { found.resize(std::min(found.size(), count)); }

  [[nodiscard]] Span seconds(std::int64_t first, std::int64_t last) const;
  [[nodiscard]] Span during(std::int64_t at) const { return seconds(at, at); }
  [[nodiscard]] Span ending() const { return during(std::ssize(path) - 1); }

  /// The last visit in a span to each line of substance that passes the test, in order.
  [[nodiscard]] std::vector<Moment> visits(Span span, const LineTest& test) const;
  [[nodiscard]] MaybeMoment last(Span span, const LineTest& test) const;
  /// The visit that made the changes seen at that moment.
  [[nodiscard]] MaybeMoment author_of(Moment change) const;
  [[nodiscard]] MaybeMoment guard_of(MaybeMoment moment) const;
  /// The latest visit to set a small variable that the line of that moment uses, other than the
  /// head and the clock.
  [[nodiscard]] MaybeMoment source_of(Moment moment) const;

  /// The line that starts the clock, if it starts it from another number than 0; or else 0.
  [[nodiscard]] int odd_start_of_clock() const;

  [[nodiscard]] bool mentions_any(int line, const std::set<Variable>& variables) const;
  [[nodiscard]] bool mentions_clock(int line) const;
  [[nodiscard]] bool mentions_body(int line) const;
  [[nodiscard]] bool mentions_head(int line) const { return anatomy.head.is_on(listing, line); }
  [[nodiscard]] bool tests_for_apple(int line) const;

  /// The moments at which the body is seen to have lost a cell, or that cell.
  [[nodiscard]] std::vector<Moment> losses(const Observation& of, Span span,
                                           std::optional<Cell> cell = {}) const;

  const Parting& parting;
  const Anatomy& anatomy;
  const Listing& listing;
  const Observation& run;
  const Walk& path;
  std::int64_t second;
  Suspects found;
};

// One for each kind of parting.
void suspect_move(Inquiry& ask);
void suspect_early_stop(Inquiry& ask);
void suspect_missed_hit(Inquiry& ask);
void suspect_body(Inquiry& ask);
void suspect_count(Inquiry& ask);

}  // namespace snake::watching

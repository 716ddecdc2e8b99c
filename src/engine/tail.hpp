// Phase 3: where the tail is, and the contacts whose harm depends on exact timing.
#pragma once

#include <optional>

#include "engine/path.hpp"

namespace snake::engine {

/// Entering at second t a cell last entered at second s is fatal exactly when t - s is at most
/// the length before the move.
///
/// An earlier segment is *firm* for a later one if all of it is body for as long as the head is on
/// the later one. A segment is *doomed* if the snake dies on it or sooner. The searches for one
/// may miss the fatal segment by a corner, so the first that they find is that one or the next.
class Tail {
 public:
  /// O(K+L). The path must outlive the tail.
  Tail(const Path& path, std::vector<std::int64_t> meals)
      : path_(path),
        meals_(std::move(meals)),
        meals_before_end_(large_vector<Index>(path.size())),
        first_firm_(large_vector<Index>(path.size())) {
    Index eaten = 0;
    Index firm = 0;
    for (Index segment = 0; segment < path.size(); ++segment) {
      const std::int64_t end = path.end(segment);
      while (eaten < std::ssize(meals_) && meals_[eaten] < end) ++eaten;
      const std::int64_t tail_entered = end - (eaten + 1);
      while (firm <= segment && path.start(firm) < tail_entered) ++firm;
      meals_before_end_[segment] = eaten;
      first_firm_[segment] = firm;
    }
  }

  /// The earliest segment that is firm for `segment`, as all after it are. Never decreases.
  [[nodiscard]] Index first_firm(Index segment) const { return first_firm_[segment]; }

  /// The earliest segment of which any part can still be body when the head gets to `segment`.
  [[nodiscard]] Index first_in_reach(Index segment) const {
    return segment == 0 ? 0 : std::max(first_firm(segment - 1) - 1, 0);
  }

  /// The length before the move of a second that `segment` includes. O(log K).
  [[nodiscard]] std::int64_t length_before(Index segment, std::int64_t second) const {
    const auto first = meals_.begin() + (segment == 0 ? 0 : meals_before_end_[segment - 1]);
    const auto last = meals_.begin() + meals_before_end_[segment];
    return 1 + (std::lower_bound(first, last, second) - meals_.begin());
  }

  /// The first second at which the head, on `segment`, hits what is left of an `earlier` one.
  [[nodiscard]] std::optional<std::int64_t> hit(Index segment, Index earlier) const {
    const Range shared = path_.shared(segment, earlier);
    if (shared.empty()) return std::nullopt;
    const bool forwards = path_.from(segment) < path_.to(segment);
    const bool parallel = axis_of(segment) == axis_of(earlier);

    // Along an overlap t - s never falls, and only an apple on the start cell is still uneaten.
    // That cell is a corner, so the first two shared cells decide.
    for (std::int64_t cell = 0; cell < 2 && cell <= shared.most - shared.least; ++cell) {
      const std::int64_t position = forwards ? shared.least + cell : shared.most - cell;
      const std::int64_t now = path_.second_at(segment, position);
      const std::int64_t then = path_.second_at(earlier, parallel ? position : path_.line(segment));
      if (now - then <= length_before(segment, now)) return now;
    }
    return std::nullopt;
  }

  /// The first segment doomed by one that the tail is on meanwhile, or else the last segment.
  /// The tail only moves on, so this tests O(L) pairs.
  [[nodiscard]] Index first_doomed() const {
    for (Index segment = 2; segment < path_.size(); ++segment) {
      // The first firm segment is included for its first corner, which phase 4 does not see.
      const Index last = std::min(first_firm(segment), segment - 2);
      for (Index earlier = first_in_reach(segment); earlier <= last; ++earlier) {
        if (hit(segment, earlier)) return segment;
      }
    }
    return path_.size() - 1;
  }

 private:
  const Path& path_;
  std::vector<std::int64_t> meals_;
  std::vector<Index> meals_before_end_;
  std::vector<Index> first_firm_;
};

}  // namespace snake::engine

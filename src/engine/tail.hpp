// Phase 3: where the tail is, and the contacts whose harm depends on exact timing.
#pragma once

#include <optional>
#include <vector>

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
  Tail(const Path& path, std::vector<std::int64_t> meals);

  /// The earliest segment that is firm for `segment`, as all after it are. Never decreases.
  [[nodiscard]] Index first_firm(Index segment) const { return first_firm_[segment]; }

  /// The earliest segment of which any part can still be body when the head gets to `segment`.
  [[nodiscard]] Index first_in_reach(Index segment) const {
    return segment == 0 ? 0 : std::max(first_firm(segment - 1) - 1, 0);
  }

  /// The length before the move of a second that `segment` includes. O(log K).
  [[nodiscard]] std::int64_t length_before(Index segment, std::int64_t second) const;

  /// The first second at which the head, on `segment`, hits what is left of an `earlier` one.
  [[nodiscard]] std::optional<std::int64_t> hit(Index segment, Index earlier) const {
    const Span shared = path_.shared(segment, earlier);
    return shared.empty() ? std::nullopt : hit_within(shared, segment, earlier);
  }

  /// The first segment doomed by one that the tail is on meanwhile, or else the last segment.
  /// The tail only moves on, so this tests O(L) pairs.
  [[nodiscard]] Index first_doomed() const;

 private:
  [[nodiscard]] std::optional<std::int64_t> hit_within(Span shared, Index segment,
                                                       Index earlier) const;

  const Path& path_;
  std::vector<std::int64_t> meals_;
  std::vector<Index> meals_before_end_;
  std::vector<Index> first_firm_;
};

}  // namespace snake::engine

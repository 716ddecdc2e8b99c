// Phase 1: the head's path, which depends on the turns alone. docs/engine.md explains the phases.
#pragma once

#include "game/game.hpp"
#include "game/large_vector.hpp"

namespace snake::engine {

/// The number of a segment or an apple.
using Index = std::int32_t;

/// Rows and columns are both *lines*; a *position* is the coordinate along one.
enum Axis : std::uint8_t { horizontal, vertical };

constexpr Axis axis_of(Index segment) { return static_cast<Axis>(segment & 1); }

/// The straight segments that the head follows if it never hits the body.
///
/// Every turn is a quarter turn, so even segments are horizontal, odd ones vertical, and each runs
/// from the line of the one before to the line of the one after. One number a segment is enough.
/// A segment includes both of its corners, and the last one ends on the wall's cell.
class Path {
 public:
  /// O(L). The game must outlive the path.
  explicit Path(const Game& game) : turns_(game.turns().data()) {
    reserve_large(lines_, game.turns().size() + 3);
    lines_.push_back(start_cell.column);
    lines_.push_back(start_cell.row);

    Heading heading = Heading::right;
    const auto forwards = [&] { return heading == Heading::right || heading == Heading::down; };
    std::int64_t now = 0;
    for (const Turn& turn : game.turns()) {
      const std::int64_t cells = turn.second - now;
      const std::int64_t corner = from(size()) + (forwards() ? cells : -cells);
      if (corner < 1 || corner > game.size()) break;
      lines_.push_back(corner);
      now = turn.second;
      heading = turned(heading, turn.side);
    }
    lines_.push_back(forwards() ? game.size() + 1 : 0);
  }

  [[nodiscard]] Index size() const { return static_cast<Index>(lines_.size()) - 2; }

  [[nodiscard]] std::int64_t from(Index segment) const { return lines_[segment]; }
  [[nodiscard]] std::int64_t line(Index segment) const { return lines_[segment + 1]; }
  [[nodiscard]] std::int64_t to(Index segment) const { return lines_[segment + 2]; }
  [[nodiscard]] Range span(Index segment) const { return between(segment, segment + 2); }

  /// The second after which the head is on the segment's first corner.
  [[nodiscard]] std::int64_t start(Index segment) const {
    return segment == 0 ? 0 : turns_[segment - 1].second;
  }
  [[nodiscard]] std::int64_t end(Index segment) const { return second_at(segment, to(segment)); }
  [[nodiscard]] std::int64_t second_at(Index segment, std::int64_t position) const {
    return start(segment) + std::abs(position - from(segment));
  }
  [[nodiscard]] Cell cell_at(Index segment, std::int64_t second) const {
    const std::int64_t cells = second - start(segment);
    const std::int64_t position = from(segment) + (from(segment) < to(segment) ? cells : -cells);
    return axis_of(segment) == horizontal ? Cell{line(segment), position}
                                          : Cell{position, line(segment)};
  }

  /// The positions on `segment` of the cells that it shares with `other`.
  [[nodiscard]] Range shared(Index segment, Index other) const {
    // The other's extent across this segment, then along it. One of the two is just its line.
    const Index parallel = ~(segment ^ other) & 1;
    if (!between(other + parallel, other + 2 - parallel).holds(line(segment))) return {1, 0};
    const Range along = between(other + 1 - parallel, other + 1 + parallel);
    return {std::max(along.least, span(segment).least), std::min(along.most, span(segment).most)};
  }

  /// Starts to load a segment that will soon be read out of order.
  void prefetch(Index segment) const {
    __builtin_prefetch(&lines_[segment + 1]);
    __builtin_prefetch(turns_ + segment);
  }

 private:
  [[nodiscard]] Range between(Index one, Index other) const {
    const std::int64_t first = lines_[one];
    const std::int64_t second = lines_[other];
    return {std::min(first, second), std::max(first, second)};
  }

  const Turn* turns_;
  std::vector<std::int64_t> lines_;
};

}  // namespace snake::engine

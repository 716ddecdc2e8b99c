#include "engine/body.hpp"

#include <array>

#include "engine/min_tree.hpp"
#include "engine/order.hpp"

namespace snake::engine {
namespace {

/// Up to this many firm segments, testing each is quicker than a sweep.
constexpr Index few_segments = 16;

/// A *block* of new segments that fits inside the body, after the *old* segments that are firm for
/// its first. Blocks are as long as they can be, so no segment is in more than two windows.
///
/// Two segments of a block cannot touch without harm. Two old ones do not touch, or the search
/// would have ended. A new one may cross an old one harmlessly, and quadratically many can, so
/// contacts are never listed.
struct Window {
  Index first;
  Index first_new;
  Index end;
};

class BodySearch {
 public:
  BodySearch(const Path& path, const Tail& tail, Index doomed)
      : path_(path), tail_(tail), doomed_(doomed) {}

  Index run() {
    for (Index segment = 0; segment < doomed_;) {
      Window window = {tail_.first_firm(segment), segment, segment + 1};
      if (segment - window.first > few_segments) {
        while (window.end < doomed_ && tail_.first_firm(window.end) <= segment) ++window.end;
        sweep(window);
      }
      test_directly(window.end - 1);
      segment = window.end;
    }
    return doomed_;
  }

 private:
  void touch(Index one, Index other) {
    const Index later = std::max(one, other);
    if (later < doomed_ && std::min(one, other) >= tail_.first_firm(later)) doomed_ = later;
  }

  // A segment can only meet its two predecessors at the corner that it starts from.
  void test_directly(Index segment) {
    for (Index earlier = tail_.first_firm(segment); earlier < segment - 2; ++earlier) {
      if (!path_.shared(segment, earlier).empty()) touch(segment, earlier);
    }
  }

  /// Tests all of the block but its last segment, whose far end has no rank.
  ///
  /// A corner lies on two segments, one of each axis, so every contact at a corner is also an
  /// overlap on one line. What remains are crossings strictly inside both segments.
  void sweep(Window window) {
    window_ = window;
    ranks_.resize(window.end - window.first);
    for (const Axis axis : {horizontal, vertical}) {
      sort_and_rank(axis);
      find_overlaps(by_line_[axis]);
    }
    find_crossings(horizontal, by_line_[vertical]);
    find_crossings(vertical, by_line_[horizontal]);
  }

  void sort_and_rank(Axis axis) {
    Order& order = by_line_[axis];
    order.reset((window_.end - window_.first + 1) / 2);
    const Index first = window_.first + (axis_of(window_.first) == axis ? 0 : 1);
    for (Index segment = first; segment < window_.end; segment += 2) order.add(segment);
    order.sort([&](Index segment) { return Spot{path_.line(segment), path_.span(segment).low}; });

    Index lines = 0;
    for (Index i = 0; i < order.size(); ++i) {
      lines += i == 0 || path_.line(order[i]) != path_.line(order[i - 1]) ? 1 : 0;
      ranks_[order[i] - window_.first] = lines - 1;
    }
    line_count_[axis] = lines;
  }

  /// The segment's line, numbered among the window's lines of that axis.
  [[nodiscard]] Index rank(Index segment) const { return ranks_[segment - window_.first]; }

  /// Whether any of the window's lines passes strictly between the segment's ends.
  [[nodiscard]] bool can_cross(Index segment) const {
    return window_.first < segment && segment + 1 < window_.end &&
           std::abs(rank(segment - 1) - rank(segment + 1)) > 1;
  }

  /// Along a line the old segments are disjoint, and so are the new ones that are not yet doomed.
  /// It is therefore enough to remember the latest of each kind.
  void find_overlaps(const Order& order) {
    std::array<Index, 2> latest = {doomed_, doomed_};
    for (Index i = 0; i < order.size(); ++i) {
      const Index segment = order[i];
      for (const Index other : latest) {
        if (other < doomed_ && rank(other) == rank(segment) &&
            path_.span(other).high >= path_.span(segment).low) {
          touch(segment, other);
        }
      }
      if (segment < doomed_) latest[segment >= window_.first_new ? 1 : 0] = segment;
    }
  }

  /// Sweeps along `axis`, holding the new segments of that axis that the sweep line is on. Each
  /// comes and goes with its two neighbours, which are among the perpendicular `probes`.
  ///
  /// A probe needs only the earliest segment that it crosses: if the tail has left the probe by
  /// then, it has for all later ones too.
  void find_crossings(Axis axis, const Order& probes) {
    const Index end = doomed_;
    crossing_.reset(line_count_[axis]);
    for (Index i = 0; i < probes.size(); ++i) {
      const Index probe = probes[i];
      for (const Index neighbour : {probe - 1, probe + 1}) {
        if (window_.first_new <= neighbour && neighbour < end && can_cross(neighbour)) {
          crossing_.toggle(rank(neighbour), neighbour);
        }
      }
      if (!can_cross(probe)) continue;
      const Index from = rank(probe - 1);
      const Index to = rank(probe + 1);
      touch(probe, crossing_.least(std::min(from, to) + 1, std::max(from, to)));
    }
  }

  const Path& path_;
  const Tail& tail_;
  Index doomed_;

  // Kept between windows for their memory.
  Window window_ = {};
  std::array<Order, 2> by_line_;
  std::array<Index, 2> line_count_ = {};
  std::vector<Index> ranks_;
  MinTree crossing_;
};

}  // namespace

Index first_touching_body(const Path& path, const Tail& tail, Index doomed) {
  return BodySearch(path, tail, doomed).run();
}

}  // namespace snake::engine

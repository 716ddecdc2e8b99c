// Phase 4: contacts with firm segments. Each is fatal, so this is plain geometry.
#pragma once

#include "engine/order.hpp"
#include "engine/tail.hpp"

namespace snake::engine {

/// Slots that each hold an index or none, with the least in a range found in O(log n).
class MinTree {
 public:
  static constexpr Index none = INT32_MAX;

  /// Levels that no range of up to `longest_range` slots reaches are not kept up.
  void reset(Index slots, Index longest_range) {
    slots_ = slots;
    levels_ = bits_in(longest_range);
    nodes_.assign(2 * static_cast<std::size_t>(slots), none);
  }

  /// Puts the index in the slot, or takes it out if it is there.
  void toggle(Index slot, Index index) {
    Index node = slots_ + slot;
    Index least = nodes_[node] == index ? none : index;
    for (int level = 0; level < levels_ && nodes_[node] != least; ++level, node /= 2) {
      nodes_[node] = least;
      least = std::min(least, nodes_[node ^ 1]);
    }
  }

  /// The least index in the slots from `first` up to, but not including, `end`.
  [[nodiscard]] Index least(Index first, Index end) const {
    Index found = none;
    for (first += slots_, end += slots_; first < end; first = (first + 1) / 2, end /= 2) {
      found = std::min({found, nodes_[first], nodes_[end - 1]});
    }
    return found;
  }

 private:
  Index slots_ = 0;
  int levels_ = 0;
  std::vector<Index> nodes_;
};

/// Up to this many firm segments, testing each is quicker than a sweep.
inline constexpr Index few_segments = 16;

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

  /// The first segment that touches one firm for it, or `doomed` if that is earlier. O(L log L).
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

  // The segment before shares only their corner, and the one before that is on another line.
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
    for (const Axis axis : {horizontal, vertical}) rank_lines(axis);

    std::array<Index, 2> longest = {};
    for (Index segment = window.first + 1; segment + 1 < window.end; ++segment) {
      longest[axis_of(segment)] = std::max(longest[axis_of(segment)], lines_crossed(segment));
    }
    if (longest[horizontal] == 0 || longest[vertical] == 0) return;
    // The first sweep tests the new segments against each other, so the second need not.
    find_crossings(horizontal, window.end, longest[vertical]);
    find_crossings(vertical, window.first_new, longest[horizontal]);
  }

  /// Sorts and numbers the window's lines of one axis, and looks for overlaps on each.
  void rank_lines(Axis axis) {
    Order& order = by_line_[axis];
    order.reset((window_.end - window_.first + 1) / 2);
    const Index first = window_.first + (axis_of(window_.first) == axis ? 0 : 1);
    for (Index segment = first; segment < window_.end; segment += 2) order.add(segment);
    order.sort([&](Index segment) { return path_.line(segment); });

    Index lines = 0;
    for (Ranks group = {0, 0}; group.end < order.size(); group.first = group.end, ++lines) {
      const std::int64_t line = path_.line(order[group.first]);
      for (; group.end < order.size() && path_.line(order[group.end]) == line; ++group.end) {
        ranks_[order[group.end] - window_.first] = lines;
      }
      if (group.size() > 1) find_overlaps(order, group);
    }
    line_count_[axis] = lines;
  }

  /// The segment's line, numbered among the window's lines of that axis.
  [[nodiscard]] Index rank(Index segment) const { return ranks_[segment - window_.first]; }

  /// How many of the window's lines pass strictly between the segment's ends.
  [[nodiscard]] Index lines_crossed(Index segment) const {
    return std::abs(rank(segment - 1) - rank(segment + 1)) - 1;
  }

  [[nodiscard]] bool can_cross(Index segment) const {
    return window_.first < segment && segment + 1 < window_.end && lines_crossed(segment) > 0;
  }

  /// Along a line the old segments are disjoint, and so are the new ones that are not yet doomed.
  /// It is therefore enough to remember the latest of each kind.
  void find_overlaps(Order& order, Ranks line) {
    order.sort(line, [&](Index segment) { return path_.span(segment).least; });
    struct Reach {
      Index segment = 0;
      std::int64_t high = -1;
    };
    std::array<Reach, 2> latest;
    for (Index i = line.first; i < line.end; ++i) {
      const Index segment = order[i];
      const Range span = path_.span(segment);
      for (const Reach& other : latest) {
        if (other.high >= span.least) touch(segment, other.segment);
      }
      if (segment < doomed_) latest[segment >= window_.first_new ? 1 : 0] = {segment, span.most};
    }
  }

  /// Sweeps along `axis`, holding the new segments of that axis that the sweep line is on. Each
  /// comes and goes with its two neighbours, which are among the perpendicular *probes*. Those
  /// before `probes_end` are tested.
  ///
  /// A probe needs only the earliest segment that it crosses: if the tail has left the probe by
  /// then, it has for all later ones too.
  void find_crossings(Axis axis, Index probes_end, Index longest_probe) {
    const Order& probes = by_line_[axis == horizontal ? vertical : horizontal];
    const Index end = doomed_;
    crossing_.reset(line_count_[axis], longest_probe);
    for (Index i = 0; i < probes.size(); ++i) {
      const Index probe = probes[i];
      for (const Index neighbour : {probe - 1, probe + 1}) {
        if (window_.first_new <= neighbour && neighbour < end && can_cross(neighbour)) {
          crossing_.toggle(rank(neighbour), neighbour);
        }
      }
      if (probe >= probes_end || !can_cross(probe)) continue;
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

}  // namespace snake::engine

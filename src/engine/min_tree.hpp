#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "engine/path.hpp"

namespace snake::engine {

/// Slots that each hold an index or none, with the least in a range found in O(log n).
class MinTree {
 public:
  static constexpr Index none = std::numeric_limits<Index>::max();

  /// Levels that no range of up to `longest_range` slots reaches are not kept up.
  void reset(Index slots, Index longest_range) {
    slots_ = slots;
    levels_ = static_cast<int>(std::bit_width(static_cast<unsigned>(longest_range)));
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

}  // namespace snake::engine

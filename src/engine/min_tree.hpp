#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/path.hpp"

namespace snake::engine {

/// Slots that each hold an index or none, with the least in a range found in O(log n).
class MinTree {
 public:
  static constexpr Index none = std::numeric_limits<Index>::max();

  void reset(Index slots) {
    slots_ = slots;
    nodes_.assign(2 * static_cast<std::size_t>(slots), none);
  }

  /// Puts the index in the slot, or takes it out if it is there.
  void toggle(Index slot, Index index) {
    Index node = slots_ + slot;
    Index least = nodes_[node] == index ? none : index;
    for (; node > 0 && nodes_[node] != least; node /= 2) {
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
  std::vector<Index> nodes_;
};

}  // namespace snake::engine

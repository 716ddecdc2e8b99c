// The first second at which a program's game parts from the right one.
#pragma once

#include "check/findings.hpp"
#include "check/watch/body.hpp"

namespace snake::watching {

struct Parting {
  Watched watched;
  std::vector<Body> bodies = {};  ///< All that it keeps.
  /// The variable that misleads it, or else the best account of its body.
  std::optional<Body> body = {};
  /// A cell that the body lacks or should not have, if that is the matter.
  std::optional<Cell> wrong_cell = {};
  bool aims = true;            ///< Its head is the cell aimed at, and so is set before the tests.
  bool is_transposed = false;  ///< It moves along the index that its apples have as the row.
};

/// On the last of the runs. Nothing if it is in doubt, or if the games do not part.
std::optional<Parting> find_parting(const Anatomy& anatomy);

}  // namespace snake::watching

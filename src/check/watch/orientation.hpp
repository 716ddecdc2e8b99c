#pragma once

#include "check/watch/anatomy.hpp"

namespace snake::watching {

/// Whether a program keeps its apples as row and column, and looks for them by its head's column
/// and row. What seemed to be a move to the right is then, among its apples, a move down.
/// Nothing if it may, and the source does not show it.
std::optional<bool> is_transposed(const Anatomy& anatomy);

}  // namespace snake::watching

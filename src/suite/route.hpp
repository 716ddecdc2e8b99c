#pragma once

#include <string_view>

#include "game/draft.hpp"

namespace snake {

/// A game written as directions, separated by spaces:
///
///   `5`  go five cells         `5+`  the same, with an apple on the last
///   `L`, `D`  turn             `5*`  the same, with an apple on each
Draft route(std::int64_t size, std::string_view directions);

}  // namespace snake

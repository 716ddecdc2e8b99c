// Phase 2: when each apple is eaten, if no collision comes first.
#pragma once

#include <vector>

#include "engine/path.hpp"

namespace snake::engine {

/// The seconds at which the head first enters each apple's cell, in order.
/// O((K+L) log L) at worst.
std::vector<std::int64_t> find_meals(const Path& path, const std::vector<Cell>& apples);

}  // namespace snake::engine

#include "engine/order.hpp"

#include <gtest/gtest.h>

#include "suite/generator.hpp"

namespace snake::engine {
namespace {

// Clusters far apart, so that the leading bits leave ties at several depths.
TEST(Order, SortsAsTheStandardSortDoes) {
  Random random(1);
  for (const Index count : {0, 1, 16, 17, 33, 1000, 30'000}) {
    std::vector<std::int64_t> keys(count);
    for (std::int64_t& key : keys) key = random.between(0, largest_answer) >> random.between(0, 60);
    Order order;
    for (Index index = 0; index < count; ++index) order.add(index);
    order.sort([&](Index index) { return keys[index]; });
    std::vector<std::int64_t> by_order(count);
    for (Index rank = 0; rank < count; ++rank) by_order[rank] = keys[order[rank]];
    std::vector<std::int64_t> by_radix = keys;
    order.sort_numbers(by_radix);

    std::ranges::sort(keys);
    EXPECT_EQ(by_order, keys);
    EXPECT_EQ(by_radix, keys);
  }
}

}  // namespace
}  // namespace snake::engine

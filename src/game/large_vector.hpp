#pragma once

#include <cstddef>
#include <vector>

namespace snake {

/// Asks for huge pages under a block of several megabytes, where the system has them. Without
/// them, page faults and address translation take a large part of a big game's time.
void advise_huge_pages(void* block, std::size_t bytes);

/// `reserve`, for a vector that may be large.
template <class Item>
void reserve_large(std::vector<Item>& items, std::size_t room) {
  if (room <= items.capacity()) return;
  items.reserve(room);
  advise_huge_pages(items.data(), room * sizeof(Item));
}

template <class Item>
std::vector<Item> large_vector(std::size_t size, Item value = {}) {
  std::vector<Item> items;
  reserve_large(items, size);
  items.resize(size, value);
  return items;
}

}  // namespace snake

#pragma once

#include <memory>
#include <vector>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace snake {

/// `reserve`, which also asks for huge pages where the system has them. Without them, page faults
/// and address translation take a large part of a big game's time.
template <class Item>
void reserve_large(std::vector<Item>& items, std::size_t room) {
  if (room <= items.capacity()) return;
  items.reserve(room);
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = 2 << 20;
  void* block = items.data();
  std::size_t bytes = room * sizeof(Item);
  if (std::align(huge_page, huge_page, block, bytes) != nullptr) {
    madvise(block, bytes - bytes % huge_page, MADV_HUGEPAGE);
  }
#endif
}

template <class Item>
std::vector<Item> large_vector(std::size_t size, Item value = {}) {
  std::vector<Item> items;
  reserve_large(items, size);
  items.resize(size, value);
  return items;
}

}  // namespace snake

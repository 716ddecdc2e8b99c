#include "game/large_vector.hpp"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace snake {

void advise_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = 2 << 20;
  if (std::align(huge_page, huge_page, block, bytes) != nullptr) {
    madvise(block, bytes - bytes % huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace snake

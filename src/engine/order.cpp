#include "engine/order.hpp"

#include <array>
#include <numeric>

namespace snake::engine {

void Order::radix_sort(std::span<Word> words, int key_bits) {
  if (key_bits == 0 || std::is_sorted(words.begin(), words.end())) return;
  const int passes = (key_bits - 1) / digit_bits(words.size()) + 1;
  const int bits = (key_bits - 1) / passes + 1;
  const Word mask = (Word{1} << bits) - 1;
  if (spare_.size() < words.size()) spare_.assign(words.size(), 0);

  std::span<Word> from = words;
  std::span<Word> to(spare_.data(), words.size());
  std::array<std::uint32_t, 1 << 11> storage;
  const std::span<std::uint32_t> places(storage.data(), mask + 1);
  for (int shift = index_bits; shift < index_bits + key_bits; shift += bits) {
    std::fill(places.begin(), places.end(), 0);
    for (const Word word : from) ++places[word >> shift & mask];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
    for (const Word word : from) to[places[word >> shift & mask]++] = word;
    std::swap(from, to);
  }
  if (from.data() != words.data()) std::copy(from.begin(), from.end(), words.begin());
}

}  // namespace snake::engine

#include "engine/radix_sort.hpp"

#include <array>
#include <numeric>

#include "game/large_vector.hpp"

namespace snake::engine {

void RadixSorter::sort(Words words, int low_bit, int bits) {
  if (bits == 0 || std::ranges::is_sorted(words)) return;
  const int passes = (bits - 1) / digit_bits(words.size()) + 1;
  const int digit = (bits - 1) / passes + 1;
  const std::int64_t mask = (1 << digit) - 1;
  if (spare_.size() < words.size()) spare_ = large_vector<std::int64_t>(words.size());

  Words from = words;
  Words to(spare_.data(), words.size());
  std::array<std::uint32_t, 1 << most_digit_bits> storage;
  const std::span<std::uint32_t> places(storage.data(), mask + 1);
  for (int shift = low_bit; shift < low_bit + bits; shift += digit) {
    std::ranges::fill(places, 0);
    for (const std::int64_t word : from) ++places[word >> shift & mask];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
    for (const std::int64_t word : from) {
      std::int64_t* const place = &to[places[word >> shift & mask]++];
      *place = word;
      __builtin_prefetch(place + 1, 1);  // Halves the time: no processor follows so many streams.
    }
    std::swap(from, to);
  }
  if (from.data() != words.data()) std::ranges::copy(from, words.begin());
}

void RadixSorter::sort(Words words) {
  if (words.size() <= 32) return std::sort(words.begin(), words.end());
  std::int64_t differing = 0;
  for (const std::int64_t word : words) differing |= word ^ words[0];
  const int dropped = std::max(bits_in(differing) - useful_bits(words.size()), 0);
  sort(words, dropped, bits_in(differing) - dropped);
  if (dropped > 0) for_each_tie(words, dropped, [&](Words tie) { sort(tie); });
}

}  // namespace snake::engine

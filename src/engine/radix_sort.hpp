#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace snake::engine {

/// Sorts numbers that are not negative by some of their bits, stably and in linear time.
class RadixSorter {
 public:
  using Words = std::span<std::int64_t>;

  /// The most bits worth sorting by at once: enough to leave few ties among `count` numbers.
  static int useful_bits(std::size_t count) { return 3 * digit_bits(count); }

  /// Sorts by the bits from `low_bit` up, of which there are `bits`. Higher ones must agree.
  void sort(Words words, int low_bit, int bits);

  /// Calls `settle` on each run of several sorted words that agree from `low_bit` up.
  static void for_each_tie(Words words, int low_bit, const auto& settle) {
    for (std::size_t first = 0, end = 1; first < words.size(); first = end++) {
      while (end < words.size() && (words[end] ^ words[first]) >> low_bit == 0) ++end;
      if (end - first > 1) settle(words.subspan(first, end - first));
    }
  }

  /// Sorts by all the bits.
  void sort(Words words);

 private:
  static constexpr int most_digit_bits = 11;

  static int digit_bits(std::size_t count) {
    return std::min(static_cast<int>(std::bit_width(count)) + 1, most_digit_bits);
  }

  std::vector<std::int64_t> spare_;
};

inline int bits_in(std::int64_t number) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(number)));
}

}  // namespace snake::engine

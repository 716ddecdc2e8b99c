#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/path.hpp"
#include "game/limits.hpp"

namespace snake::engine {

/// A cell as seen from one axis. Spots sort line by line, and along each line.
struct Spot {
  std::int64_t line;
  std::int64_t position;

  friend auto operator<=>(const Spot&, const Spot&) = default;
};

/// A list of indices that sorts by their spots in linear time. Reuse one to reuse its memory.
///
/// A spot has up to 120 bits, but its leading bits nearly always settle the order. So each index
/// shares one word with those bits, the words are radix sorted, and only ties are looked at again.
class Order {
 public:
  void reset(std::size_t room) {
    words_.clear();
    words_.reserve(room);
  }
  void add(Index index) { words_.push_back(index); }

  [[nodiscard]] Index size() const { return static_cast<Index>(words_.size()); }
  [[nodiscard]] Index operator[](Index rank) const { return index_in(words_[rank]); }
  /// An index a little further on, for prefetching.
  [[nodiscard]] Index soon_after(Index rank) const {
    return (*this)[std::min(rank + 16, size() - 1)];
  }

  void sort(const auto& spot_of) { sort(words_, spot_of); }

 private:
  using Word = std::uint64_t;
  static constexpr int index_bits = 24;
  static constexpr int most_passes = 3;
  static_assert(std::max(solver_limits.apples.most, solver_limits.turns.most) < 1 << index_bits);

  /// Maps the values of a span, in order, to numbers of at most `room` bits.
  struct Scale {
    Scale(Span span, int room)
        : low(span.low),
          needed(static_cast<int>(std::bit_width(static_cast<Word>(span.high - span.low)))),
          bits(std::min(needed, room)) {}
    Word operator()(std::int64_t value) const { return Word(value - low) >> (needed - bits); }

    std::int64_t low;
    int needed;
    int bits;
  };

  static Index index_in(Word word) { return static_cast<Index>(word & ((1 << index_bits) - 1)); }
  static int digit_bits(std::size_t count) {
    return std::min(static_cast<int>(std::bit_width(count)), 11);
  }

  /// Sorts by the `key_bits` bits above the index.
  void radix_sort(std::span<Word> words, int key_bits);

  // Each level of recursion uses up at least 15 bits of the spots.
  void sort(std::span<Word> words, const auto& spot_of) {
    const auto spot = [&](Word word) -> Spot { return spot_of(index_in(word)); };
    if (words.size() <= 16) {
      std::sort(words.begin(), words.end(), [&](Word a, Word b) { return spot(a) < spot(b); });
      return;
    }
    Span lines = {largest_answer, 0};
    Span positions = lines;
    for (const Word word : words) {
      const auto [line, position] = spot(word);
      lines = {std::min(lines.low, line), std::max(lines.high, line)};
      positions = {std::min(positions.low, position), std::max(positions.high, position)};
    }
    const int room = most_passes * digit_bits(words.size());
    const Scale major(lines, room);
    const Scale minor(positions, room - major.bits);
    for (Word& word : words) {
      const auto [line, position] = spot(word);
      word = (major(line) << minor.bits | minor(position)) << index_bits | index_in(word);
    }
    radix_sort(words, major.bits + minor.bits);
    if (major.needed + minor.needed <= room) return;

    for (std::size_t first = 0, end = 1; first < words.size(); first = end++) {
      while (end < words.size() && (words[end] ^ words[first]) >> index_bits == 0) ++end;
      if (end - first > 1) sort(words.subspan(first, end - first), spot_of);
    }
  }

  std::vector<Word> words_;
  std::vector<Word> spare_;
};

}  // namespace snake::engine

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/path.hpp"
#include "engine/radix_sort.hpp"
#include "game/large_vector.hpp"
#include "game/limits.hpp"

namespace snake::engine {

/// The ranks from `first` up to, but not including, `end`.
struct Ranks {
  Index first;
  Index end;

  [[nodiscard]] Index size() const { return end - first; }
};

/// A list of indices that sorts by a key in linear time. Reuse one to reuse its memory.
///
/// A key has up to 61 bits, but its leading bits nearly always settle the order. So each index
/// shares one word with those bits, the words are radix sorted, and only ties are looked at again.
class Order {
 public:
  void reset(std::size_t room) {
    words_.clear();
    reserve_large(words_, room);
  }
  void add(Index index) { words_.push_back(index); }

  [[nodiscard]] Index size() const { return static_cast<Index>(words_.size()); }
  [[nodiscard]] Index operator[](Index rank) const { return index_in(words_[rank]); }
  /// Lends its working memory to another sort.
  RadixSorter& sorter() { return sorter_; }
  /// An index a little further on, for prefetching.
  [[nodiscard]] Index soon_after(Index rank) const {
    return (*this)[std::min(rank + 16, size() - 1)];
  }

  void sort(const auto& key_of) { sort_words(words_, key_of); }
  void sort(Ranks ranks, const auto& key_of) {
    if (ranks.size() > 1) sort_words(std::span(words_).subspan(ranks.first, ranks.size()), key_of);
  }

 private:
  using Word = std::int64_t;
  static constexpr int index_bits = 24;
  static constexpr std::size_t few_words = 16;
  static_assert(std::max(solver_limits.apples.most, solver_limits.turns.most) < 1 << index_bits);

  static Index index_in(Word word) { return static_cast<Index>(word & ((1 << index_bits) - 1)); }

  static void insertion_sort(std::span<Word> words, const auto& key_of) {
    std::array<std::int64_t, few_words> keys;
    for (std::size_t next = 0; next < words.size(); ++next) {
      const Word word = words[next];
      const std::int64_t key = key_of(index_in(word));
      std::size_t place = next;
      for (; place > 0 && keys[place - 1] > key; --place) {
        keys[place] = keys[place - 1];
        words[place] = words[place - 1];
      }
      keys[place] = key;
      words[place] = word;
    }
  }

  // Each level of recursion uses up at least 18 bits of the keys.
  void sort_words(std::span<Word> words, const auto& key_of) {
    if (words.size() <= few_words) return insertion_sort(words, key_of);
    Span keys = {INT64_MAX, 0};
    for (const Word word : words) {
      const std::int64_t key = key_of(index_in(word));
      keys = {std::min(keys.low, key), std::max(keys.high, key)};
    }
    const int bits = bits_in(keys.high - keys.low);
    const int dropped = std::max(bits - RadixSorter::useful_bits(words.size()), 0);
    for (Word& word : words) {
      const Index index = index_in(word);
      word = (key_of(index) - keys.low) >> dropped << index_bits | index;
    }
    sorter_.sort(words, index_bits, bits - dropped);
    if (dropped == 0) return;
    RadixSorter::for_each_tie(words, index_bits,
                              [&](std::span<Word> tie) { sort_words(tie, key_of); });
  }

  std::vector<Word> words_;
  RadixSorter sorter_;
};

}  // namespace snake::engine

#pragma once

#include <numeric>
#include <span>

#include "engine/path.hpp"

namespace snake::engine {

inline int bits_in(std::uint64_t number) { return static_cast<int>(std::bit_width(number)); }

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
  /// An index a little further on, for prefetching.
  [[nodiscard]] Index soon_after(Index rank) const {
    return (*this)[std::min(rank + 16, size() - 1)];
  }

  void sort(const auto& key_of) { sort_words(words_, key_of); }
  void sort(Ranks ranks, const auto& key_of) {
    if (ranks.size() > 1) sort_words(std::span(words_).subspan(ranks.first, ranks.size()), key_of);
  }

  /// Lends its working memory to sort plain numbers, none of them negative.
  void sort_numbers(std::span<std::int64_t> numbers) {
    if (numbers.size() <= 2 * few_words) return std::sort(numbers.begin(), numbers.end());
    std::int64_t differing = 0;
    for (const std::int64_t number : numbers) differing |= number ^ numbers[0];
    const int dropped = std::max(bits_in(differing) - most_digits * digit_bits(numbers), 0);
    radix_sort(numbers, dropped, bits_in(differing) - dropped);
    if (dropped > 0) for_each_tie(numbers, dropped, [&](Words tie) { sort_numbers(tie); });
  }

 private:
  using Word = std::int64_t;
  using Words = std::span<Word>;
  static constexpr int index_bits = 24;
  static constexpr int most_digit_bits = 11;
  static constexpr int most_digits = 3;  ///< Sorting by so many at once leaves few ties.
  static constexpr std::size_t few_words = 16;
  static_assert(std::max(solver_limits.apples.most, solver_limits.turns.most) < 1 << index_bits);

  static Index index_in(Word word) { return static_cast<Index>(word & ((1 << index_bits) - 1)); }
  static int digit_bits(Words words) {
    return std::min(bits_in(words.size()) + 1, most_digit_bits);
  }

  /// Calls `settle` on each run of several sorted words that agree from `low_bit` up.
  static void for_each_tie(Words words, int low_bit, const auto& settle) {
    for (std::size_t first = 0, end = 1; first < words.size(); first = end++) {
      while (end < words.size() && (words[end] ^ words[first]) >> low_bit == 0) ++end;
      if (end - first > 1) settle(words.subspan(first, end - first));
    }
  }

  static void insertion_sort(Words words, const auto& key_of) {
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

  /// Sorts stably by the bits from `low_bit` up, of which there are `bits`. Higher ones must agree.
  void radix_sort(Words words, int low_bit, int bits) {
    if (bits == 0 || std::ranges::is_sorted(words)) return;
    const int passes = (bits - 1) / digit_bits(words) + 1;
    const int digit = (bits - 1) / passes + 1;
    const Word mask = (1 << digit) - 1;
    if (spare_.size() < words.size()) spare_ = large_vector<Word>(words.size());

    Words from = words;
    Words to(spare_.data(), words.size());
    std::array<std::uint32_t, 1 << most_digit_bits> storage;
    const std::span<std::uint32_t> places(storage.data(), mask + 1);
    for (int shift = low_bit; shift < low_bit + bits; shift += digit) {
      std::ranges::fill(places, 0);
      for (const Word word : from) ++places[word >> shift & mask];
      std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
      for (const Word word : from) {
        Word* const place = &to[places[word >> shift & mask]++];
        *place = word;
        __builtin_prefetch(place + 1, 1);  // Halves the time: no processor follows so many streams.
      }
      std::swap(from, to);
    }
    if (from.data() != words.data()) std::ranges::copy(from, words.begin());
  }

  // Each level of recursion uses up at least 18 bits of the keys.
  void sort_words(Words words, const auto& key_of) {
    if (words.size() <= few_words) return insertion_sort(words, key_of);
    Range keys = {INT64_MAX, 0};
    for (const Word word : words) {
      const std::int64_t key = key_of(index_in(word));
      keys = {std::min(keys.least, key), std::max(keys.most, key)};
    }
    const int bits = bits_in(keys.most - keys.least);
    const int dropped = std::max(bits - most_digits * digit_bits(words), 0);
    for (Word& word : words) {
      const Index index = index_in(word);
      word = (key_of(index) - keys.least) >> dropped << index_bits | index;
    }
    radix_sort(words, index_bits, bits - dropped);
    if (dropped > 0) for_each_tie(words, index_bits, [&](Words tie) { sort_words(tie, key_of); });
  }

  std::vector<Word> words_;
  std::vector<Word> spare_;
};

}  // namespace snake::engine

// Words in their plainest form, read at speed.
#pragma once

#include "game/game.hpp"

namespace snake::reading {

constexpr bool is_digit(int byte) { return '0' <= byte && byte <= '9'; }

/// Adds the digits at `text`, at most eight, to the end of `value`, and returns how many there
/// were. Eight bytes must be readable. It has no branch on the number's length, which is hard to
/// predict.
inline int append_digits(const char* text, std::uint64_t& value) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  static constexpr std::array<std::uint64_t, 9> powers = {
      1, 10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  std::uint64_t bytes = 0;
#pragma GCC unroll 8  // So that it becomes one load.
  for (int i = 0; i < 8; ++i) bytes |= std::uint64_t{static_cast<unsigned char>(text[i])} << 8 * i;
  bytes ^= '0' * each_byte;

  // Only a digit is now below 10, so only a digit keeps its top bit clear when 118 is added.
  const std::uint64_t others = (bytes | (bytes + 118 * each_byte)) & 128 * each_byte;
  const int count = std::countr_zero(others) / 8;
  if (count == 0) return 0;

  // Shifts the digits to the far end, then joins them in twos, fours and eights.
  bytes <<= 8 * (8 - count);
  bytes = (bytes * 10 + (bytes >> 8)) & 0x00FF00FF00FF00FF;
  bytes = (bytes * 100 + (bytes >> 16)) & 0x0000FFFF0000FFFF;
  value = value * powers[count] + ((bytes * 10'000 + (bytes >> 32)) & 0xFFFFFFFF);
  return count;
}

/// Returns the end of a number of up to 18 digits, or else `text`. 24 bytes must be readable.
inline const char* scan_plain(const char* text, std::int64_t& number) {
  std::uint64_t value = 0;
  int size = 0;
  for (int whole = 0; size == whole && whole < 24; whole += 8)
    size += append_digits(text + size, value);
  number = static_cast<std::int64_t>(value);
  return size <= 18 ? text + size : text;
}

/// Returns the end of an `L` or a `D`, or else `text`.
inline const char* scan_plain(const char* text, Side& side) {
  side = *text == 'L' ? Side::left : Side::right;
  return (*text | ('L' ^ 'D')) == 'L' ? text + 1 : text;  // The two differ in one bit.
}

}  // namespace snake::reading

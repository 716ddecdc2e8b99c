// Takes a label apart, to find what in it could be a game's values.
#pragma once

#include <charconv>
#include <span>
#include <utility>

#include "text/plain_word.hpp"
#include "text/utf8.hpp"

namespace snake::reading {

struct Token {
  enum Kind : std::uint8_t {
    value,
    ordinal,    ///< The number of a game's heading, as in `예제 2`.
    reference,  ///< A number that stands for something else: `답: 9`, `3190`, `1.5`.
    side,
    word,
  };

  Kind kind = word;
  std::int64_t number = 0;
  bool listed = false;  ///< Only spaces and commas part it from the token before.

  [[nodiscard]] bool is_number() const { return kind != side && kind != word; }
};

// These words only spare a refusal: a heading that lacks them is merely looked at more closely.
inline constexpr auto game_headings =
    std::to_array<std::string_view>({"예제", "예시", "테스트", "케이스", "반례", "게임", "example",
                                     "sample", "test", "case", "game"});
inline constexpr auto answer_headings =
    std::to_array<std::string_view>({"답", "출력", "answer", "output", "expected"});
inline constexpr std::int64_t problem_number = 3190;

inline bool is_letter(char byte) { return ('a' <= byte && byte <= 'z') || (byte & 0x80) != 0; }

/// The line in lower case and at half width. Past ASCII it keeps only Korean and the like.
inline std::string folded(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    char32_t character = take_character(line);
    if (U'！' <= character && character <= U'～') character -= U'！' - '!';
    if ('A' <= character && character <= 'Z') character += 'a' - 'A';
    if (character == U'≤') {
      plain += "<=";
    } else {
      const bool kept = character < 0x80 || (character >= U'ぁ' && character != U'\uFEFF');
      append_character(plain, kept ? character : ' ');
    }
  }
  return plain;
}

/// The `#` of `Case #1` starts no comment, or it would hide the rest of its line.
inline bool at_comment(std::string_view rest) {
  return rest.starts_with("//") || (rest[0] == '#' && (rest.size() == 1 || !is_digit(rest[1])));
}

inline bool comes_next(std::string_view rest, std::string_view mark) {
  return rest.substr(std::min(rest.find_first_not_of(' '), rest.size())).starts_with(mark);
}

/// As in `2024-3-1`, `12:00`, `1.0.0` and `40.5%`. A spreadsheet's `6.0` is still a whole number.
inline bool is_date_or_measure(std::string_view number) {
  if (number.ends_with(".0")) number.remove_suffix(2);
  return number.size() > 1 &&
         (number[0] == '0' || number.find_first_of(".-") != std::string_view::npos);
}

inline Token take_number(std::string_view& rest) {
  std::string_view spelling = rest.substr(0, rest.find_first_not_of("0123456789.-"));
  while (!is_digit(spelling.back())) spelling.remove_suffix(1);
  rest.remove_prefix(spelling.size());
  if (comes_next(rest, "<=")) return {Token::word};  // A bound, as in the statement's `0 ≤ K`.

  Token token = {Token::value, INT64_MAX};  // Stays so on overflow.
  std::from_chars(spelling.data(), spelling.data() + spelling.size(), token.number);
  if (token.number == problem_number || is_date_or_measure(spelling)) token.kind = Token::reference;
  return token;
}

inline Token take_word(std::string_view& rest) {
  const std::string_view spelling(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  rest.remove_prefix(spelling.size());
  const bool named = comes_next(rest, ":") || (comes_next(rest, "=") && !comes_next(rest, "=>"));
  return {spelling == "d" || spelling == "r" || (spelling == "l" && !named) ? Token::side
                                                                            : Token::word};
}

inline bool mentions(std::string_view line, std::span<const std::string_view> words) {
  return std::ranges::any_of(words,
                             [&](auto one) { return line.find(one) != std::string_view::npos; });
}

/// What the line's first number is, by the words around it. In `예제: 6` it is no ordinal.
inline Token::Kind first_number_of(std::string_view line) {
  const std::string_view lead = line.substr(0, line.find_first_of("0123456789"));
  if (mentions(lead, answer_headings)) return Token::reference;
  const bool introduces_data = lead.find_first_of("=:\"'`") != std::string_view::npos;
  return mentions(line, game_headings) && !introduces_data ? Token::ordinal : Token::value;
}

/// The tokens of a line up to its comment. Other punctuation is left out.
inline std::vector<Token> pieces_of(std::string_view label) {
  const std::string line = folded(label);
  std::vector<Token> tokens;
  bool listed = true;
  for (std::string_view rest = line; !rest.empty() && !at_comment(rest);) {
    const char next = rest.front();
    if (is_digit(next) || is_letter(next)) {
      tokens.push_back(is_digit(next) ? take_number(rest) : take_word(rest));
      tokens.back().listed = std::exchange(listed, true);
      continue;
    }
    if (rest.starts_with("[]"))
      tokens.push_back({Token::value, 0});  // An empty list is a count of 0.
    listed = listed && (next == ' ' || next == '\t' || next == ',');
    rest.remove_prefix(next == '\\' && rest.size() > 1 && is_letter(rest[1]) ? 2 : 1);  // As `\n`.
  }
  const auto first = std::ranges::find_if(tokens, &Token::is_number);
  if (first != tokens.end() && first->kind == Token::value) first->kind = first_number_of(line);
  return tokens;
}

}  // namespace snake::reading

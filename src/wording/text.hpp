// Messages for people. The words themselves are in english.hpp and korean.hpp, and nowhere else.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

#include "wording/english.hpp"
#include "wording/korean.hpp"

namespace snake {

enum class Language : std::uint8_t { english, korean };

/// A message in every language, so that only the code that prints it needs to know which to use.
struct Text {
  std::string english;
  std::string korean;

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::korean ? korean : english;
  }
};

/// A phrase, looked up while compiling: a key that the English table lacks does not compile.
struct Key {
  consteval Key(const char* key) {
    for (const Phrase& phrase : english_phrases) {
      if (phrase.key == key) english = korean = phrase.text;
    }
    for (const Phrase& phrase : korean_phrases) {
      if (phrase.key == key) korean = phrase.text;
    }
    if (english.empty()) throw std::invalid_argument("no such phrase");
  }

  std::string_view english;
  std::string_view korean;
};

inline Text as_text(Text text) { return text; }
inline Text as_text(std::string_view text) { return {std::string(text), std::string(text)}; }
Text as_text(std::integral auto number) { return as_text(std::to_string(number)); }

/// The phrase with `{0}`, `{1}`, ... replaced. Braces inside the arguments stay as they are.
Text fill(Key key, std::initializer_list<Text> arguments);

/// As `fill`, for arguments that are numbers, strings or other messages.
Text say(Key key, const auto&... arguments) { return fill(key, {as_text(arguments)...}); }

/// The job cannot be done. `main` prints the cause, and exits with 2.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Text cause) : std::runtime_error(cause.english), cause_(std::move(cause)) {}
  [[nodiscard]] const Text& cause() const { return cause_; }

 private:
  Text cause_;
};

/// What an `errno` value means.
Text system_error_text(int error);

}  // namespace snake

// Messages for people. The words themselves are in the tables of this folder, one a topic.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

namespace snake {

enum class Locale : std::uint8_t { english, korean };

/// A message in every language, so that only the code that prints it needs to know which to use.
struct Text {
  std::string english;
  std::string korean;

  [[nodiscard]] const std::string& in(Locale locale) const {
    return locale == Locale::korean ? korean : english;
  }
};

/// One message. `{0}` to `{9}` in it stand for arguments.
struct Phrase {
  std::string_view key;
  std::string_view english;
  std::string_view korean;
};

inline constexpr auto phrases = std::to_array<Phrase>({
#include "wording/check.inc"
#include "wording/command.inc"
#include "wording/help.inc"
#include "wording/input.inc"
#include "wording/page.inc"
#include "wording/trace.inc"
#include "wording/watch.inc"
#include "wording/web.inc"
});

/// A phrase, looked up while compiling: a key that the tables lack does not compile.
struct Key {
  consteval Key(const char* key) {
    const std::string_view wanted = key;
    for (const Phrase& phrase : phrases) {
      if (phrase.key == wanted) *this = {phrase.english, phrase.korean};
    }
    if (english.empty()) throw std::invalid_argument("no such phrase");
  }
  constexpr Key(std::string_view in_english, std::string_view in_korean)
      : english(in_english), korean(in_korean) {}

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

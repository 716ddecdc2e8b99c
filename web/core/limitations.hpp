// What the judge has and a browser lacks. A program is never called wrong for one of these.
#pragma once

#include "check/trial.hpp"
#include "languages/language.hpp"
#include "text/writer.hpp"

namespace snake::web {

/// The reason, if the source shows that a crash may be the browser's fault.
inline std::optional<Text> limitation_in(const SourceCode& source) {
  const std::string_view language = language_of(source.name)->name;
  const Tokens tokens = source.tokens();
  if (language == "C++" && is_among("catch", tokens)) return say("web.gap_exceptions");
  // `void main()` or `main(n)`. WebAssembly calls no function by another signature than its own.
  const auto main = std::ranges::find(tokens, "main");
  if (language != "C" || tokens.end() - main < 4) return std::nullopt;
  const bool is_odd = (main != tokens.begin() && main[-1] == "void") ||
                      (main[2] != "void" && main[2] != ")" && main[3] == ")");
  return is_odd ? std::optional(say("web.gap_main")) : std::nullopt;
}

/// The reason, if Clang's messages are about something that GCC would have built.
inline std::optional<Text> limitation_in_messages(std::string_view messages) {
  const Strings only_gcc_builds = {
      "variable-sized object may not be initialized",
      "function definition is not allowed here",  // GNU C's nested functions.
      "/usr/include/wasm32-wasip1/",              // Its headers refuse signals, setjmp and mmap.
      "function signature mismatch",
      "'sys/",
      "'omp.h'",
      "'gets'",
      "undefined symbol: __"};
  for (const std::string_view line : lines_of(messages)) {
    if (has(line, "error: ") && has_any(line, only_gcc_builds))
      return say("web.gap_compiler", line);
  }
  return std::nullopt;
}

/// Clang's messages, with the errors that it lets pass and GCC does not; empty if there are none.
inline std::string errors_for_gcc(std::string messages, std::string_view source) {
  // GCC lets a variable be narrowed in braces, but not a constant. Clang has one switch for both.
  // A call by a wrong signature would trap.
  for (const std::string warning : {"constant expression", "function signature mismatch"})
    messages = replace_all(messages, "warning: " + warning, "error: " + warning);
  if (!is_among("main", tokens_of(source, {}))) messages += "error: undefined symbol: main\n";
  return has(messages, "error: ") ? messages : "";
}

/// The name, format or number that is to `long long` as this one is to `long`.
inline std::string widened(std::string_view token) {
  if (is_literal(token)) return replace_all(replace_all(token, "%ld", "%lld"), "%lu", "%llu");
  std::string text(token);
  const bool is_of_long =
      is_among(token, {"LONG_MAX", "LONG_MIN", "ULONG_MAX", "labs", "atol", "stol", "strtol"});
  const bool is_integer = !is_name(token) && !has(token, ".");
  const std::size_t letter = text.find_first_of("lL");
  if ((is_of_long || is_integer) && letter != std::string::npos &&
      letter == text.find_last_of("lL"))
    text.insert(letter, 1, text[letter]);
  return text;
}

/// Whether a C or C++ program does otherwise with the judge's 64 bits in a `long`, and not our 32.
inline bool depends_on_long(const Subject& program, const Trial& failure) {
  const SourceCode& source = program.source();
  const Tokens tokens = source.tokens();
  const auto is = [&](std::size_t i, std::string_view word) {
    return i < tokens.size() && tokens[i] == word;
  };
  std::string text = source.text;
  for (std::size_t i = tokens.size(); i-- > 0;) {
    const bool is_wide = is(i - 1, "long") || is(i + 1, "long") || is(i + 1, "double");
    text.replace(tokens[i].data() - source.text.data(), tokens[i].size(),
                 is(i, "long") && !is_wide ? "long long" : widened(tokens[i]));
  }
  if (!language_of(source.name)->browser.is_compiled || text == source.text) return false;
  const Subject::Form wide = program.with_source(text);
  if (wide->build().errors) return true;
  Trial again = failure;
  again.reply = wide->run({.input = write_game(failure.game)});
  return !again.went_like(failure);
}

}  // namespace snake::web

// Names the likely cause of a compile error, where it is a habit.
#pragma once

#include "check/evidence.hpp"

namespace snake::stages {

// Each of these finds something that comes along with code copied from a page: its line, or 0.

/// A Markdown fence. In JavaScript a pair of them compiles, and then crashes.
inline int fence_line(const SourceCode& source) {
  for (const std::string_view token : source.tokens()) {
    if (source.text.compare(token.data() - source.text.data(), 3, "```") == 0)
      return line_of_token(source.text, token);
  }
  return 0;
}

/// Of a column that counts from 1 to 5 or further, whether it stands beside the code or above it.
inline int first_numbered_line(const SourceCode& source, int error_line) {
  const auto number_on = [&](int line) { return leading_number(line_of(source.text, line)); };
  if (number_on(error_line) < 1) return 0;
  const int first = error_line - number_on(error_line) + 1;
  for (int number = 1; number <= 5; ++number) {
    if (number_on(first + number - 1) != number) return 0;
  }
  return first;
}

/// Code has no three Korean words in a row, and no line of four words that starts with a capital.
inline int prose_line(const SourceCode& source, int error_line) {
  const auto is_korean = [](std::string_view token) {
    return is_name(token) && token.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;
  };
  const Tokens tokens = source.tokens();
  if (const auto words = std::ranges::search_n(tokens, 3, true, {}, is_korean))
    return line_of_token(source.text, words[1]);
  const std::string_view line = line_of(source.text, error_line);
  const Tokens words = tokens_of(line, source.syntax);
  if (std::ranges::find_if_not(words, is_name) - words.begin() < 4 || has(line, "=")) return 0;
  return line[0] >= 'A' && line[0] <= 'Z' ? error_line : 0;
}

/// Only a line that the compiler refers to.
inline int line_with(std::string_view character, const SourceCode& source, const Build& build) {
  for (const std::string_view token : source.tokens()) {
    if (is_literal(token) || !has(token, character)) continue;
    const int line = line_of_token(source.text, token);
    if (std::ranges::count(build.error_lines, line) > 0) return line;
  }
  return 0;
}

/// The user's name that the first error is about, if a header has declared it too.
inline std::string_view library_name_in(std::string_view errors, const SourceCode& source) {
  const std::string_view first = line_of(errors, 1);
  if (!has(errors, "include/") || !has_any(first, {"as different kind of", "is ambiguous"}) ||
      has(first, "call"))
    return {};
  // As in "‘int time [4]’ redeclared" and "reference to 'count' is ambiguous".
  const std::string plain = replace_all(replace_all(first, "‘", "'"), "’", "'");
  const std::string before =
      plain.substr(0, std::min({plain.find(" ["), plain.find('('), plain.rfind('\'')}));
  const Tokens tokens = source.tokens();
  const auto name = std::ranges::find(tokens, before.substr(before.find_last_of(" '*&") + 1));
  return name != tokens.end() ? *name : "";
}

inline Findings explain_compile_error(const Subject& subject) {
  const Build& build = subject.build();
  const SourceCode& source = subject.source();
  const int error_line = build.first_error_line();
  Findings findings = {.verdict = Verdict::compile_error,
                       .compile_errors = build.errors.value_or("")};
  // The first cause that is found is the one given.
  const auto blame = [&](int line, Key cause, std::string_view what = {}) {
    if (line == 0 || !findings.causes.empty()) return;
    findings.causes.push_back(say(cause, line, what));
    point_at(findings, source, line, say("line.refused"));
  };
  blame(fence_line(source), "refusal.fence");
  blame(first_numbered_line(source, error_line), "refusal.line_numbers");
  blame(prose_line(source, error_line), "refusal.prose");
  if (!source.syntax.takes_any_space) {
    blame(line_with("\u00A0", source, build), "refusal.invisible", "U+00A0");
    blame(line_with("\u3000", source, build), "refusal.invisible", "U+3000");
    blame(line_with("\uFEFF", source, build), "refusal.invisible", "U+FEFF");
  }
  blame(line_with("\u200B", source, build), "refusal.invisible", "U+200B");
  for (const std::string_view quote : {"‘", "’", "“"})
    blame(line_with(quote, source, build), "refusal.curly_quote", quote);
  if (const std::string_view name = library_name_in(findings.compile_errors, source);
      !name.empty()) {
    blame(error_line, "refusal.library_name", name);
    // The rest is about the library's own files.
    findings.compile_errors.resize(findings.compile_errors.find('\n'));
  }
  if (!findings.causes.empty()) return findings;

  if (!build.true_extension.empty()) {
    findings.causes.push_back(say("refusal.cpp_in_c"));
  } else if (!build.wanted_file.empty()) {
    findings.causes.push_back(say("refusal.one_file", build.wanted_file));
  } else if (build.lacks_main) {
    findings.causes.push_back(say("refusal.no_main"));
  }
  point_at(findings, source, error_line, say("line.refused"));
  return findings;
}

}  // namespace snake::stages

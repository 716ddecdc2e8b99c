#include <algorithm>
#include <array>

#include "check/stages.hpp"
#include "check/tokens.hpp"

namespace snake {
namespace {

/// What comes along with code that is copied from a page.
struct Stowaway {
  std::string_view bytes;
  Key name;
};

constexpr std::array<Stowaway, 7> stowaways = {{{"\u00A0", "character.no_break_space"},
                                                {"\u3000", "character.wide_space"},
                                                {"\u200B", "character.zero_width_space"},
                                                {"\uFEFF", "character.byte_order_mark"},
                                                {"\u2018", "character.curly_quote"},
                                                {"\u2019", "character.curly_quote"},
                                                {"\u201C", "character.curly_quote"}}};

/// Only on a line that the compiler refers to, since JavaScript takes most of them for space.
bool finds_stowaway(const Subject& subject, const Tokens& tokens, Evidence& evidence) {
  for (const std::string_view token : tokens) {
    for (const auto& [bytes, name] : stowaways) {
      if (is_literal(token) || !has(token, bytes)) continue;
      const int line = line_of_token(subject.source(), token);
      const std::string& errors = evidence.compile_errors;
      const std::string number = std::to_string(line);
      if (!has(errors, ':' + number + ':') && !has(errors, "line " + number + '\n')) continue;
      evidence.causes.push_back(say("refusal.stowaway", line, say(name)));
      evidence.point_at(subject, line);
      return true;
    }
  }
  return false;
}

/// A header in quotes that the compiler could not find.
std::string missing_header(const Tokens& tokens, const std::string& errors) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1] != "include" || !is_literal(tokens[i])) continue;
    std::string name(tokens[i].substr(1, tokens[i].size() - 2));
    if (has(errors, name + ": No such file") || has(errors, name + "' file not found")) return name;
  }
  return {};
}

/// The line that the first error refers to, or 0.
int first_line_in(const std::string& errors, const std::string& file_name) {
  for (const std::string_view mark : {":", "\", line "}) {
    const std::size_t at = errors.find(file_name + std::string(mark));
    if (at != std::string::npos) return std::atoi(&errors[at + file_name.size() + mark.size()]);
  }
  return 0;
}

}  // namespace

void explain_refusal(const Subject& subject, Evidence& evidence) {
  const Build& build = subject.build();
  evidence.verdict = Verdict::compile_error;
  const std::string& errors = evidence.compile_errors = build.errors.value_or("");
  const std::string file = subject.file_name();
  const Tokens tokens = tokens_of(subject.source(), file);
  if (finds_stowaway(subject, tokens, evidence)) return;

  const std::string left_behind =
      build.left_behind.empty() ? missing_header(tokens, errors) : build.left_behind;
  const bool wants_main =
      has(errors, "`main'") || has(errors, "`main`") || has(errors, "symbol: main");
  if (has_extension(file, ".c") &&
      (build.compiles_as_cpp || std::ranges::count(tokens, "namespace") > 0)) {
    evidence.causes.push_back(say("refusal.cpp_in_c"));
  } else if (!left_behind.empty()) {
    evidence.causes.push_back(say("refusal.one_file", left_behind));
  } else if (wants_main && std::ranges::count(tokens, "main") == 0) {
    evidence.causes.push_back(say("refusal.no_main"));
  }
  evidence.point_at(subject, first_line_in(errors, file));
}

}  // namespace snake

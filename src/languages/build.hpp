// Building a program, wherever that is done.
#pragma once

#include <filesystem>
#include <functional>

#include "languages/language.hpp"

namespace snake {

/// Only their start is ever shown.
inline constexpr std::size_t most_error_bytes = 1 << 14;

/// Makes one attempt, and returns the compiler's errors if it refuses.
using Compiler =
    std::function<std::optional<std::string>(const Language&, const Attempt&, const Copy&)>;

/// From the first error on, and with the source called by its own name.
inline std::string readable(std::string errors, const Messages& messages,
                            const std::string& copy_name, const std::string& name) {
  const std::size_t error = std::min(errors.find("error: "), errors.find("undefined reference"));
  if (error != std::string::npos && errors.find("warning: ") < error) {
    errors.erase(0, errors.rfind('\n', error) + 1);
  }
  if (messages.trim_errors != nullptr) errors = messages.trim_errors(errors, copy_name);
  return replace_all(errors.substr(0, most_error_bytes), copy_name, name);
}

/// Of the files beside the source and the headers that it includes, one that the compiler wants.
inline std::string wanted_file(const Language& language, const SourceCode& source,
                               const std::string& errors, std::vector<std::string> names) {
  const Tokens tokens = source.tokens();
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1] == "include" && is_literal(tokens[i]))
      names.emplace_back(tokens[i].substr(1, tokens[i].size() - 2));
  }
  for (const std::string& name : names) {
    const std::string stem = std::filesystem::path(name).stem();
    for (const std::string_view pattern : language.messages.wants_file) {
      if (name == source.name || (has(pattern, "{stem}") && language_of(name) != &language))
        continue;
      if (has(errors, replace_all(replace_all(pattern, "{stem}", stem), "{name}", name)))
        return name;
    }
  }
  return {};
}

/// What can be told of a build from its errors, which call the source by its own name.
inline Build describe_build(const Language& language, const SourceCode& source,
                            std::optional<std::string> errors,
                            std::vector<std::string> siblings = {}) {
  const Messages& messages = language.messages;
  const bool lacks_main = !language.toolchain.is_script && !is_among("main", source.tokens());
  if (!errors) {
    return {.lacks_main = lacks_main && messages.wants_main.empty(),
            .risks = language.risks_in != nullptr ? language.risks_in(source) : Risks()};
  }
  const std::string mark = source.name + std::string(messages.before_line);
  std::vector<int> error_lines;
  for (const std::string_view line : lines_of(*errors)) {
    if (const int number = leading_number(text_after(line, mark))) error_lines.push_back(number);
  }
  return {.errors = errors,
          .error_lines = error_lines,
          .lacks_main = lacks_main && has_any(*errors, messages.wants_main),
          .wanted_file = wanted_file(language, source, *errors, std::move(siblings))};
}

/// Makes each attempt until one builds, so a program that is built is that of the last call.
/// `siblings` are the names of the files beside the source.
inline Build build_source(const Language& language, const SourceCode& source,
                          const Compiler& compile, const std::vector<std::string>& siblings = {}) {
  assert(!language.attempts.empty());
  Copy copy = language.prepare != nullptr ? language.prepare(source.text) : Copy{source.text};
  const bool is_named = !copy.name.empty();
  Build refused;
  for (const Attempt& attempt : language.attempts) {
    if (!is_named) copy.name = attempt.copy_name;
    std::optional<std::string> errors = compile(language, attempt, copy);
    if (errors) errors = readable(*errors, language.messages, copy.name, source.name);
    Build build = describe_build(language, source, errors, siblings);
    if (!errors) {
      build.advice = copy.advice;
      if (attempt.advice) build.advice.push_back({*attempt.advice});
      return build;
    }
    // A newer dialect that gets further is what the source is written in, and has its real error.
    const bool gets_further = build.first_error_line() > refused.first_error_line();
    if (!refused.errors || (attempt.is_newer && gets_further)) refused = build;
  }
  if (const Language* other = language_of(language.confused_with)) {
    const Attempt& attempt = other->attempts.front();
    copy.name = attempt.copy_name;
    if (is_among("namespace", source.tokens()) || !compile(*other, attempt, copy))
      refused.true_extension = language.confused_with;
  }
  return refused;
}

}  // namespace snake

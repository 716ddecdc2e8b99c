// Finds the files from which a program may be taking its input.
#pragma once

#include <filesystem>
#include <set>

#include "source/statements.hpp"

namespace snake {

namespace fs = std::filesystem;

/// Where a program runs inside its folder: deep enough that `../../input.txt` is inside too.
inline constexpr std::string_view nested_folder = "a/b/c/d";

/// Whether a path from `nested_folder` stays inside the nest.
inline bool stays_inside(const fs::path& name) {
  return name.is_relative() && *(nested_folder / name).lexically_normal().begin() != "..";
}

/// Linux allows 255 bytes.
inline constexpr std::size_t longest_file_name = 200;

inline bool can_be_a_file(const fs::path& name) {
  const std::string last = name.filename();
  return !last.empty() && last != "." && last != ".." && last.size() < longest_file_name &&
         name.parent_path().filename() != "dev" && !has(name.string(), "\n");
}

/// The words before the bracket that a literal follows, such as `ifstreamfile` or `Pathsget`.
inline std::string callee_before(TokenSpan before) {
  if (!before.empty() && before.back() == "r") before = before.first(before.size() - 1);
  if (before.empty() || before.back() != "(") return {};
  std::string callee;
  for (auto token = before.rbegin() + 1; token != before.rend(); ++token) {
    if (!is_name(*token) && *token != ".") break;
    callee.insert(0, *token);
  }
  return callee;
}

/// The input file that the literal at `place` names, if it seems to name one.
inline std::optional<std::string> input_file_at(const Tokens& tokens, std::size_t place) {
  const std::string_view literal = tokens[place];
  std::string name = replace_all(literal.substr(1, literal.size() - 2), R"(\\)", R"(\)");
  const std::string callee = callee_before(std::span(tokens).first(place));
  const std::string_view mode =
      place + 2 < tokens.size() && tokens[place + 1] == "," ? tokens[place + 2] : "";

  const bool is_data = std::ranges::any_of(
      Strings{".txt", ".in", ".inp", ".input", ".dat"},
      [&](std::string_view extension) { return has_extension(name, extension); });
  const bool is_opened = has_any(callee, {"open", "File", "Path", "stream"});
  const bool is_written = has_any(callee, {"ofstream", "Writer", "Output", "writeFile"}) ||
                          (is_literal(mode) && mode.find_first_of("wa") == 1);
  // As in `__dirname + "/input.txt"`.
  if (name.starts_with('/') && place > 0 && has_any(tokens[place - 1], {"+", ","}))
    name.erase(0, 1);
  if ((!is_data && !is_opened) || is_written || !can_be_a_file(name)) return std::nullopt;
  return name;
}

struct InputFiles {
  /// Relative to the working folder, and never outside the nest.
  std::set<fs::path> names;
  /// The source, with paths that lead outside the nest changed to ones among `names`.
  std::string source;
  int line = 0;  ///< On which the first is named.
};

/// Looks at the string literals of the source. `missed` are the files that a run could not open,
/// whose names may have been computed.
inline InputFiles find_input_files(const SourceCode& source,
                                   const std::vector<std::string>& missed) {
  InputFiles files = {{}, source.text};
  const Tokens tokens = source.tokens();
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    if (!is_literal(tokens[place]) || tokens[place].size() < 3) continue;
    const std::optional<std::string> name = input_file_at(tokens, place);
    if (!name) continue;
    if (files.line == 0) files.line = line_of_token(source.text, tokens[place]);
    files.names.insert(stays_inside(*name) ? *name : "input.txt");
    if (stays_inside(*name)) continue;
    const std::string quote(1, tokens[place].front());
    files.source = replace_all(files.source, tokens[place], quote + "input.txt" + quote);
  }
  for (const std::string& name : missed) {
    if (can_be_a_file(name) && stays_inside(name)) files.names.insert(name);
  }
  // A name that is also a folder of another, as in `Path("data") / "data/1.txt"`, gives way.
  for (const fs::path& name : std::set(files.names)) {
    std::erase_if(files.names, [&](const fs::path& folder) {
      return name.lexically_normal().string().starts_with(
          (folder.lexically_normal() / "").string());
    });
  }
  return files;
}

}  // namespace snake

// Whether a file is a solution of this problem.
#pragma once

#include <utf8proc.h>

#include <set>
#include <utility>

#include "run/tools.hpp"
#include "text/source.hpp"

namespace snake::run {

inline constexpr std::string_view problem = "3190";
/// Another problem of the same judge is also called 뱀.
inline constexpr std::string_view namesake = "10875";

inline constexpr auto common_words =
    std::to_array<std::string_view>({"baekjoon", "boj", "bj", "백준", "삼성", "gold", "g", "iv",
                                     "골드", "main", "solution", "문제", "번", "풀이", "재풀이"});

inline constexpr auto other_languages = std::to_array<std::string_view>(
    {".ipynb", ".swift", ".go", ".rb", ".cs",  ".ts", ".php", ".scala", ".dart", ".lua", ".pl",
     ".hs",    ".ml",    ".fs", ".vb", ".pas", ".d",  ".jl",  ".nim",   ".zig",  ".r",   ".m"});

/// As UTF-8, as far as digits and comment marks go.
inline std::string opening_of(const fs::path& file) {
  const std::string bytes = start_of(file, 16384);
  return with_lf(text_of(Utf8Source(source_of(bytes)), SIZE_MAX));
}

/// The whole numbers that could be a problem's.
inline std::set<std::string_view> problem_numbers_in(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  std::set<std::string_view> numbers;
  for (std::size_t end = 0, first = 0;
       (first = text.find_first_of(digits.substr(1), end)) < text.size();) {
    end = std::min(text.find_first_not_of(digits, first), text.size());
    if (end - first == 4 || end - first == 5) numbers.insert(text.substr(first, end - first));
  }
  return numbers;
}

/// In lower case, and with Korean in syllables, which macOS spells letter by letter.
inline std::string folded(const std::string& name) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> text(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  return text ? reinterpret_cast<const char*>(text.get()) : name;
}

/// Each run of Latin letters, and each run of Korean ones.
inline std::set<std::string> words_of(std::string_view name) {
  std::string spaced;
  for (bool was_korean = false; !name.empty();) {
    const char32_t letter = take_character(name);
    const bool is_korean = U'가' <= letter && letter <= U'힣';
    if (std::exchange(was_korean, is_korean) != is_korean) spaced += ' ';
    append_character(spaced, is_korean || ('a' <= letter && letter <= 'z') ? letter : ' ');
  }
  const Words words = words_in(spaced);
  return {words.begin(), words.end()};
}

/// Whether a name is the title, apart from marks, small numbers, and words that any problem may
/// have.
inline bool is_just_the_title(const std::string& name) {
  std::set<std::string> words =
      words_of(replace_all(replace_all(folded(name), "뱀", " 뱀 "), "snake", " 뱀 "));
  for (const std::string_view word : common_words) words.erase(std::string(word));
  return words == std::set<std::string>{"뱀"} && problem_numbers_in(name).empty();
}

/// "snake" means many things, but in such a repository the word 뱀 is the title, as in
/// `큐_뱀_2회차`.
inline bool names_this_problem(const std::string& name) {
  const std::set<std::string> words = words_of(folded(name));
  const bool means_another =
      words.contains("사다리") || words.contains("게임") || !problem_numbers_in(name).empty();
  return is_just_the_title(name) || (words.contains("뱀") && !means_another);
}

/// The comments, and Python's docstring, up to the first line that is more than an import.
inline std::string opening_comments(const fs::path& file) {
  const std::string source = opening_of(file);
  const Language* language = language_of(file.string());
  Syntax syntax = language != nullptr ? language->syntax : Syntax();
  if (has_extension(file.string(), ".rb")) syntax = {"#", false};
  std::string comments;
  std::size_t seen = 0;
  for (const std::string_view token : tokens_of(source, syntax)) {
    const std::size_t start = token.data() - source.data();
    const std::string_view gap = std::string_view(source).substr(seen, start - seen);
    comments += gap;
    const bool starts_line = seen == 0 || has(gap, "\n");
    seen = start + token.size();
    if (starts_line && is_literal(token)) {
      comments += token;
    } else if (starts_line &&
               !has(" import from package using use # ", ' ' + std::string(token) + ' ')) {
      break;
    }
  }
  return comments;
}

/// By its extension, whether we can run the language or not.
inline bool is_source_file(const fs::path& file) {
  const auto fits = [&](std::string_view extension) {
    return has_extension(file.string(), extension);
  };
  return language_of(file.string()) != nullptr || std::ranges::any_of(other_languages, fits);
}

/// Whether a text file of another kind, such as a post, has a program in it.
inline bool holds_code(const fs::path& file) {
  const std::string text = opening_of(file);
  const bool reads_input = has(text, "input()") || has(text, "main(") || has(text, "stdin");
  return reads_input && text.find('\0') == std::string::npos;
}

/// By 3190 in its path from `top` or in its opening comments, or by the title in its name.
inline bool is_about_this_problem(const fs::path& file, const fs::path& top) {
  const std::string name = file.stem();
  const std::set<std::string_view> own_numbers = problem_numbers_in(name);
  if (own_numbers.contains(problem)) return true;

  // "14503.py" in "week 3 (3190, 14503)" is the other one; "1225.py" in "3190" may be a date.
  const auto points_here = [&](const std::string& text) {
    const std::set<std::string_view> numbers = problem_numbers_in(text);
    return numbers.contains(problem) &&
           std::ranges::none_of(own_numbers,
                                [&](std::string_view own) { return numbers.contains(own); });
  };
  const fs::path below = file.parent_path().lexically_relative(top);
  if (points_here(fs::weakly_canonical(top).filename() / below)) return true;
  const fs::path folder = below.filename() == "src" ? below.parent_path() : below;
  const std::string comments = is_source_file(file) ? opening_comments(file) : "";
  if (points_here(comments)) return true;
  if (has(below.string() + comments, namesake)) return false;
  // The other files in a folder such as "3주차 (뱀, 큐)" solve other problems.
  return names_this_problem(name) || (own_numbers.empty() && is_just_the_title(folder.filename()));
}

/// Whether its name or its folder's has the title in any way, as `뱀게임.py` and `snake_v2.py` do.
inline bool hints_at_this_problem(const fs::path& file) {
  const std::string names = folded(file.parent_path().filename() / file.stem());
  return has_any(names, {"뱀", "snake"}) && !has_any(names, {"사다리", "ladder", namesake});
}

}  // namespace snake::run

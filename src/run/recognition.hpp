// Tells this problem's solutions from the rest of a study group's repository.
#pragma once

#include <filesystem>

namespace snake::run {

/// By its extension, whether we can run the language or not.
bool is_source_file(const std::filesystem::path& file);

/// Whether a text file of another kind, such as a post, has a program in it.
bool holds_code(const std::filesystem::path& file);

/// By 3190 in its path from `top` or in its opening comments, or by a name that is just the title.
bool is_about_this_problem(const std::filesystem::path& file, const std::filesystem::path& top);

}  // namespace snake::run

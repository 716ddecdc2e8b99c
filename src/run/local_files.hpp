// Finds the files from which a program may be taking its input.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace snake::run {

/// Where a program runs inside its folder: deep enough that `../../input.txt` is inside too.
inline constexpr std::string_view nested_folder = "a/b/c/d";

/// Whether a path from `nested_folder` stays inside the nest.
bool stays_inside(const std::filesystem::path& name);

struct LocalFiles {
  /// Relative to the working folder, and never outside the nest.
  std::set<std::filesystem::path> names;
  /// The source, with paths that lead outside the nest changed to ones among `names`.
  std::string source;
};

/// Looks at the string literals of the source, and at what a failed run said it could not open.
/// `errors` names the working folder as `.`.
LocalFiles find_local_files(const std::string& source, const std::string& errors,
                            std::string_view file_name);

}  // namespace snake::run

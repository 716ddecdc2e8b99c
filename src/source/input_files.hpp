// Finds the files from which a program may be taking its input.
#pragma once

#include <filesystem>
#include <set>

#include "source/tokens.hpp"

namespace snake {

/// Where a program runs inside its folder: deep enough that `../../input.txt` is inside too.
inline constexpr std::string_view nested_folder = "a/b/c/d";

/// Whether a path from `nested_folder` stays inside the nest.
bool stays_inside(const std::filesystem::path& name);

struct InputFiles {
  /// Relative to the working folder, and never outside the nest.
  std::set<std::filesystem::path> names;
  /// The source, with paths that lead outside the nest changed to ones among `names`.
  std::string source;
  int line = 0;  ///< On which the first is named.
};

/// Looks at the string literals of the source. `missed` are the files that a run could not open,
/// whose names may have been computed.
InputFiles find_input_files(const SourceCode& source, const std::vector<std::string>& missed);

}  // namespace snake

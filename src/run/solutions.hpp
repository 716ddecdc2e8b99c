// Which files of a folder are checked.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "wording/text.hpp"

namespace snake::run {

struct Solution {
  std::string path;
  std::optional<Text> obstacle = {};  ///< Why it cannot even be read. It may then be a folder.
};

/// All that may be programs, in the folder and those below it, hidden ones aside, in order of name.
std::vector<Solution> programs_in(const std::filesystem::path& folder, bool any_file);

/// Just the solutions of this problem, outside folders of dependencies and build products.
std::vector<Solution> solutions_in(const std::filesystem::path& folder);

}  // namespace snake::run

// Which files of a folder are checked.
#pragma once

#include "run/recognition.hpp"

namespace snake::run {

struct Solution {
  std::string path;
  std::optional<Text> obstacle = {};  ///< Why it cannot even be read. It may then be a folder.
};

inline constexpr auto generated_folders =
    std::to_array<std::string_view>({"site-packages", "__pycache__", "vendor", "venv", "build",
                                     "out", "dist", "target", "obj", "Debug", "Release"});

inline bool is_generated(const fs::path& folder) {
  const std::string name = folder.filename();
  std::error_code ignored;
  return std::ranges::count(generated_folders, name) > 0 || name.starts_with("cmake-build-") ||
         fs::exists(folder / "pyvenv.cfg", ignored) || fs::exists(folder / "conda-meta", ignored) ||
         fs::exists(folder / "CMakeCache.txt", ignored);
}

inline Solution unreadable(const fs::path& path, std::error_code error) {
  if (error == std::errc::too_many_symbolic_link_levels)
    return {path, say("find.loop", path.string())};
  return {path, say("file.cannot_read", path.string(), system_error_text(error.value()))};
}

/// Every file, and every entry that cannot be read, in order. A thorough walk follows links to
/// folders, and passes over generated ones. `above` are the folders that it is already inside.
inline std::vector<Solution> files_below(const fs::path& folder, bool thorough,
                                         std::set<fs::path> above = {}) {
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  if (!above.insert(real).second) return {{folder, say("find.loop", folder.string())}};
  std::vector<Solution> found;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "node_modules") continue;
    const fs::file_status status = entry->status(error);
    if (error) found.push_back(unreadable(*entry, error));
    if (fs::is_regular_file(status)) found.push_back({entry->path()});
    if (fs::is_directory(status) && !(thorough ? is_generated(*entry) : entry->is_symlink()))
      std::ranges::move(files_below(*entry, thorough, above), std::back_inserter(found));
  }
  if (error) found.push_back(unreadable(folder, error));
  std::ranges::sort(found, {}, &Solution::path);
  return found;
}

/// What cannot be read, and has no extension, may be a member's whole folder.
inline bool may_be_a_folder(const Solution& entry) {
  std::error_code ignored;
  return entry.obstacle &&
         (!fs::path(entry.path).has_extension() || fs::is_directory(entry.path, ignored));
}

/// All that may be programs, in the folder and those below it, hidden ones aside, in order of name.
inline std::vector<Solution> programs_in(const fs::path& folder, bool any_file) {
  std::vector<Solution> found = files_below(folder, false);
  std::erase_if(found, [&](const Solution& entry) {
    std::error_code ignored;
    const bool dangles =
        entry.obstacle && fs::status(entry.path, ignored).type() == fs::file_type::not_found;
    return dangles || (!any_file && !is_source_file(entry.path) && !may_be_a_folder(entry));
  });
  return found;
}

struct Found {
  std::vector<Solution> solutions = {};
  std::vector<std::string> near_misses = {};  ///< Programs whose names only hint at this problem.
};

/// Just the solutions of this problem, outside folders of dependencies and build products.
inline Found solutions_in(const fs::path& folder) {
  std::vector<Solution> found = files_below(folder, true);
  std::vector<std::string> near_misses;
  std::erase_if(found, [&](const Solution& entry) {
    if (may_be_a_folder(entry) || is_about_this_problem(entry.path, folder)) return false;
    const fs::path below = fs::path(entry.path).lexically_relative(folder);
    if (is_source_file(below) && hints_at_this_problem(below)) near_misses.push_back(entry.path);
    return true;
  });
  // A post or a note counts only as a member's sole solution, and not as a README beside one.
  std::set<fs::path> has_source;
  for (const Solution& entry : found) {
    if (is_source_file(entry.path)) has_source.insert(fs::path(entry.path).parent_path());
  }
  std::erase_if(found, [&](const Solution& entry) {
    if (may_be_a_folder(entry) || is_source_file(entry.path)) return false;
    return has_source.contains(fs::path(entry.path).parent_path()) || !holds_code(entry.path);
  });
  return {found, near_misses};
}

}  // namespace snake::run

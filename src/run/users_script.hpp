// The user's own files that a script of `--command` or `--build` names.
#pragma once

#include "run/tools.hpp"
#include "source/input_files.hpp"

namespace snake::run {

using Paths = std::vector<fs::path>;

/// Every run gets its own copy, so there is a limit to what comes along.
struct CopyList {
  bool takes(const fs::directory_entry& entry) {
    std::error_code ignored;
    const std::uintmax_t size = entry.is_regular_file(ignored) ? entry.file_size(ignored) : 0;
    if (paths.size() == 100 || bytes + size > 4 << 20) return false;
    bytes += size;
    paths.push_back(entry.path());
    return true;
  }

  Paths paths;
  std::uintmax_t bytes = 0;
};

/// Nothing if it is too large to copy.
inline std::optional<Paths> all_inside(const fs::path& folder) {
  CopyList list = {};
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    if (!list.takes(*entry)) return std::nullopt;
  }
  return error ? std::nullopt : std::optional(list.paths);
}

/// As many as fit of the folder's own files, of any kind or of one.
inline Paths files_in(const fs::path& folder, const std::optional<fs::path>& extension) {
  CopyList list = {};
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    const bool is_wanted = !extension || entry->path().extension() == *extension;
    if (is_wanted && entry->is_regular_file(error)) list.takes(*entry);
  }
  return list.paths;
}

/// What to copy for a path that a script names; nothing if it is used where it is.
inline std::optional<Paths> copies_for(const fs::path& named) {
  if (!stays_inside(named)) return std::nullopt;
  std::optional<Paths> paths = Paths();
  if (fs::is_directory(named)) {
    paths = all_inside(named);
    // `javac -d .` must write where the program runs, however large the user's folder is.
    if (!paths && fs::equivalent(named, ".")) paths = files_in(named, std::nullopt);
  } else if (named.has_extension()) {
    // A script may import those of its kind beside it.
    paths = files_in(("." / named).parent_path(), named.extension());
  }
  if (paths) paths->push_back(named);
  return paths;
}

inline void copy_to(const fs::path& folder, const fs::path& path) {
  std::error_code ignored;
  make_folders(folder / (fs::is_directory(path, ignored) ? path : path.parent_path()));
  if (!fs::is_regular_file(path, ignored)) return;
  std::error_code error;
  fs::copy_file(path, folder / path, fs::copy_options::skip_existing, error);
  if (error && error != std::errc::permission_denied) throw cannot_write(folder / path, error);
}

/// Makes a script fit to run in `folder`, with the copy's name as `$1` and the user's folder as
/// `$2`. The files that it names are copied there, so that it can neither change them nor mistake
/// them for what it has built. A large folder is used where it is, and so is a tool that the script
/// opens with, which may need what lies round it.
inline std::string moved_to(const fs::path& folder, std::string script, bool may_open_with_tool) {
  const Words words = words_in(script);
  for (const std::string& word : words) {
    std::error_code ignored;
    const bool is_path = word.find_first_of("/.") != std::string::npos && word.front() != '/';
    if (!is_path || !fs::exists(word, ignored)) continue;
    const bool is_tool = may_open_with_tool && word == words.front();
    if (const std::optional<Paths> paths = is_tool ? std::nullopt : copies_for(word)) {
      for (const fs::path& path : *paths) copy_to(folder, path);
    } else {
      script = replace_all(' ' + script + ' ', ' ' + word + ' ', " \"$2\"/" + word + ' ');
    }
  }
  // The shell gets the copy's name as an argument, and so never parses it.
  for (const char* mark : {"\"{}\"", "'{}'", "{}"}) script = replace_all(script, mark, "\"$1\"");
  return script;
}

}  // namespace snake::run

// Writing the user's files: whole or not at all, and never over their own work unasked.
#pragma once

#include "cli/commands.hpp"
#include "report/formats.hpp"
#include "run/files.hpp"

namespace snake {

namespace fs = std::filesystem;

/// Returns 0, or the errno of what failed.
inline int put(const fs::path& path, const char* mode, std::string_view content) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return errno;
  const bool written = std::fwrite(content.data(), 1, content.size(), file) == content.size();
  return std::fclose(file) == 0 && written ? 0 : errno;
}

inline int replace(const fs::path& path, std::string_view content) {
  const os::DeferredSignals until_done;
  const fs::path temporary =
      path.parent_path() / (".snake-" + std::to_string(std::random_device()()));
  int error = put(temporary, "wbx", content);
  std::error_code none_yet;
  const fs::file_status old = fs::status(path, none_yet);
  if (error == 0 && !none_yet) fs::permissions(temporary, old.permissions(), none_yet);
  if (error == 0 && std::rename(temporary.c_str(), path.c_str()) != 0) error = errno;
  if (error != 0 && error != EEXIST) std::remove(temporary.c_str());
  return error;
}

/// Replaces the file in one step, and keeps its mode. Throws Failure.
inline void write_file(const fs::path& path, std::string_view content) {
  std::error_code seen_on_writing;
  // A device or a pipe is written to, not replaced; a link leads to what is replaced.
  const bool special = fs::is_other(path, seen_on_writing);
  const fs::path target = fs::weakly_canonical(path, seen_on_writing);
  const int error =
      special ? put(path, "wb", content) : replace(target.empty() ? path : target, content);
  if (error != 0) throw Failure(say("file.cannot_write", path.string(), system_error_text(error)));
}

/// Whether writing `content` there would destroy something else.
inline bool would_overwrite(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return false;
  return !fs::is_regular_file(path, ignored) || run::start_of(path, content.size() + 1) != content;
}

/// Throws Failure if the folder is missing or, unless `force`, the path holds anything but a
/// replay.
inline void require_page_can_go(const fs::path& path, bool force) {
  std::error_code ignored;
  if (!fs::exists(fs::absolute(path).parent_path(), ignored))
    throw Failure(say("file.cannot_write", path.string(), system_error_text(ENOENT)));
  if (force || !fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored)) return;
  if (run::start_of(path, page_signature.size()) != page_signature)
    throw Failure(say("file.exists", path.string()));
}

inline void save_page(const std::string& path, const std::string& data, bool force,
                      const Console& console) {
  require_page_can_go(path, force);  // Again: a file may have appeared since the command began.
  write_file(path, page_html(data));
  console.note(say("file.wrote", path));
}

/// A file's name may have 255 bytes. The rest is for a number and the extension.
inline constexpr std::size_t longest_stem = 240;

/// In a repository every member's file has much the same name, so the folders are part of it.
inline std::string stem_for(const fs::path& file, const Options& options) {
  if (file.empty()) return "failing";
  std::string stem;
  for (const std::string& top : options.files) {
    if (!options.find || !stem.empty() || !file.string().starts_with(top)) continue;
    for (const fs::path& folder : file.lexically_relative(top).parent_path())
      stem += folder.string() + '-';
  }
  return stem + file.stem().string();
}

/// Under the program's name, with a number added if that is taken by another game.
inline void save_failure(const Report& report, const std::string& file, const Options& options,
                         const Console& console) {
  const Trial* failure = report.findings.failure();
  if (failure == nullptr) return;
  const fs::path folder = options.save.value_or(".");
  const std::string stem = shortened(stem_for(file, options), longest_stem);
  const std::string input = write_game(failure->game);
  const std::string answer = std::to_string(failure->expected) + '\n';
  std::string base = folder / stem;
  for (int copy = 2;
       would_overwrite(base + ".in", input) || would_overwrite(base + ".out", answer);) {
    base = folder / (stem + '-' + std::to_string(copy++));
  }
  run::make_folders(folder);
  write_file(base + ".in", input);
  write_file(base + ".out", answer);
  console.note(say("check.saved", base + ".in", base + ".out", report.program));
}

}  // namespace snake

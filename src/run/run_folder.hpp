#pragma once

#include "run/tools.hpp"
#include "source/input_files.hpp"

namespace snake::run {

/// A private folder for one run, or for one host's runs.
class RunFolder {
 public:
  /// It starts as a copy of `model`, which holds `nested_folder` and any files at or above that.
  explicit RunFolder(const fs::path& model) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(model)) {
      const fs::path copy = scratch_.path() / entry.path().lexically_relative(model);
      ours_.insert(copy);
      std::error_code error;
      // A program is linked: while another thread forks, one just copied is too busy to start.
      const bool is_program = !entry.is_symlink() && os::is_executable(entry.path());
      if (is_program) fs::create_hard_link(entry.path(), copy, error);
      if (is_program && !error) continue;
      if (!entry.is_symlink() && entry.is_directory()) {
        fs::create_directory(copy, error);
      } else {
        fs::copy(entry.path(), copy, fs::copy_options::copy_symlinks, error);
      }
      if (error) throw cannot_write(copy, error);
    }
  }

  /// Where the program runs.
  [[nodiscard]] const fs::path& path() const { return path_; }

  void supply(const Files& files) {
    for (const auto& [name, text] : files) {
      put_file(path_ / name, text);
      ours_.insert((path_ / name).lexically_normal());
    }
  }

  /// Removes and returns the files that the program has made.
  [[nodiscard]] Files take_written() const {
    constexpr std::uintmax_t largest_file = 256 << 20;  // No recording is as large.
    Files written;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_, ignored)) {
      if (ours_.contains(entry) || entry.file_size(ignored) > largest_file) continue;
      written[entry.path().filename()] = start_of(entry, entry.file_size(ignored));
      fs::remove(entry, ignored);
    }
    return written;
  }

 private:
  Scratch scratch_;
  fs::path path_ = scratch_.path() / nested_folder;
  std::set<fs::path> ours_;
};

}  // namespace snake::run

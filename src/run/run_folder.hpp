#pragma once

#include <memory>
#include <set>

#include "run/scratch.hpp"

namespace snake::run {

/// What each run finds round it.
struct Furnishing {
  /// Holds `nested_folder`, and any files at or above it.
  std::shared_ptr<const Scratch> model;
  /// They hold the input too. Relative to `nested_folder`.
  std::set<std::filesystem::path> input_files = {};
};

/// A private folder for one run, or for one host's runs.
class RunFolder {
 public:
  explicit RunFolder(const Furnishing& furnishing);

  /// Where the program runs.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  void supply(const std::string& input) const;

  /// Removes and returns what the program wrote to a file of its own, as one that reads input.txt
  /// may to output.txt.
  [[nodiscard]] std::string take_written_file() const;

 private:
  const Furnishing& furnishing_;
  Scratch scratch_;
  std::filesystem::path path_;
};

}  // namespace snake::run

// Makes a source ready to run, by a row of the table of languages.
#pragma once

#include "run/language.hpp"
#include "run/scratch.hpp"
#include "run/tools.hpp"

namespace snake::run {

/// A copy of a source in a folder of its own, with all that its language's commands refer to.
class Workshop {
 public:
  Workshop(const Toolchain& toolchain, std::string_view source, std::string flags,
           std::int64_t memory_bytes);

  /// Makes each attempt until one builds. Throws Failure if the fault is not the source's.
  Build build();

  /// Another folder for the same copy, built by another recipe; null if that fails.
  [[nodiscard]] std::unique_ptr<Workshop> rebuilt(const Recipe& recipe) const;

  /// A command of the table, with its marks filled in and its tool found.
  [[nodiscard]] Words words(std::string_view command, const Detail& detail = {}) const;

  [[nodiscard]] const Copy& copy() const { return copy_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return scratch_->path(); }

 private:
  void lay_out();
  [[nodiscard]] os::Result run(std::string_view command) const;
  [[nodiscard]] std::string reason_for(const os::Result& refusal) const;

  const Toolchain* toolchain_;
  Copy copy_;
  std::string flags_;
  std::int64_t memory_bytes_;
  std::string tool_;
  std::string_view dialect_;
  std::shared_ptr<Scratch> scratch_;
};

/// The least `ulimit -v` under which a language's failure can be taken for the program's own.
std::int64_t address_space_for(const Toolchain* toolchain);

}  // namespace snake::run

#pragma once

#include <functional>
#include <snake/snake.hpp>

#include "cli/console.hpp"
#include "text/source.hpp"

namespace snake {

/// A file to read, or standard input for `-`.
class InputFile {
 public:
  /// Throws Failure, as does reading from its source.
  explicit InputFile(const std::string& path);

  /// As shown in messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const { return stream_.is_terminal(); }
  [[nodiscard]] Source source() const;

 private:
  std::string name_;
  os::InputStream stream_;
};

/// The files named, or standard input if there are none.
std::vector<std::string> or_standard_input(std::vector<std::string> files);

/// A Refusal, worded for the file that it is about.
struct RefusedFile {
  std::string message;
};

/// Hands over the file's games as they are read, until `take` returns false. Notes go to standard
/// error. Throws RefusedFile.
void read_games(const Console& console, const InputFile& file,
                const std::function<bool(Game)>& take);

}  // namespace snake

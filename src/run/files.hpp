// Temporary folders, and reading and writing whole files.
#pragma once

#include <fstream>
#include <sstream>

#include "os/os.hpp"
#include "wording/text.hpp"

namespace snake::run {

namespace fs = std::filesystem;

inline Failure cannot_write(const fs::path& path, std::error_code error) {
  return Failure(say("file.cannot_write", path.string(), system_error_text(error.value())));
}

/// Makes a folder, and those that lead to it. Throws Failure.
inline void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw cannot_write(path, error);
}

/// Writes a file, and the folders that lead to it. Throws Failure.
inline void put_file(const fs::path& path, std::string_view content) {
  make_folders(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << content << std::flush)) throw cannot_write(path, {errno, std::generic_category()});
}

/// Throws Failure.
inline std::string get_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw Failure(say("file.cannot_read", path.string(), system_error_text(errno)));
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

/// At most that many bytes of a file; none if it cannot be read.
inline std::string start_of(const fs::path& path, std::size_t size) {
  std::ifstream file(path, std::ios::binary);
  std::string text(size, '\0');
  text.resize(file.read(text.data(), std::ssize(text)).gcount());
  return text;
}

/// A private temporary folder, removed with all that is in it.
class Scratch {
 public:
  Scratch() {
    const char* chosen = std::getenv("TMPDIR");
    const fs::path folder = fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
    try {
      path_ = os::make_private_folder(folder);
    } catch (const std::system_error& error) {
      throw cannot_write(folder, error.code());
    }
  }
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace snake::run

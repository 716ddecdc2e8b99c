#include "run/scratch.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "wording/text.hpp"

namespace snake::run {

namespace fs = std::filesystem;

Scratch::Scratch(const fs::path& parent) {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path system = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  const fs::path folder = parent.empty() ? fs::absolute(system) : parent;
  std::string name = folder / "snake-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw Failure(say("file.cannot_write", folder.string(), system_error_text(errno)));
  }
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void put_file(const fs::path& path, std::string_view content) {
  std::error_code seen_on_writing;
  fs::create_directories(path.parent_path(), seen_on_writing);
  std::ofstream file(path, std::ios::binary);
  if (!(file << content << std::flush)) {
    throw Failure(say("file.cannot_write", path.string(), system_error_text(errno)));
  }
}

std::string get_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw Failure(say("file.cannot_read", path.string(), system_error_text(errno)));
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

}  // namespace snake::run

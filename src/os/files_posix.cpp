#include "os/common_posix.hpp"

namespace snake::os {

namespace fs = std::filesystem;

void survive_large_writes() { std::signal(SIGXFSZ, SIG_IGN); }

void allow_many_files() { set_limit(RLIMIT_NOFILE, RLIM_INFINITY); }

fs::path make_private_folder(const fs::path& parent) {
  std::string name = parent / "snake-XXXXXX";
  checked(mkdtemp(name.data()) == nullptr ? -1 : 0);
  return name;
}

bool is_executable(const fs::path& file) {
  return access(file.c_str(), X_OK) == 0 && fs::is_regular_file(file);
}

Input open_input(const std::string& path) {
  const auto file = std::make_shared<Descriptor>(
      checked(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)));
  return {isatty(*file) != 0,
          [file](std::span<char> into) { return checked(read(*file, into.data(), into.size())); }};
}

}  // namespace snake::os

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

InputStream::InputStream(const std::string& path)
    : handle_(checked(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY))) {}

InputStream::~InputStream() { close(handle_); }

bool InputStream::is_terminal() const { return isatty(handle_) != 0; }

std::size_t InputStream::read(std::span<char> buffer) const {
  return checked(::read(handle_, buffer.data(), buffer.size()));
}

}  // namespace snake::os

#include "cli/input_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "run/build.hpp"
#include "text/reader.hpp"
#include "view/diagnostics.hpp"

namespace snake {

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) throw Failure(say("file.cannot_read", name_, system_error_text(errno)));
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::is_terminal() const { return isatty(descriptor_) != 0; }

Source InputFile::source() const {
  return [this](std::span<char> buffer) {
    const ssize_t size = read(descriptor_, buffer.data(), buffer.size());
    if (size < 0) throw Failure(say("file.cannot_read", name_, system_error_text(errno)));
    return static_cast<std::size_t>(size);
  };
}

std::vector<std::string> or_standard_input(std::vector<std::string> files) {
  if (files.empty()) files.emplace_back("-");
  return files;
}

void read_games(const Console& console, const InputFile& file,
                const std::function<bool(Game)>& take) {
  if (file.is_terminal()) console.note(say("note.waiting"));
  Reader reader(file.source(), [&](const Note& note) {
    print_error(located_text(console.err, file.name(), note.line, note.text));
  });
  try {
    std::optional<Game> game = reader.first();
    while (game && take(std::move(*game))) game = reader.next();
  } catch (Refusal& refusal) {
    if (run::toolchain_for(file.name()) != nullptr) refusal.hint = say("hint.program", file.name());
    throw RefusedFile{refusal_text(console.err, file.name(), refusal)};
  }
}

}  // namespace snake

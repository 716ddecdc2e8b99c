#include "cli/input_file.hpp"

#include "languages/language.hpp"
#include "terminal/results.hpp"
#include "text/reader.hpp"

namespace snake {
namespace {

/// Words what the system says, if reading fails.
auto reading(const std::string& name, const auto& attempt) {
  try {
    return attempt();
  } catch (const std::system_error& error) {
    throw Failure(say("file.cannot_read", name, system_error_text(error.code().value())));
  }
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path), stream_(reading(name_, [&] {
        return os::InputStream(path == "-" ? std::nullopt : std::optional(path));
      })) {}

Source InputFile::source() const {
  return [this](std::span<char> buffer) {
    return reading(name_, [&] { return stream_.read(buffer); });
  };
}

std::vector<std::string> or_standard_input(std::vector<std::string> files) {
  if (files.empty()) files.emplace_back("-");
  return files;
}

void read_games(const Console& console, const InputFile& file,
                const std::function<bool(Game)>& take) {
  if (file.is_terminal()) console.note(say("note.waiting"));
  try {
    for_each_game(file.source(), take, [&](const Note& note) {
      print_error(located_text(console.err, file.name(), note.line, note.text));
    });
  } catch (Refusal& refusal) {
    if (language_of(file.name()) != nullptr) refusal.hint = say("hint.program", file.name());
    throw RefusedFile{refusal_text(console.err, file.name(), refusal)};
  }
}

}  // namespace snake

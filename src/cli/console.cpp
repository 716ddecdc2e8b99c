#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace snake {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

Style style_for(int descriptor, Language language) {
  return {language, is_screen(descriptor) && environment("NO_COLOR").empty(),
          screen_size(descriptor).columns};
}

void require_written(bool written) {
  if (!written) throw Failure(say("file.cannot_print", system_error_text(errno)));
}

}  // namespace

Console::Console(Language language)
    : out(style_for(STDOUT_FILENO, language)), err(style_for(STDERR_FILENO, language)) {}

void Console::note(const Text& text) const { print_error(err(text) + '\n'); }

void print(std::string_view text) {
  require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void flush_output() { require_written(std::fflush(stdout) == 0); }

void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool is_screen(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

ScreenSize screen_size(int descriptor) {
  winsize size = {};
  ioctl(descriptor, TIOCGWINSZ, &size);
  long columns = size.ws_col;
  if (columns == 0) columns = std::strtol(std::string(environment("COLUMNS")).c_str(), nullptr, 10);
  return {columns > 0 ? static_cast<int>(std::clamp(columns, 20L, 1000L)) : 80,
          size.ws_row > 0 ? size.ws_row : 24};
}

}  // namespace snake

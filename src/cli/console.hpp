// Results go to standard output; notes, progress and errors to standard error.
#pragma once

#include <cstdio>

#include "os/os.hpp"
#include "terminal/columns.hpp"

namespace snake {

/// Empty if it is not set.
inline std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

inline Locale locale_of_environment() {
  for (const std::string& name : {variable("LC_ALL"), variable("LC_MESSAGES"), variable("LANG")}) {
    if (name.substr(0, name.find_first_of("_.-@")) == "ko") return Locale::korean;
    if (!name.empty()) break;
  }
  return Locale::english;
}

/// Whether the stream is a terminal that understands cursor movement.
inline bool is_screen(os::Stream stream) {
  return os::is_terminal(stream) && variable("TERM") != "dumb";
}

/// By the terminal, or else COLUMNS, or else 80 by 24.
inline os::ScreenSize room_on(os::Stream stream) {
  const os::ScreenSize size = os::screen_size(stream);
  long columns = size.columns;
  if (columns == 0) columns = std::strtol(variable("COLUMNS").c_str(), nullptr, 10);
  return {columns > 0 ? static_cast<int>(std::clamp(columns, 20L, 1000L)) : 80,
          size.rows > 0 ? size.rows : 24};
}

inline Style style_for(os::Stream stream, Locale locale) {
  return {locale, is_screen(stream) && variable("NO_COLOR").empty(), room_on(stream).columns};
}

inline void require_written(bool written) {
  if (!written) throw Failure(say("file.cannot_print", system_error_text(errno)));
}

/// To standard output, buffered. Throws Failure if the write fails.
inline void print(std::string_view text) {
  require_written(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

inline void flush_output() { require_written(std::fflush(stdout) == 0); }

inline void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

struct Console {
  explicit Console(Locale locale)
      : out(style_for(os::Stream::output, locale)), err(style_for(os::Stream::errors, locale)) {}

  void note(const Text& text) const { print_error(err(text) + '\n'); }

  void error(const Text& cause, const std::string& origin = "snake") const {
    print_error(err.paint(Ink::bold, printable(origin) + ':') + ' ' +
                err.paint(Ink::red, say("label.error")) + ' ' + err(cause) + '\n');
  }

  Style out;
  Style err;
};

}  // namespace snake

// What a browser adds to a language of the command's table.
#pragma once

#include <span>
#include <string_view>

namespace snake::web {

struct BrowserLanguage {
  std::string_view name;
  std::string_view extension;
  std::string_view runtime = {};  ///< Empty if only the command runs it.
  /// How many times the judge's time and memory it gets, so that the browser is not the cause.
  double time_factor = 1;
  double memory_factor = 1;
  std::string_view flags = {};
  bool is_watched = false;

  [[nodiscard]] bool is_compiled() const { return runtime == "native"; }
};

std::span<const BrowserLanguage> browser_languages();

/// The file's extension must be one that the command knows.
const BrowserLanguage& browser_language_for(std::string_view file_name);

}  // namespace snake::web

// The pieces of an Outcome, which protocol.ts describes.
#pragma once

#include <emscripten/val.h>

#include <functional>
#include <snake/snake.hpp>
#include <vector>

#include "wording/text.hpp"

namespace snake::web {

/// In both languages, so that the page can switch without asking again.
emscripten::val worded(const Text& text);

class JobResult {
 public:
  /// Does the work. A Refusal or a Failure becomes part of the result.
  static emscripten::val of(const std::function<void(JobResult&)>& work);

  void set(const char* key, const auto& value) { fields_.set(key, value); }
  void note(const Text& text) { fields_["notes"].call<void>("push", worded(text)); }
  /// `data_in` gives the player's data in a language.
  void set_page(const std::function<std::string(Language)>& data_in);

  /// Notes what the reader passed over. Throws Refusal.
  std::vector<Game> read_games(std::string_view text);

 private:
  emscripten::val fields_ = emscripten::val::object();
};

}  // namespace snake::web

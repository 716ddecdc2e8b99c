// The Subject of a browser. Its host, in checker/checker.js, builds and runs in other workers.
#pragma once

#include <emscripten/val.h>

#include <filesystem>
#include <map>
#include <set>
#include <snake/snake.hpp>

#include "check/subject.hpp"
#include "core/browser_language.hpp"
#include "core/gaps.hpp"
#include "run/language.hpp"

namespace snake::web {

/// The host has been told to stop, or is in trouble.
struct Stopped {};

class BrowserProgram : public Subject {
 public:
  /// Builds it. Throws Failure if only the browser's compiler cannot.
  BrowserProgram(emscripten::val host, std::string file_name, std::string source);

  [[nodiscard]] std::string file_name() const override { return file_name_; }
  [[nodiscard]] const std::string& source() const override { return source_; }
  [[nodiscard]] const Build& build() const override { return build_; }
  [[nodiscard]] Reply run(const Request& request) const override;
  [[nodiscard]] Form sanitized() const override;
  [[nodiscard]] Form with_files(const std::string& errors) const override;
  [[nodiscard]] Form watched() const override;

  /// Why the browser may be to blame, if any form of the program has failed on this game.
  [[nodiscard]] std::optional<Text> doubt_about(const Game& game) const;

 private:
  enum class Mode : std::uint8_t { plain, sanitized, watched };

  /// The compiler's errors, if it refuses.
  std::optional<std::string> compile(const run::Attempt& attempt, const BrowserLanguage& language);
  [[nodiscard]] Form in_mode(Mode mode) const;
  [[nodiscard]] double memory_bytes() const;
  [[nodiscard]] emscripten::val request_for(const Request& request, double seconds) const;
  [[nodiscard]] Reply reply_to(const emscripten::val& result, double seconds) const;
  [[nodiscard]] std::optional<Text> doubt_in(const emscripten::val& result, const Reply& reply,
                                             const std::string& input) const;

  emscripten::val host_;
  std::string file_name_;
  std::string source_;
  const run::Toolchain* toolchain_;
  const BrowserLanguage* language_;
  std::vector<Gap> gaps_;
  Build build_;
  std::string copy_name_;
  emscripten::val built_;
  Mode mode_ = Mode::plain;
  std::set<std::filesystem::path> input_files_;
  /// By input. All forms share it.
  std::shared_ptr<std::map<std::string, Text>> doubts_;
};

}  // namespace snake::web

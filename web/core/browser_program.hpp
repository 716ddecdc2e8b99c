// The Subject of a browser. Its host, in checker/checker.js, builds and runs in other workers.
#pragma once

#include <emscripten/val.h>

#include "core/limitations.hpp"
#include "languages/running.hpp"
#include "report/json_values.hpp"

namespace snake::web {

inline emscripten::val to_js(const Json& json) {
  return emscripten::val::global("JSON").call<emscripten::val>("parse", dump(json));
}

/// The host has been told to stop, or is in trouble.
struct Stopped {};

class BrowserProgram : public Subject {
 public:
  /// Builds it. Throws Failure if only the browser's compiler cannot.
  BrowserProgram(emscripten::val host, const std::string& file_name, std::string text);

  [[nodiscard]] const SourceCode& source() const override { return source_; }
  [[nodiscard]] const Build& build() const override { return build_; }
  [[nodiscard]] Reply run(const Request& request) const override;
  [[nodiscard]] Form sanitized() const override;
  [[nodiscard]] Form with_source(const std::string& text) const override;
  [[nodiscard]] Form watched() const override;

  /// Why the browser may be to blame, if any form of the program has failed on this game.
  [[nodiscard]] std::optional<Text> doubt_about(const Game& game) const;

 private:
  enum class Mode : std::uint8_t { plain, sanitized, watched };

  /// The compiler's errors, if it refuses.
  std::optional<std::string> compile(const Language& language, const Attempt& attempt,
                                     const Copy& copy);
  [[nodiscard]] Form in_mode(Mode mode) const;
  [[nodiscard]] double memory_bytes() const;
  [[nodiscard]] Json request_for(const Request& request, double seconds) const;
  [[nodiscard]] Finished finished(const emscripten::val& result, double seconds) const;
  [[nodiscard]] std::optional<Text> doubt_in(const emscripten::val& result, const Reply& reply,
                                             const std::string& input) const;

  emscripten::val host_;
  const Language* language_;
  SourceCode source_;
  std::vector<Limitation> limitations_;
  Build build_;
  Json build_request_;
  std::string copy_name_;
  emscripten::val built_;
  Mode mode_ = Mode::plain;
  /// By input. All forms share it.
  std::shared_ptr<std::map<std::string, Text>> doubts_;
};

}  // namespace snake::web

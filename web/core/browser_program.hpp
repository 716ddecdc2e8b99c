// The Subject of a browser. Its host, in checker/checker.js, builds and runs in other workers.
#pragma once

#include <emscripten/val.h>

#include <csignal>

#include "core/limitations.hpp"
#include "languages/build.hpp"
#include "languages/reply.hpp"
#include "report/json_values.hpp"
#include "source/input_files.hpp"
#include "text/writer.hpp"

namespace snake::web {

using emscripten::val;

inline val to_js(const Json& json) { return val::global("JSON").call<val>("parse", dump(json)); }

/// The host has been told to stop, or is in trouble.
struct Stopped {};

class BrowserProgram : public Subject {
 public:
  /// Builds it. Throws Failure if only the browser's compiler cannot.
  BrowserProgram(val host, const std::string& file_name, std::string text)
      : host_(std::move(host)),
        language_(language_of(file_name)),
        source_{file_name, std::move(text), language_->syntax},
        seconds_(language_->seconds) {
    build_ = build_source(*language_, source_, std::bind_front(&BrowserProgram::compile, this));
    const std::optional<Text> limitation = limitation_in_messages(build_.errors.value_or(""));
    if (limitation && language_->browser.is_compiled) throw Failure(*limitation);
  }

  [[nodiscard]] const SourceCode& source() const override { return source_; }
  [[nodiscard]] const Build& build() const override { return build_; }
  [[nodiscard]] Form watched() const override { return instrumented(false); }
  [[nodiscard]] Form sanitized() const override {
    return language_->browser.is_compiled ? instrumented(true) : nullptr;
  }

  [[nodiscard]] Form with_source(const std::string& text) const override {
    auto copy = std::make_unique<BrowserProgram>(*this);
    copy->doubts_ = nullptr;
    copy->source_.text = text;
    copy->build_ = build_source(*language_, copy->source_,
                                std::bind_front(&BrowserProgram::compile, copy.get()));
    return copy;
  }

  [[nodiscard]] Reply run(const Request& request) const override {
    const double seconds = std::min(seconds_, request.seconds.value_or(seconds_));
    val asked = to_js(request_for(request, seconds));
    asked.set("program", built_);
    const val result = ask("run", asked);
    Reply reply = reply_to(finished(result, seconds), *language_, source_);
    if (!doubts_ || request.input.empty()) return reply;
    // The input may have other line ends than the game is shown with.
    if (const std::optional<Text> doubt = doubt_in(result, reply, request.input))
      doubts_->emplace(write_game(parse(request.input)), *doubt);
    return reply;
  }

  /// Why the browser may be to blame, if the program has failed on this game.
  [[nodiscard]] std::optional<Text> doubt_about(const Game& game) const {
    const auto found = doubts_->find(write_game(game));
    return found != doubts_->end() ? std::optional(found->second) : std::nullopt;
  }

 private:
  /// Every browser's stack holds a call for each second of a game this short.
  static constexpr std::int64_t shallow_seconds = 300;
  static constexpr double output_bytes = judge_output_kilobytes << 10;

  static std::filesystem::path folder() { return std::filesystem::path("/tmp") / nested_folder; }
  static std::string text_of(const val& value) { return value.as<std::string>(); }

  [[nodiscard]] val ask(const char* method, const val& request) const {
    val answer = host_.call<val>(method, request).await();
    if (answer.isNull()) throw Stopped();
    return answer;
  }

  /// The compiler's errors, if it refuses.
  std::optional<std::string> compile(const Language& language, const Attempt& attempt,
                                     const Copy& copy) {
    build_request_ = {{"runtime", language.browser.runtime},
                      {"file", copy.name},
                      {"mainClass", copy.main_class},
                      {"source", copy.source},
                      {"flags", std::string(attempt.dialect) + ' ' + language.browser.flags}};
    const val result = ask("build", to_js(build_request_));
    built_ = result["program"];
    std::string messages = text_of(result["messages"]);
    if (language.browser.is_compiled) messages = errors_for_gcc(messages, copy.source);
    return built_.isUndefined() || !messages.empty() ? std::optional(messages) : std::nullopt;
  }

  [[nodiscard]] Form instrumented(bool is_sanitized) const {
    auto copy = std::make_unique<BrowserProgram>(*this);
    copy->doubts_ = nullptr;
    copy->seconds_ = instrumented_cpu_seconds;
    copy->is_sanitized_ = is_sanitized;
    if (!language_->browser.is_compiled) return copy;
    copy->build_request_["instrumented"] = true;
    copy->built_ = ask("build", to_js(copy->build_request_))["program"];
    return copy->built_.isUndefined() ? nullptr : std::move(copy);
  }

  [[nodiscard]] double memory_bytes() const {
    return static_cast<double>(language_->megabytes << 20) * language_->browser.memory_factor;
  }

  [[nodiscard]] Json request_for(const Request& request, double seconds) const {
    Json asked = {{"runtime", language_->browser.runtime},
                  {"stdin", request.input},
                  {"folder", folder().string()},
                  {"seconds", seconds},
                  {"givesVerdict", doubts_ && !request.seconds},
                  {"memoryBytes", memory_bytes()},
                  {"outputBytes", output_bytes},
                  {"wholeOutput", request.whole_output},
                  {"hashSeed", request.hash_seed},
                  {"sanitized", is_sanitized_}};
    asked["files"]["/dev/stdin"] = request.input;
    for (const auto& [name, text] : request.files)
      asked["files"][(folder() / name).lexically_normal().string()] = text;
    if (const std::optional<Detail>& detail = request.detail)
      asked["watch"] = {{"mostItems", detail->most_items}, {"mostVisits", detail->most_visits}};
    return asked;
  }

  [[nodiscard]] Finished finished(const val& result, double seconds) const {
    using enum LimitHit::Kind;
    Finished run = {.exit_code = result["exitCode"].as<int>(),
                    .signal = result["signal"].as<int>(),
                    .output = text_of(result["output"]),
                    .errors = text_of(result["errors"]),
                    .seconds = result["seconds"].as<double>(),
                    .folder = folder(),
                    .copy_name = build_request_["file"],
                    .memory_bytes = memory_bytes()};
    if (run.signal == SIGSEGV) run.signal_name = "Segmentation fault";
    if (run.signal == SIGABRT) run.signal_name = "Aborted";
    for (const val& file : val::global("Object").call<val>("entries", result["written"]))
      run.written[text_of(file[0])] = text_of(file[1]);
    const std::string ending = text_of(result["ending"]);
    if (ending == "time") run.limit = {cpu_time, seconds, run.seconds};
    if (ending == "output") run.limit = {output, output_bytes, output_bytes + 1};
    if (ending == "memory") run.limit = {memory, memory_bytes(), 0};
    return run;
  }

  [[nodiscard]] std::optional<Text> doubt_in(const val& result, const Reply& reply,
                                             const std::string& input) const {
    const std::string lacks = text_of(result["lacks"]);
    if (lacks == "threads") return say("web.gap_threads", language_->name);
    if (!lacks.empty()) return say("web.gap_missing", lacks);
    if (text_of(result["ending"]) == "stack" && solve(parse(input)).second > shallow_seconds)
      return say("web.gap_stack");
    return reply.ending == Verdict::runtime_error ? limitation_in(source_) : std::nullopt;
  }

  val host_;
  const Language* language_;
  SourceCode source_;
  double seconds_;
  bool is_sanitized_ = false;
  Build build_;
  Json build_request_;
  val built_;
  /// By input. Null in the other forms, which give no verdict.
  std::shared_ptr<std::map<std::string, Text>> doubts_ =
      std::make_shared<std::map<std::string, Text>>();
};

}  // namespace snake::web

#include "core/browser_program.hpp"

#include <csignal>

#include "languages/running.hpp"
#include "source/input_files.hpp"
#include "text/writer.hpp"

namespace snake::web {
namespace {

using emscripten::val;
namespace fs = std::filesystem;

/// Every browser's stack holds a call for each second of a game this short.
constexpr std::int64_t shallow_seconds = 300;
constexpr double instrumented_seconds = 20;

constexpr double output_bytes = judge_output_kilobytes << 10;
const fs::path folder = fs::path("/nest") / nested_folder;

val ask(const val& host, const char* method, const val& request) {
  val answer = host.call<val>(method, request).await();
  if (answer.isNull()) throw Stopped();
  return answer;
}

std::string text_in(const val& object, const char* key) { return object[key].as<std::string>(); }

std::string name_of_signal(int signal) {
  return signal == SIGSEGV ? "Segmentation fault" : signal == SIGABRT ? "Aborted" : "";
}

/// Clang's messages, with the errors that it lets pass and GCC does not; empty if there are none.
std::string errors_for_gcc(std::string messages, std::string_view source) {
  // GCC lets a variable be narrowed in braces, but not a constant. Clang has one switch for both.
  // A call by a wrong signature would trap.
  for (const std::string warning : {"constant expression", "function signature mismatch"}) {
    messages = replace_all(messages, "warning: " + warning, "error: " + warning);
  }
  if (!is_among("main", tokens_of(source, {}))) messages += "error: undefined symbol: main\n";
  return has(messages, "error: ") ? messages : "";
}

Files files_in(const val& object) {
  Files files;
  const val names = val::global("Object").call<val>("keys", object);
  for (const std::string& name : emscripten::vecFromJSArray<std::string>(names))
    files[name] = text_in(object, name.c_str());
  return files;
}

}  // namespace

BrowserProgram::BrowserProgram(val host, const std::string& file_name, std::string text)
    : host_(std::move(host)),
      language_(language_of(file_name)),
      source_{file_name, std::move(text), language_->syntax},
      limitations_(limitations_in(*language_, source_.text)),
      doubts_(std::make_shared<std::map<std::string, Text>>()) {
  build_ = build_source(*language_, source_, std::bind_front(&BrowserProgram::compile, this));
  const std::optional<Text> limitation = limitation_in_messages(build_.errors.value_or(""));
  if (limitation && language_->browser.is_compiled) throw Failure(*limitation);
}

std::optional<std::string> BrowserProgram::compile(const Language& language, const Attempt& attempt,
                                                   const Copy& copy) {
  copy_name_ = copy.name;
  build_request_ = {{"runtime", language.browser.runtime},
                    {"file", copy.name},
                    {"mainClass", copy.main_class},
                    {"source", copy.source},
                    {"flags", std::string(attempt.dialect) + ' ' + language.browser.flags}};
  const val result = ask(host_, "build", to_js(build_request_));
  built_ = result["program"];

  std::string messages = text_in(result, "messages");
  if (language.browser.is_compiled) messages = errors_for_gcc(messages, copy.source);
  return built_.isUndefined() || !messages.empty() ? std::optional(messages) : std::nullopt;
}

Reply BrowserProgram::run(const Request& request) const {
  const double most = mode_ == Mode::plain ? language_->seconds : instrumented_seconds;
  const double seconds = std::min(most, request.seconds.value_or(most));
  val asked = to_js(request_for(request, seconds));
  asked.set("program", built_);
  const val result = ask(host_, "run", asked);
  Reply reply = reply_to(finished(result, seconds), *language_, source_);
  if (mode_ != Mode::plain || request.input.empty()) return reply;
  // The input may have other line ends than the game is shown with.
  if (const std::optional<Text> doubt = doubt_in(result, reply, request.input))
    doubts_->emplace(write_game(parse(request.input)), *doubt);
  return reply;
}

double BrowserProgram::memory_bytes() const {
  return static_cast<double>(language_->megabytes << 20) * language_->browser.memory_factor;
}

Json BrowserProgram::request_for(const Request& request, double seconds) const {
  Json asked = {{"runtime", language_->browser.runtime},
                {"stdin", request.input},
                {"folder", folder.string()},
                {"seconds", seconds},
                {"memoryBytes", memory_bytes()},
                {"outputBytes", output_bytes},
                {"wholeOutput", request.whole_output},
                {"hashSeed", request.hash_seed},
                {"sanitized", mode_ == Mode::sanitized}};
  asked["files"]["/dev/stdin"] = request.input;
  for (const auto& [name, text] : request.files)
    asked["files"][(folder / name).lexically_normal().string()] = text;
  if (const std::optional<Detail>& detail = request.detail)
    asked["watch"] = {{"mostItems", detail->most_items}, {"mostVisits", detail->most_visits}};
  return asked;
}

Finished BrowserProgram::finished(const val& result, double seconds) const {
  using enum LimitHit::Kind;
  const auto used = result["seconds"].as<double>();
  Finished run = {.exit_code = result["exitCode"].as<int>(),
                  .signal = result["signal"].as<int>(),
                  .signal_name = name_of_signal(result["signal"].as<int>()),
                  .output = text_in(result, "output"),
                  .errors = text_in(result, "errors"),
                  .written = files_in(result["written"]),
                  .seconds = used,
                  .folder = folder,
                  .copy_name = copy_name_,
                  .memory_bytes = memory_bytes()};
  const std::string ending = text_in(result, "ending");
  if (ending == "time") run.limit = {cpu_time, seconds, used};
  if (ending == "output") run.limit = {output, output_bytes, output_bytes + 1};
  if (ending == "memory") run.limit = {memory, memory_bytes(), 0};
  return run;
}

std::optional<Text> BrowserProgram::doubt_in(const val& result, const Reply& reply,
                                             const std::string& input) const {
  if (const std::string name = text_in(result, "lacks"); !name.empty()) {
    return name == "threads" ? say("web.gap_threads", language_->name)
                             : say("web.gap_missing", name);
  }
  if (text_in(result, "ending") == "stack" && solve(parse(input)).second > shallow_seconds) {
    return say("web.gap_stack");
  }
  for (const Limitation& limitation : limitations_) {
    const bool crashed = reply.ending == Verdict::runtime_error;
    if (crashed || limitation.reach == Limitation::Reach::any_run) return limitation.reason;
  }
  return std::nullopt;
}

std::optional<Text> BrowserProgram::doubt_about(const Game& game) const {
  const auto found = doubts_->find(write_game(game));
  return found != doubts_->end() ? std::optional(found->second) : std::nullopt;
}

Subject::Form BrowserProgram::sanitized() const {
  return language_->browser.is_compiled ? in_mode(Mode::sanitized) : nullptr;
}

Subject::Form BrowserProgram::watched() const { return in_mode(Mode::watched); }

Subject::Form BrowserProgram::in_mode(Mode mode) const {
  auto program = std::make_unique<BrowserProgram>(*this);
  program->mode_ = mode;
  if (!language_->browser.is_compiled) return program;
  program->build_request_["instrumented"] = true;
  program->built_ = ask(host_, "build", to_js(program->build_request_))["program"];
  return program->built_.isUndefined() ? nullptr : std::move(program);
}

Subject::Form BrowserProgram::with_source(const std::string& text) const {
  auto program = std::make_unique<BrowserProgram>(host_, source_.name, text);
  program->doubts_ = doubts_;
  return program;
}

}  // namespace snake::web

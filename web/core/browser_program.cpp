#include "core/browser_program.hpp"

#include <csignal>
#include <snake/snake.hpp>

#include "check/tokens.hpp"
#include "run/crash.hpp"
#include "run/local_files.hpp"
#include "run/program.hpp"
#include "run/source_text.hpp"
#include "text/writer.hpp"

namespace snake::web {
namespace {

using emscripten::val;
namespace fs = std::filesystem;

/// Every browser's stack holds a call for each second of a game this short.
constexpr std::int64_t shallow_seconds = 300;
constexpr double instrumented_seconds = 20;

const auto output_bytes = static_cast<double>(run::Settings().output_kilobytes << 10);
const fs::path folder = fs::path("/nest") / run::nested_folder;

val ask(const val& host, const char* method, const val& request) {
  val answer = host.call<val>(method, request).await();
  if (answer.isNull()) throw Stopped();
  return answer;
}

std::string text_in(const val& object, const char* key) { return object[key].as<std::string>(); }

std::string name_of_signal(int signal) {
  return signal == SIGSEGV ? "Segmentation fault" : signal == SIGABRT ? "Aborted" : "";
}

/// Clang's messages from the first error on, or nothing; with the errors that it lets pass.
std::string errors_for_gcc(std::string messages, std::string_view source) {
  // GCC lets a variable be narrowed in braces, but not a constant. Clang has one switch for both.
  // A call by a wrong signature would trap.
  for (const std::string warning : {"constant expression", "function signature mismatch"}) {
    messages = run::replace_all(messages, "warning: " + warning, "error: " + warning);
  }
  if (!has(source, "main")) messages += "error: undefined symbol: main\n";
  const std::size_t error = messages.find("error: ");
  return error == std::string::npos ? "" : messages.substr(messages.rfind('\n', error) + 1);
}

}  // namespace

BrowserProgram::BrowserProgram(val host, std::string file_name, std::string source)
    : host_(std::move(host)),
      file_name_(std::move(file_name)),
      source_(std::move(source)),
      toolchain_(run::toolchain_for(file_name_)),
      language_(&browser_language_for(file_name_)),
      gaps_(gaps_in(source_, file_name_)),
      doubts_(std::make_shared<std::map<std::string, Text>>()) {
  std::optional<std::string> first_errors;
  for (const run::Attempt& attempt : toolchain_->attempts) {
    const std::optional<std::string> errors = compile(attempt, *language_);
    if (!errors) {
      if (attempt.departure) build_.departures.push_back({*attempt.departure});
      return;
    }
    if (!first_errors) first_errors = errors;
  }
  build_.errors = first_errors;
  if (const auto gap = gap_in_messages(first_errors.value_or(""));
      gap && language_->is_compiled()) {
    throw Failure(*gap);
  }
  if (!toolchain_->build_as_cpp.empty()) {
    const run::Attempt& as_cpp = run::toolchain_for(".cpp")->attempts.front();
    build_.compiles_as_cpp = !compile(as_cpp, browser_language_for(".cpp"));
  }
}

std::optional<std::string> BrowserProgram::compile(const run::Attempt& attempt,
                                                   const BrowserLanguage& language) {
  copy_name_ = attempt.copy_name;
  val request = val::object();
  request.set("runtime", std::string(language.runtime));
  request.set("file", copy_name_);
  request.set("source",
              toolchain_->prepare != nullptr ? toolchain_->prepare(source_).source : source_);
  request.set("flags", std::string(attempt.dialect) + ' ' + std::string(language.flags));
  const val result = ask(host_, "build", request);
  built_ = result["program"];

  std::string messages = run::replace_all(text_in(result, "messages"), copy_name_, file_name_);
  if (language.is_compiled()) messages = errors_for_gcc(messages, source_);
  return built_.isUndefined() || !messages.empty() ? std::optional(messages) : std::nullopt;
}

Reply BrowserProgram::run(const Request& request) const {
  const double most = mode_ == Mode::plain ? toolchain_->seconds : instrumented_seconds;
  const double seconds = std::min(most, request.seconds.value_or(most));
  const val result = ask(host_, "run", request_for(request, seconds));
  Reply reply = reply_to(result, seconds);
  if (const auto doubt = doubt_in(result, reply, request.input); doubt && mode_ == Mode::plain) {
    // The input may have other line ends than the game is shown with.
    doubts_->emplace(write_game(parse(request.input)), *doubt);
  }
  return reply;
}

double BrowserProgram::memory_bytes() const {
  return static_cast<double>(toolchain_->megabytes << 20) * language_->memory_factor;
}

val BrowserProgram::request_for(const Request& request, double seconds) const {
  val files = val::object();
  for (const fs::path& name : input_files_) {
    files.set((folder / name).lexically_normal().string(), request.input);
  }
  val asked = val::object();
  asked.set("runtime", std::string(language_->runtime));
  asked.set("program", built_);
  asked.set("stdin", request.empty_stdin ? std::string() : request.input);
  asked.set("folder", folder.string());
  asked.set("files", files);
  asked.set("seconds", seconds * language_->time_factor);
  asked.set("memoryBytes", memory_bytes());
  asked.set("outputBytes", output_bytes);
  asked.set("wholeOutput", request.whole_output);
  asked.set("sanitized", mode_ == Mode::sanitized);
  if (mode_ == Mode::watched) {
    val watch = val::object();
    watch.set("mostItems", static_cast<double>(request.detail.most_items));
    watch.set("mostVisits", static_cast<double>(request.detail.most_visits));
    asked.set("watch", watch);
  }
  return asked;
}

Reply BrowserProgram::reply_to(const val& result, double seconds) const {
  using enum LimitHit::Kind;
  const std::string ending = text_in(result, "ending");
  const std::string errors = run::replace_all(text_in(result, "errors"), folder.string(), ".");
  const auto used = result["seconds"].as<double>();
  // `examine` sets its limits by these times, so they are in the judge's measure.
  Reply reply = {.output = text_in(result, "output"),
                 .errors = run::replace_all(errors, copy_name_, file_name_),
                 .seconds = used / language_->time_factor,
                 .recording = text_in(result, "recording")};
  const auto stop = [&](Verdict verdict, LimitHit limit) {
    reply.ending = verdict;
    reply.limit = limit;
    return reply;
  };
  Crash crash = run::find_crash(errors, copy_name_).value_or(Crash());
  if (line_of(source_, crash.line).empty()) crash.line = 0;
  crash.signal = result["signal"].as<int>();
  crash.exit_code = result["exitCode"].as<int>();
  const bool failed = crash.signal != 0 || crash.exit_code != 0;

  if (ending == "time") {
    return stop(Verdict::time_limit, {clock_time, seconds * language_->time_factor, used});
  }
  if (ending == "output") {
    return stop(Verdict::output_limit, {output, output_bytes, output_bytes + 1});
  }
  if (ending == "memory" || (failed && run::ran_out_of_memory(errors, copy_name_))) {
    return stop(Verdict::memory_limit, {memory, memory_bytes(), 0});
  }
  if (crash.cause.empty()) crash.cause = name_of_signal(crash.signal);
  if (failed) reply.ending = Verdict::runtime_error;
  if (failed || run::a_thread_died(errors)) reply.crash = crash;
  const bool may_have_written = !failed && reply.output.empty() && !input_files_.empty();
  if (may_have_written) reply.output = text_in(result, "written");
  return reply;
}

std::optional<Text> BrowserProgram::doubt_in(const val& result, const Reply& reply,
                                             const std::string& input) const {
  if (const std::string name = text_in(result, "lacks"); !name.empty()) {
    return say("web.gap_missing", name);
  }
  if (text_in(result, "ending") == "stack" && solve(parse(input)).second > shallow_seconds) {
    return say("web.gap_stack");
  }
  for (const Gap& gap : gaps_) {
    const bool crashed = reply.ending == Verdict::runtime_error;
    if (crashed || gap.reach == Gap::Reach::any_run) return gap.reason;
  }
  return std::nullopt;
}

std::optional<Text> BrowserProgram::doubt_about(const Game& game) const {
  const auto found = doubts_->find(write_game(game));
  return found != doubts_->end() ? std::optional(found->second) : std::nullopt;
}

Subject::Form BrowserProgram::sanitized() const {
  return language_->is_compiled() ? in_mode(Mode::sanitized) : nullptr;
}

Subject::Form BrowserProgram::watched() const {
  return language_->is_watched ? in_mode(Mode::watched) : nullptr;
}

Subject::Form BrowserProgram::in_mode(Mode mode) const {
  auto program = std::make_unique<BrowserProgram>(*this);
  program->mode_ = mode;
  return program;
}

Subject::Form BrowserProgram::with_files(const std::string& errors) const {
  run::LocalFiles files = run::find_local_files(source_, errors, file_name_);
  if (files.names.empty()) return nullptr;
  auto program = std::make_unique<BrowserProgram>(host_, file_name_, std::move(files.source));
  program->input_files_ = std::move(files.names);
  program->doubts_ = doubts_;
  return program->build_.errors ? nullptr : std::move(program);
}

}  // namespace snake::web

#include "run/program.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <sstream>

#include "run/crash.hpp"
#include "run/local_files.hpp"
#include "run/source_text.hpp"
#include "run/tools.hpp"

namespace snake::run {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> split(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

Limits limits_for(const Toolchain* toolchain, const Settings& settings) {
  // A command may start any language, so it gets the largest allowance, which is PyPy's.
  const double cpu = settings.cpu_seconds.value_or(toolchain != nullptr ? toolchain->seconds : 5);
  const auto memory =
      settings.megabytes.value_or(toolchain != nullptr ? toolchain->megabytes : 384);
  return {cpu, settings.wall_seconds.value_or(1.5 * cpu + 1), memory << 20,
          settings.output_kilobytes << 10};
}

/// The shell gets the copy's name as an argument, and so never parses it. The command runs in the
/// copy's folder, so paths in it that lead from the user's folder are made to keep doing so.
std::vector<std::string> shell_words(std::string command, const std::string& copy) {
  for (const std::string& word : split(command)) {
    std::error_code ignored;
    const bool is_path = word.find_first_of("/.") != std::string::npos && word.front() != '/';
    if (!is_path || !fs::exists(word, ignored)) continue;
    command = replace_all(' ' + command + ' ', ' ' + word + ' ', " \"$2\"/" + word + ' ');
  }
  if (command.find("{}") == std::string::npos) command += " {}";
  for (const char* mark : {"\"{}\"", "'{}'", "{}"}) command = replace_all(command, mark, "\"$1\"");
  return {"/bin/sh", "-c", command, "sh", "./" + copy, fs::current_path()};
}

/// What the program wrote to a file of its own, as one that reads input.txt may to output.txt.
std::string written_file(const fs::path& folder, const std::set<fs::path>& ours) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const auto is_entry = [&](const fs::path& name) {
      return name.filename() == entry.path().filename();
    };
    if (entry.is_regular_file() && std::ranges::none_of(ours, is_entry) &&
        entry.file_size() < 4096) {
      return get_file(entry.path());
    }
  }
  return {};
}

}  // namespace

void Program::require_runnable(const fs::path& file, const Settings& settings) {
  get_file(file);
  if (settings.command) return;
  const Toolchain* toolchain = toolchain_for(file);
  if (toolchain == nullptr) throw Failure(say("run.unknown_language", file.string()));
  for (const std::string_view tool : toolchain->tools) require_tool(tool, toolchain->package);
}

Program::Program(const fs::path& file, Settings settings)
    : file_(file),
      settings_(std::move(settings)),
      toolchain_(settings_.command ? nullptr : toolchain_for(file)),
      limits_(limits_for(toolchain_, settings_)) {
  if (!file.empty()) {
    source_ = toolchain_ != nullptr ? read_source(file, scratch_.path()) : get_file(file);
  }
  build(false);
}

Program::Program(const Program& original, std::string source, bool sanitize)
    : file_(original.file_),
      settings_(original.settings_),
      toolchain_(original.toolchain_),
      limits_(sanitize ? Limits{10, 20, tool_limits.memory_bytes, tool_limits.output_bytes}
                       : original.limits_),
      source_(std::move(source)),
      supplied_files_(original.supplied_files_) {
  build(sanitize);
}

void Program::build(bool sanitize) {
  if (toolchain_ != nullptr) {
    build_ = toolchain_->build(
        {source_, scratch_.path(), split(settings_.flags), limits_.memory_bytes, sanitize});
    if (build_.is_script) script_ = get_file(scratch_.path() / build_.source_name);
  } else if (file_.empty()) {
    build_.words = {"/bin/sh", "-c", settings_.command.value_or("")};
  } else {
    build_ = {file_.filename(), shell_words(settings_.command.value_or(""), file_.filename()),
              true};
    script_ = source_;
  }
}

std::optional<std::string> Program::compile_errors() const {
  if (!build_.compile_errors) return std::nullopt;
  const std::string errors =
      replace_all(*build_.compile_errors, scratch_.path().string() + "/", "");
  return replace_all(errors, build_.source_name, file_.filename().string());
}

Result Program::run(const std::string& input, std::optional<double> seconds,
                    bool empty_stdin) const {
  const Scratch nest(scratch_.path());
  const fs::path folder = nest.path() / nested_folder;
  fs::create_directories(folder);
  for (const fs::path& name : supplied_files_) put_file(folder / name, input);
  if (build_.is_script) put_file(folder / build_.source_name, script_);

  Command command = command_in(folder, build_.words, empty_stdin ? "" : input);
  if (file_.empty()) command.folder = fs::current_path();
  command.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1");
  command.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  Limits limits = limits_;
  if (seconds) {
    limits.cpu_seconds = std::min(limits.cpu_seconds, *seconds);
    limits.wall_seconds = std::min(limits.wall_seconds, 2 * *seconds);
  }
  Result result = execute(command, limits);

  const bool failed = result.ending <= Ending::signalled && !result.succeeded();
  if (failed && settings_.command && result.errors.find("sh: ") != std::string::npos &&
      (result.code == 126 || result.code == 127)) {
    throw Failure(say("run.bad_command", line_of(result.errors, 1)));
  }
  if (failed && ran_out_of_memory(result.errors)) result.ending = Ending::out_of_memory;
  result.errors = replace_all(result.errors, folder.string(), ".");
  if (result.output.empty() && !supplied_files_.empty() && result.succeeded()) {
    std::set<fs::path> ours = supplied_files_;
    ours.insert(build_.source_name);
    result.output = written_file(folder, ours);
  }
  return result;
}

std::unique_ptr<Program> Program::with_files(const std::string& errors) const {
  LocalFiles files = find_local_files(source_, errors);
  if (files.names.empty() || file_.empty()) return nullptr;
  std::unique_ptr<Program> program(new Program(*this, std::move(files.source), false));
  // A name that is also a folder of another, as in `Path("data") / "data/1.txt"`, gives way.
  for (const fs::path& name : files.names) {
    const auto lies_within = [&](const fs::path& other) {
      return other.lexically_normal().native().starts_with((name.lexically_normal() / "").native());
    };
    if (std::ranges::none_of(files.names, lies_within)) program->supplied_files_.insert(name);
  }
  return program->compile_errors() ? nullptr : std::move(program);
}

std::vector<Text> Program::explain_crash(const std::string& input) const {
  const Result result = run(input);
  if (result.ending == Ending::too_many_processes) return {say("run.too_many_processes")};
  std::vector<Text> notes = is_native() ? find_memory_error(input) : locate(result.errors);
  if (!notes.empty()) return notes;
  notes.push_back(result.ending == Ending::signalled
                      ? say("run.signalled", result.code, strsignal(result.code))
                      : say("run.exit_code", result.code));
  if (!result.errors.empty()) notes.push_back(say("run.said", line_of(result.errors, 1)));
  return notes;
}

std::vector<Text> Program::find_memory_error(const std::string& input) const {
  if (!is_native()) return {};
  const Program sanitized(*this, source_, true);
  return sanitized.compile_errors() ? std::vector<Text>() : locate(sanitized.run(input).errors);
}

std::vector<Text> Program::locate(const std::string& errors) const {
  const std::optional<Crash> crash =
      file_.empty() ? std::nullopt : find_crash(errors, build_.source_name);
  if (!crash) return {};
  return {say("run.crash", file_.filename().string(), crash->line, crash->cause),
          say("run.crash_line", crash->line, line_of(source_, crash->line))};
}

}  // namespace snake::run

#include "cli/judge.hpp"

#include <unistd.h>

#include <algorithm>
#include <sstream>
#include <thread>

#include "text/writer.hpp"

namespace snake {
namespace {

Verdict ending_of(const run::Result& result) {
  switch (result.ending) {
    case run::Ending::out_of_time:
      return Verdict::time_limit;
    case run::Ending::out_of_memory:
      return Verdict::memory_limit;
    case run::Ending::too_much_output:
      return Verdict::output_limit;
    default:
      return result.succeeded() ? Verdict::accepted : Verdict::runtime_error;
  }
}

Runner runner_for(const run::Program& program) {
  return [&program](const Request& request) {
    const run::Result result = program.run(request.input, request.seconds, request.empty_stdin);
    return Reply{ending_of(result), result.output, result.errors, result.wall_seconds};
  };
}

std::string decimal(double number) { return (std::ostringstream() << number).str(); }

/// What the program itself can add about its failing game.
std::vector<Text> closer_look(const run::Program& program, const Findings& findings,
                              const Trial& failure) {
  const run::Limits& limits = program.limits();
  switch (failure.reply.ending) {
    case Verdict::runtime_error:
      return program.explain_crash(write_game(failure.game));
    case Verdict::time_limit:
      return {say("check.time_limit", decimal(limits.cpu_seconds), decimal(limits.wall_seconds))};
    case Verdict::memory_limit:
      return {say("check.memory_limit", limits.memory_bytes >> 20)};
    case Verdict::output_limit:
      return {say("check.output_limit", limits.output_bytes >> 10)};
    default:
      if (!findings.logic_fails || !findings.logic.empty()) return {};
      return program.find_memory_error(write_game(failure.game));
  }
}

/// Shows progress on a terminal, and wipes it however the check ends.
class ProgressLine {
 public:
  ProgressLine(const Style& style, std::string program)
      : style_(style), program_(std::move(program)) {}
  ~ProgressLine() {
    if (visible_) print_error("\r\x1B[K");
  }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void show(std::size_t done, std::size_t total) const {
    if (visible_) print_error('\r' + progress_text(style_, program_, done, total) + "\x1B[K");
  }

 private:
  const Style& style_;
  std::string program_;
  bool visible_ = is_screen(STDERR_FILENO);
};

}  // namespace

Report judge(const std::string& file, const std::vector<Game>& games, const Options& options,
             const Console& console) {
  const std::string name = file.empty() ? options.settings.command.value_or("") : file;
  const run::DeferredSignals until_cleaned_up;
  const ProgressLine progress(console.err, name);
  progress.show(0, games.size());

  const run::Program program(file, options.settings);
  if (const std::optional<std::string> errors = program.compile_errors()) {
    return {name, {.verdict = Verdict::compile_error}, *errors};
  }
  std::unique_ptr<run::Program> with_files;
  Examination examination;
  examination.lab.runner = runner_for(program);
  examination.lab.jobs = options.jobs.value_or(std::max(std::thread::hardware_concurrency(), 1U));
  examination.lab.progress = [&](std::size_t done, std::size_t total) {
    progress.show(done, total);
  };
  examination.with_files = [&](const Reply& failed) {
    with_files = program.with_files(failed.errors);
    return with_files ? runner_for(*with_files) : nullptr;
  };
  examination.games = games;
  if (program.is_native()) examination.shrinking.runs *= 8;  // Its runs cost next to nothing.
  if (options.shrink_seconds) examination.shrinking = {INT64_MAX, *options.shrink_seconds};
  Findings findings = examine(examination);

  std::vector<Text>& notes = findings.notes;
  if (findings.failure) {
    const bool behind_habit =
        findings.logic_fails && std::ranges::count(findings.habits, find_mistake("reads-file")) > 0;
    const auto more =
        closer_look(behind_habit ? *with_files : program, findings, *findings.failure);
    notes.insert(notes.begin(), more.begin(), more.end());
  }
  notes.insert(notes.end(), program.notes().begin(), program.notes().end());
  return {name, findings};
}

}  // namespace snake

#include "core/check.hpp"

#include "check/examine.hpp"
#include "core/browser_program.hpp"
#include "run/source_text.hpp"
#include "view/page_data.hpp"

namespace snake::web {
namespace {

using emscripten::val;

Plan plan_for(JobResult& result, const val& job, const val& host) {
  Plan plan;
  if (job["ownGames"].isString()) {
    plan.own_games = result.read_games(job["ownGames"].as<std::string>());
  } else if (const auto input = job["lastFailure"].as<std::string>(); !input.empty()) {
    plan.first_games = {parse(input)};
  }
  plan.progress = [&](std::size_t done, std::size_t total) {
    host.call<void>("progress", done, total);
  };
  return plan;
}

BrowserProgram program_for(const val& job, const val& host) {
  const std::string source = run::as_pasted(job["source"].as<std::string>());
  BrowserProgram program(host, job["file"].as<std::string>(), source);
  if (program.build().compiles_as_cpp && job["guessed"].as<bool>()) {
    return {host, "main.cpp", source};
  }
  return program;
}

val prints_of(const Trials& trials) {
  val runs = val::array();
  for (const Trial& trial : trials) {
    val run = val::object();
    run.set("expected", std::to_string(trial.expected));
    run.set("output", trial.reply.output);
    run.set("errors", trial.reply.errors);
    runs.call<void>("push", run);
  }
  return runs;
}

/// What must be said because this is a browser, and not the command.
void note_differences(JobResult& result, const Findings& findings,
                      const BrowserLanguage& language) {
  if (findings.verdict == Verdict::time_limit || findings.verdict == Verdict::memory_limit) {
    result.note(say("web.limits_differ"));
  } else if (findings.verdict == Verdict::compile_error && language.is_compiled()) {
    result.note(say("web.compiler_differs"));
  }
  if (findings.failure() != nullptr && !language.is_watched) {
    result.note(say("web.only_python_is_watched", language.name));
  }
}

}  // namespace

void check(JobResult& result, const val& job, const val& host) {
  const Plan plan = plan_for(result, job, host);
  result.set("file", job["file"]);
  try {
    const BrowserProgram program = program_for(job, host);
    result.set("file", program.file_name());
    const Report report = {program.file_name(), examine(program, plan)};
    const Findings& findings = report.findings;
    if (!findings.own_runs.empty()) result.set("runs", prints_of(findings.own_runs));
    if (const Trial* failure = findings.failure()) {
      if (const auto doubt = program.doubt_about(failure->game)) throw Failure(*doubt);
    }
    note_differences(result, findings, browser_language_for(program.file_name()));
    result.set_page([&](Language language) { return page_data(report, language); });
  } catch (const Stopped&) {
    return;  // The host knows why.
  }
}

}  // namespace snake::web

#include <thread>

#include "cli/input_file.hpp"
#include "cli/saving.hpp"
#include "run/solutions.hpp"
#include "suite/suite.hpp"
#include "terminal/results.hpp"

namespace snake {
namespace {

using run::Solution;

/// The size of the extra batch when `--seed` comes without `--rounds`.
constexpr std::size_t default_rounds = 100;

/// Wipes the progress bar, however the check ends.
struct ProgressWiper {
  ~ProgressWiper() {
    if (is_screen(os::Stream::errors)) print_error("\r\x1B[K");
  }
};

void require_sense(const Options& options) {
  if (options.settings.build && !options.settings.command) throw Failure(say("check.build_alone"));
  if (options.markdown && options.json) throw Failure(say("usage.clash", "--markdown", "--json"));
  if (!options.inputs.empty() && (options.rounds || options.seed))
    throw Failure(say("usage.clash", "--input", "--rounds/--seed"));
  if (options.html) require_page_can_go(*options.html, options.force);
}

run::Found in_folder(const std::string& folder, const Options& options, const Console& console) {
  run::Found found = run::solutions_in(folder);
  const std::vector<Solution>& ours = found.solutions;
  if (options.find) {
    if (!found.near_misses.empty()) console.note(say("find.left_out"));
    for (const std::string& file : found.near_misses) print_error("  " + printable(file) + '\n');
    if (ours.empty() && !options.allow_empty) throw Failure(say("find.none", folder));
    return found;
  }
  const std::vector<Solution> all = run::programs_in(folder, options.settings.command.has_value());
  if (all.empty() && !options.allow_empty) throw Failure(say("find.empty_folder", folder));
  const bool looks_meant = !ours.empty() && ours.size() < all.size();
  if (looks_meant) console.note(say("find.suggest", folder, ours.size(), all.size()));
  return {all};
}

run::Found solutions_to_check(const Options& options, const Console& console) {
  if (options.files.empty() && options.settings.command) return {{Solution{""}}};
  if (options.files.empty() || options.files.front() == "-") throw Failure(say("check.no_program"));
  run::Found all;
  for (const std::string& path : options.files) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    // A slip in a name should not show only after a long wait.
    if (status.type() == fs::file_type::not_found) run::get_file(path);
    const run::Found found =
        is_directory(status) ? in_folder(path, options, console) : run::Found{{Solution{path}}};
    append(all.solutions, found.solutions);
    append(all.near_misses, found.near_misses);
  }
  if (options.html && all.solutions.size() > 1) throw Failure(say("check.one_page"));
  return all;
}

Plan plan_of(const Options& options, const Console& console) {
  Plan plan = {.rounds = options.rounds.value_or(options.seed ? default_rounds : 0),
               .seed = options.seed.value_or(0),
               .jobs = options.jobs.value_or(std::max(std::thread::hardware_concurrency(), 1U))};
  if (options.shrink_seconds) plan.shrinking = {INT64_MAX, *options.shrink_seconds};
  for (const std::string& path : options.inputs) {
    const InputFile file(console, path);
    file.read_games([&](const Game& game) {
      static_cast<void>(Replay(game));  // Refuses one that is too large to show.
      plan.own_games.push_back(game);
      return !file.input.is_terminal;
    });
  }
  return plan;
}

std::string quoted_for_shell(const std::string& word) {
  const auto is_plain = [](char byte) {
    return (byte & 0x80) != 0 || std::isalnum(byte) != 0 || has("_-./+", {&byte, 1});
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  return '\'' + replace_all(word, "'", R"('\'')") + '\'';
}

/// For a shell, with the flags that say how to run the program.
std::string command_to_check(const std::string& file, const run::Settings& settings) {
  std::string command = "snake check";
  if (settings.build) command += " --build " + quoted_for_shell(*settings.build);
  if (settings.command) command += " --command " + quoted_for_shell(*settings.command);
  if (!settings.flags.empty()) command += " --flags " + quoted_for_shell(settings.flags);
  if (file.empty()) return command;
  return command + ' ' + quoted_for_shell(file.starts_with('-') ? "./" + file : file);
}

Report report_on(const Solution& solution, Plan plan, const Options& options,
                 const Console& console) {
  if (solution.obstacle) throw Failure(*solution.obstacle);
  const std::string name =
      solution.path.empty() ? options.settings.command.value_or("") : solution.path;
  const os::DeferredSignals until_cleaned_up;
  const ProgressWiper wiper;
  plan.progress = [&](std::size_t done, std::size_t total) {
    if (is_screen(os::Stream::errors))
      print_error('\r' + progress_text(console.err, name, done, total) + "\x1B[K");
  };
  plan.progress(0, plan.own_games.empty() ? suite().size() + plan.rounds : plan.own_games.size());
  const Findings findings = examine(*run::load_program(solution.path, options.settings), plan);
  return {name, findings, {}, command_to_check(solution.path, options.settings)};
}

/// A plain folder may hold programs in any language, which leave its exit code as it is.
bool had_to_be_judged(const Report& report, const Options& options) {
  return options.find || options.settings.command || language_of(report.program) != nullptr ||
         std::ranges::count(options.files, report.program) > 0 ||
         !fs::path(report.program).has_extension();
}

ExitCode exit_code_of(std::span<const Report> reports, const Options& options,
                      const Console& console) {
  const bool none_judged = std::ranges::all_of(
      reports, [](const Report& report) { return report.not_judged.has_value(); });
  ExitCode code = success;
  for (const Report& report : reports) {
    if (!report.not_judged) {
      code = std::max(code, report.accepted() ? success : verdict_is_no);
    } else if (none_judged || had_to_be_judged(report, options)) {
      if (code != cannot_do) console.error(*report.not_judged);
      code = cannot_do;
    }
  }
  return code;
}

}  // namespace

ExitCode check_command(const Options& options, const Console& console) {
  require_sense(options);
  os::allow_many_files();
  const auto [solutions, near_misses] = solutions_to_check(options, console);
  const Plan plan = plan_of(options, console);
  const bool alone = solutions.size() == 1 &&
                     (solutions[0].path.empty() || options.files == std::vector{solutions[0].path});

  std::vector<Report> reports;
  bool all_saved = true;
  for (const Solution& solution : solutions) {
    try {
      reports.push_back(report_on(solution, plan, options, console));
    } catch (const Failure& failure) {
      if (alone) throw;
      reports.push_back({solution.path, {}, failure.cause()});
    }
    const Report& report = reports.back();
    if (options.json) print(json_line(report));
    if (alone && !options.json && !options.markdown) {
      print(own_runs_text(console.out, report.findings.own_runs));
      print(report_text(console.out, report));
    }
    flush_output();
    try {
      if (options.save) save_failure(report, solution.path, options, console);
      if (options.html && report.findings.failure() == nullptr) {
        console.note(say("check.no_page", *options.html));
      } else if (options.html) {
        save_page(*options.html, page_data(report, options.locale), options.force, console);
      }
    } catch (const Failure& failure) {
      console.error(failure.cause());  // The table must still come.
      all_saved = false;
    }
  }
  if (options.markdown) print(table_markdown(console.out.locale, reports, near_misses));
  if (!alone && !options.json && !options.markdown) print(table_text(console.out, reports));
  flush_output();
  const ExitCode code = exit_code_of(reports, options, console);
  return all_saved ? code : cannot_do;
}

ExitCode mistakes_command(const Options& /*options*/, const Console& console) {
  print(catalogue_text(console.out));
  return success;
}

}  // namespace snake

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/judge.hpp"
#include "cli/output_file.hpp"
#include "text/writer.hpp"
#include "view/json.hpp"
#include "view/page.hpp"

namespace snake {
namespace {

namespace fs = std::filesystem;

/// The size of the extra batch when `--seed` comes without `--rounds`.
constexpr std::size_t default_rounds = 100;

/// The programs in a folder and those below it, hidden ones aside, in order of name.
std::vector<std::string> programs_in(const fs::path& folder, bool any_language) {
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "node_modules") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && (any_language || run::toolchain_for(name) != nullptr)) {
      files.push_back(entry->path());
    }
  }
  if (files.empty()) throw Failure(say("check.empty_folder", folder.string()));
  std::ranges::sort(files);
  return files;
}

/// All are vetted before any is run, so that a slip does not show only after a long wait.
std::vector<std::string> programs_to_check(const Options& options) {
  const bool has_command = options.settings.command.has_value();
  if (options.files.empty() && has_command) return {""};
  if (options.files.empty() || options.files.front() == "-") throw Failure(say("check.no_program"));
  std::vector<std::string> files;
  for (const std::string& path : options.files) {
    const auto found = fs::is_directory(path) ? programs_in(path, has_command) : std::vector{path};
    files.insert(files.end(), found.begin(), found.end());
  }
  for (const std::string& file : files) run::Program::require_runnable(file, options.settings);
  return files;
}

/// Under the program's name, with a number added if that is taken by another game.
void save_failure(const fs::path& folder, const std::string& file, const Trial& failure,
                  const Console& console) {
  const std::string stem = file.empty() ? "failing" : fs::path(file).stem().string();
  const std::string input = write_game(failure.game);
  const std::string answer = std::to_string(failure.expected) + '\n';
  std::string base = folder / stem;
  for (int copy = 2;
       would_overwrite(base + ".in", input) || would_overwrite(base + ".out", answer);) {
    base = folder / (stem + '-' + std::to_string(copy++));
  }
  make_folder(folder);
  write_file(base + ".in", input);
  write_file(base + ".out", answer);
  console.note(say("check.saved", base + ".in", base + ".out"));
}

void save_page(const std::string& path, const Report& report, const Console& console) {
  const Findings& findings = report.findings;
  if (!findings.failure) return console.note(say("check.no_page", path));
  const Trial& failure = *findings.failure;
  std::vector<Text> remarks = {
      say("check.summary", name_of(findings.verdict), failure.expected, outcome_of(failure))};
  for (const Mistake* habit : findings.habits) {
    remarks.push_back(say("trace.mistake", habit->id, say(habit->explanation)));
  }
  remarks.insert(remarks.end(), findings.notes.begin(), findings.notes.end());
  const std::string title = fs::path(report.program).filename();
  write_file(path, page_html({failure.game, findings.logic}, title, remarks, console.out.language));
  console.note(say("file.wrote", path));
}

}  // namespace

ExitCode check_command(const Options& options, const Console& console) {
  const std::vector<std::string> files = programs_to_check(options);
  if (options.html && files.size() > 1) throw Failure(say("check.one_page"));
  if (options.html) require_page_can_go(*options.html, options.force);
  const std::vector<Game> games = games_to_try(
      options.rounds.value_or(options.seed ? default_rounds : 0), options.seed.value_or(0));
  const bool as_table = files.size() > 1 || (!options.files.empty() && options.files != files);

  std::vector<Report> reports;
  for (const std::string& file : files) {
    const Report& report = reports.emplace_back(judge(file, games, options, console));
    if (options.json) print(json_line(report));
    if (!options.json && !as_table) print(report_text(console.out, report));
    flush_output();
    const std::optional<Trial>& failure = report.findings.failure;
    if (options.save && failure) save_failure(*options.save, file, *failure, console);
    if (options.html) save_page(*options.html, report, console);
  }
  if (!options.json && as_table) print(table_text(console.out, reports));
  const auto passed = [](const Report& report) {
    return report.findings.verdict == Verdict::accepted;
  };
  return std::ranges::all_of(reports, passed) ? success : verdict_is_no;
}

}  // namespace snake

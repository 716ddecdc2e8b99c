// The jobs that the page gives the core. protocol.ts describes them, and their Outcome.
#include <emscripten/bind.h>

#include "core/browser_program.hpp"
#include "report/formats.hpp"
#include "text/reader.hpp"

namespace snake::web {
namespace {

/// In both languages, so that the page can switch without asking again.
Json worded(const Text& text) { return {{"en", text.english}, {"ko", text.korean}}; }

/// Does the work. A Refusal or a Failure becomes part of the outcome.
Json outcome_of(const std::function<void(Json& outcome)>& work) {
  Json outcome = {{"notes", Json::array()}};
  try {
    work(outcome);
  } catch (const Refusal& refusal) {
    outcome["refusal"] = {{"line", refusal.place.line},
                          {"cause", worded(refusal.cause)},
                          {"hint", worded(refusal.hint)}};
  } catch (const Failure& failure) {
    outcome["problem"] = worded(failure.cause());
  } catch (const Stopped&) {
    return Json::object();  // The host knows why.
  } catch (const std::exception& error) {
    // JavaScript would get only its address.
    val::global("Error").new_(std::string(error.what())).throw_();
  }
  return outcome;
}

/// Throws Failure if the game is past what the page can run and show.
Comparison playable(const Game& game, const Mistakes& mistakes = {}) {
  try {
    return {game, mistakes};
  } catch (const Failure&) {
    throw Failure(say("web.too_large", most_shown));  // The command's words name the command.
  }
}

/// The outcome gets a note for all that the reader passed over. Throws Refusal.
std::vector<Game> read_games(std::string_view text, Json& outcome) {
  std::vector<Game> games;
  const auto keep = [&](Game game) {
    games.push_back(std::move(game));
    return true;
  };
  for_each_game(source_of(text), keep, [&](const Note& passed) {
    outcome["notes"].push_back(worded(say("web.note_at", passed.line, passed.text)));
  });
  return games;
}

val play_job(const std::string& text, std::size_t index, const std::string& mistake_id) {
  return to_js(outcome_of([&](Json& outcome) {
    const std::vector<Game> games = read_games(text, outcome);
    const Game& game = games[std::min(index, games.size() - 1)];
    outcome["count"] = games.size();
    outcome["answer"] = std::to_string(solve(game).second);
    Mistakes mistakes;
    if (const Mistake* mistake = find_mistake(mistake_id)) mistakes.push_back(mistake);
    const Comparison comparison = playable(game, mistakes);
    outcome["page"] = worded(
        {page_data(comparison, "", Locale::english), page_data(comparison, "", Locale::korean)});
  }));
}

Plan plan_for(const val& job, const val& host, Json& outcome) {
  Plan plan;
  if (job["ownGames"].isString()) {
    plan.own_games = read_games(job["ownGames"].as<std::string>(), outcome);
    for (const Game& game : plan.own_games) playable(game);
  } else if (job["lastFailure"].isString()) {
    plan.first_games = {parse(job["lastFailure"].as<std::string>())};
  }
  plan.progress = [&](std::size_t done, std::size_t total) {
    host.call<void>("progress", done, total);
  };
  return plan;
}

/// A row of the table has a `name`, by which it speaks of its file.
BrowserProgram program_for(const val& job, const val& host, const std::filesystem::path& name) {
  const auto file = job["file"].as<std::string>();
  if (file.empty()) throw Failure(say("web.other_language"));
  const std::string source = with_lf(job["source"].as<std::string>());
  const bool is_alike = name.extension() == std::filesystem::path(file).extension();
  BrowserProgram program(host, is_alike ? name.string() : file, source);
  const std::string extension(program.build().true_extension);
  if (extension.empty() || !job["guessed"].as<bool>()) return program;
  return {host, "main" + extension, source};
}

/// Whether the findings can be told: not if the browser may be to blame for them. Then a verdict
/// that was told already stands, and otherwise there is none: it throws Failure.
bool can_tell(const BrowserProgram& program, const Findings& findings, bool has_verdict) {
  const Trial* failure = findings.failure();
  if (failure == nullptr) return true;
  const std::optional<Text> doubt = program.doubt_about(failure->game);
  if (has_verdict) return !doubt;
  if (doubt) throw Failure(*doubt);
  // The first failure is the one that gave the verdict.
  if (depends_on_long(program, *failure)) throw Failure(say("web.gap_long"));
  return true;
}

/// The report and the outcome get the same findings.
void check(const val& job, const val& host, Report& report, Json& outcome) {
  Plan plan = plan_for(job, host, outcome);
  const BrowserProgram program = program_for(job, host, report.program);
  outcome["file"] = program.source().name;
  if (report.program.empty()) report.program = program.source().name;
  const auto tell = [&](const Findings& findings) {
    outcome.erase("runs");
    for (const Trial& run : findings.own_runs) {
      outcome["runs"].push_back({{"expected", std::to_string(run.expected)},
                                 {"output", run.reply.output},
                                 {"errors", run.reply.errors}});
    }
    if (!can_tell(program, findings, outcome.contains("page"))) return;
    report.findings = findings;
    outcome["json"] = json_line(report);
    outcome["page"] =
        worded({page_data(report, Locale::english), page_data(report, Locale::korean)});
  };
  plan.found = [&](const Findings& so_far) {
    tell(so_far);
    host.call<void>("found", to_js(outcome));
  };
  tell(examine(program, plan));
  const bool is_compiled = language_of(program.source().name)->browser.is_compiled;
  if (report.findings.verdict == Verdict::compile_error && is_compiled)
    outcome["notes"].push_back(worded(say("web.compiler_differs")));
}

/// Makes the report the table's last row. The rows above it are kept from the jobs before.
Json put_in_table(const Report& report, std::size_t row) {
  static std::vector<Report> reports;
  reports.resize(row);
  reports.push_back(report);
  const auto cells = [](const Row& line) {
    return Json::array({worded(line.program), worded(line.verdict), worded(line.details)});
  };
  const Table table = table_of(reports);
  const auto accepted = std::ranges::count_if(reports, &Report::accepted);
  return {{"header", cells(table.header)},
          {"row", cells(table.rows.back())},
          {"isAccepted", report.accepted()},
          {"summary", worded(say("table.accepted", accepted, reports.size()))},
          {"markdown", worded({table_markdown(Locale::english, reports),
                               table_markdown(Locale::korean, reports)})}};
}

val check_job(const val& job, const val& host) {
  Report report = {job["name"].isString() ? job["name"].as<std::string>() : ""};
  Json outcome = outcome_of([&](Json& filled) { check(job, host, report, filled); });
  if (outcome.contains("problem") && !outcome.contains("page"))
    report.not_judged = Text{outcome["problem"]["en"], outcome["problem"]["ko"]};
  if (job["row"].isNumber()) outcome["table"] = put_in_table(report, job["row"].as<std::size_t>());
  return to_js(outcome);
}

EMSCRIPTEN_BINDINGS(jobs) {
  emscripten::function("check", check_job);
  emscripten::function("play", play_job);
}

}  // namespace
}  // namespace snake::web

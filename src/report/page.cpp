#include <filesystem>

#include "page_sources.hpp"  // Made by the build from the files in page/.
#include "report/json_values.hpp"
#include "suite/suite.hpp"

namespace snake {
namespace {

/// The PageData of page/remarks.js.
struct PageData {
  Locale locale;
  Json data;

  PageData(const std::string& title, Locale reader) : locale(reader) {
    data = {{"language", locale == Locale::korean ? "ko" : "en"}, {"title", printable(title)}};
    for (const char* list : {"remarks", "lines", "games"}) data[list] = Json::array();
    for (const auto& [key, english, korean] : phrases) {
      if (key.starts_with("page."))
        data["words"][key.substr(key.find('.') + 1)] = locale == Locale::korean ? korean : english;
    }
    data["words"]["parting"] = "";
  }

  /// Safe to show, whatever its arguments held.
  [[nodiscard]] std::string worded(const Text& text) const { return printable(text.in(locale)); }

  void remark(const char* kind, const Text& text, const Text& label = {},
              std::string_view id = "") {
    data["remarks"].push_back(
        {{"kind", kind}, {"label", worded(label)}, {"text", worded(text)}, {"id", id}});
  }

  void remark_on(const Mistakes& mistakes) {
    for (const Mistake* mistake : mistakes) {
      remark("mistake", say(mistake->explanation), say(mistake->title), mistake->id);
      remark("fix", say(mistake->fix), say("report.fix"));
    }
  }

  /// Steps differ mostly in their cell, so each is a cell and an index into a list of `moments`.
  void add_game(const Replay& replay, const Text& title) {
    Json game = {{"title", worded(title)},
                 {"afterwards", worded(sentence_at(replay, replay.last().second + 1))},
                 {"size", replay.size},
                 {"apples", replay.apples_gone_at},
                 {"bodies", replay.seen_bodies}};
    std::map<std::string, std::size_t> index_of;
    for (const Step& step : replay.steps) {
      const Json moment = {{"event", id_of(event_ids, step.event)},
                           {"heading", id_of(heading_ids, step.heading)},
                           {"length", step.length},
                           {"turn", json_of(step.turn)},
                           {"sentence", worded(sentence_for(replay, step, as_text("{cell}")))}};
      const auto [entry, is_new] = index_of.emplace(moment.dump(), index_of.size());
      if (is_new) game["moments"].push_back(moment);
      game["steps"].push_back({step.head.row, step.head.column, entry->second});
    }
    data["games"].push_back(std::move(game));
  }

  /// `title` is for the second game, if there is one. The replay opens at `second`.
  void show(const Comparison& comparison, const Text& title, std::int64_t second) {
    const auto& [game, mistakes, right, mistaken] = comparison;
    data["input"] = write_game(game);
    data["opening"] = second;
    data["last"] = comparison.last_second();
    add_game(right, say(mistaken ? Key("page.right") : Key("trace.answer"), right.answer));
    if (mistaken) add_game(*mistaken, title);
  }

  /// With no "<" left, nothing in the data can close the element or open a comment.
  [[nodiscard]] std::string text() const { return replace_all(dump(data), "<", "\\u003c"); }
};

/// Whether a sample fails, and the answers that stand beside that fact are those of another game.
bool shows_another_input(const Findings& findings) {
  if (!findings.samples || findings.failure() == nullptr) return false;
  const int number = findings.samples->first_unpassed;
  return number > 0 && findings.failure()->game != samples()[number - 1].game;
}

}  // namespace

std::string page_data(const Comparison& comparison, const std::string& title, Locale locale) {
  PageData page(title, locale);
  const std::optional<Replay>& mistaken = comparison.mistaken;
  const std::optional<std::int64_t> parting = comparison.first_difference();
  page.remark_on(comparison.mistakes);
  if (mistaken) page.remark("note", difference_in(comparison));
  if (parting) page.data["words"]["parting"] = page.data["words"]["difference"];
  // A miscount shows only at the end.
  const std::int64_t otherwise = comparison.answers_differ() ? comparison.last_second() : 0;
  page.show(comparison, say("page.mistaken", mistaken ? mistaken->answer : 0),
            parting.value_or(otherwise));
  return page.text();
}

std::string page_data(const Report& report, Locale locale) {
  const Findings& findings = report.findings;
  const Trial* failure = findings.failure();
  PageData page(std::filesystem::path(report.program).filename(), locale);
  Json& data = page.data;
  const bool passes_own = report.accepted() && !findings.own_runs.empty();
  data["verdict"] = id_of(verdict_ids, findings.verdict);
  data["verdict_name"] =
      page.worded(passes_own ? say("page.right_on_own") : name_of(findings.verdict));
  if (report.accepted()) page.remark("summary", passes_of(findings));
  if (failure != nullptr) page.remark("summary", failing_answers(findings));
  if (const Text said = samples_of(findings); !said.english.empty())
    page.remark("samples", shows_another_input(findings) ? say("samples.other_input", said) : said);
  for (const Text& cause : findings.causes) page.remark("cause", cause);
  page.remark_on(findings.told);
  for (const Text& note : findings.notes) page.remark("note", note, say("report.note"));
  for (const auto& [number, text, reason] : findings.lines) {
    data["lines"].push_back(
        {{"number", number}, {"text", printable(text)}, {"reason", page.worded(reason)}});
  }
  if (const std::optional<Mend>& mend = findings.mend)
    data["mend"] = {{"line", mend->line}, {"from", mend->from}, {"to", mend->to}};

  if (failure == nullptr) data["words"]["errors"] = data["words"]["compiler"];
  const auto errors =
      failure != nullptr ? last_lines(failure->reply.errors) : compiler_lines(findings);
  for (const std::string& line : errors) data["errors"] = data.value("errors", "") + line + '\n';

  if (failure != nullptr) {
    const Scene scene = deciding_scene(findings);
    page.show(scene.comparison, scene.title, scene.second);
    data["words"]["input"] = data["words"]["failing_input"];
    // Not "First difference": a variable may differ earlier, in a way that does no harm yet.
    if (scene.comparison.mistaken) data["words"]["parting"] = data["words"]["fault"];
    if (findings.steps) data["run"] = run_data(*findings.steps);
  }
  if (passes_own) page.show({findings.own_runs.front().game, {}}, {}, 0);
  data["markdown"] = report_markdown(data);
  return page.text();
}

std::string page_html(const std::string& data) {
  std::map<std::string, std::string> by_extension;
  for (const auto& [name, text] : page_sources)
    by_extension[std::filesystem::path(name).extension()] += text;
  std::string html = replace_all(by_extension[".html"], "{{style}}", by_extension[".css"]);
  html = replace_all(html, "{{scripts}}", by_extension[".js"]);
  // Last, so that no mark is looked for in the user's text.
  return replace_all(html, "{{data}}", data);
}

}  // namespace snake

#include "report/json_values.hpp"

namespace snake {
namespace {

constexpr std::array kind_ids = {"moves-elsewhere", "stops-early", "plays-on", "wrong-body",
                                 "prints-wrong"};

/// The first and the last 8 KB.
std::string ends_of(std::string text) {
  constexpr std::size_t kept = 8192;
  return text.size() > 2 * kept ? text.erase(kept, text.size() - 2 * kept) : text;
}

}  // namespace

std::string json_line(const Outcome& outcome) {
  return dump({{"second", outcome.second},
               {"cause", outcome.cause == Cause::wall ? "wall" : "body"},
               {"cell", outcome.cell},
               {"length", outcome.length}}) +
         '\n';
}

std::string json_line(const Step& step) {
  return dump({{"second", step.second},
               {"event", id_of(event_ids, step.event)},
               {"head", step.head},
               {"tail", step.tail},
               {"length", step.length},
               {"turn", json_of(step.turn)},
               {"heading", id_of(heading_ids, step.heading)}}) +
         '\n';
}

std::string json_line(const Report& report) {
  const Findings& findings = report.findings;
  Json line = {{"program", report.program},
               {"verdict", report.not_judged ? "not-judged" : id_of(verdict_ids, findings.verdict)},
               {"mistakes", Json::array()},
               {"notes", Json::array()},
               {"passed", findings.games_passed}};
  for (const Mistake* mistake : findings.mistakes()) line["mistakes"].push_back(mistake->id);
  for (const Text& cause : findings.causes) line["notes"].push_back(cause.english);
  for (const Text& note : findings.notes) line["notes"].push_back(note.english);
  if (!findings.compile_errors.empty()) line["notes"].push_back(findings.compile_errors);
  if (report.not_judged) line["notes"].push_back(report.not_judged->english);

  const Trial* shown = findings.failure();
  if (shown == nullptr && !findings.own_runs.empty()) shown = &findings.own_runs.back();
  if (shown != nullptr) {
    line["input"] = write_game(shown->game);
    line["expected"] = shown->expected;
    line["output"] = ends_of(shown->reply.output);
  }
  line["errors"] = shown != nullptr ? ends_of(shown->reply.errors) : "";
  line["lines"] = Json::array();
  line["reasons"] = Json::array();
  for (const SourceLine& pointed : findings.lines) {
    line["lines"].push_back(pointed.number);
    line["reasons"].push_back(pointed.reason.english);
  }
  const std::optional<Mend>& mend = findings.mend;
  line["mend"] = mend ? Json{{"line", mend->line}, {"from", mend->from}, {"to", mend->to}} : Json();
  line["logic_passes"] = findings.logic_passes;
  const std::optional<Samples>& samples = findings.samples;
  line["samples_pass"] = samples && !samples->gave_up ? Json(samples->first_unpassed == 0) : Json();
  line["watched"] = nullptr;
  if (const std::optional<Watched>& seen = findings.watched) {
    line["watched"] = {
        {"kind", id_of(kind_ids, seen->kind)}, {"second", seen->second}, {"path", seen->path}};
  }
  return dump(line) + '\n';
}

}  // namespace snake

// nlohmann-json is slow to compile, so every use of it is in this file.
#include "view/json.hpp"

#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "text/utf8.hpp"
#include "text/writer.hpp"
#include "view/story.hpp"

namespace snake {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array event_ids = {"start", "move", "eat", "wall", "body"};
constexpr std::array heading_ids = {"right", "down", "left", "up"};
constexpr std::array verdict_ids = {"accepted",     "wrong-answer", "runtime-error", "time-limit",
                                    "memory-limit", "output-limit", "compile-error"};

const char* id_of(const auto& ids, auto value) { return ids[static_cast<std::size_t>(value)]; }

Json json_of(Cell cell) { return {cell.row, cell.column}; }

Json json_of(std::optional<Side> turn) {
  return turn ? Json(std::string(1, letter_of(*turn))) : Json();
}

/// Names and outputs can hold any bytes, and must not reach a terminal as controls.
std::string dump(const Json& json) {
  const std::string raw = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string safe;
  for (std::string_view rest = raw; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (character >= 0x7F && character < 0xA0) {
      constexpr std::string_view hex = "0123456789abcdef";
      safe += std::string("\\u00") + hex[character / 16] + hex[character % 16];
    } else {
      append_character(safe, character);
    }
  }
  return safe;
}

/// Steps differ mostly in their cell, so each is a cell and an index into a list of `moments`.
Json replay_data(const Replay& replay, Key title, const Style& style) {
  Json moments = Json::array();
  Json steps = Json::array();
  std::map<std::string, std::size_t> index_of;
  for (const Step& step : replay.steps) {
    const Json moment = {{"event", id_of(event_ids, step.event)},
                         {"heading", id_of(heading_ids, step.heading)},
                         {"length", step.length},
                         {"turn", json_of(step.turn)},
                         {"sentence", style(sentence_for(step, as_text("{cell}")))}};
    const auto [entry, is_new] = index_of.emplace(moment.dump(), moments.size());
    if (is_new) moments.push_back(moment);
    steps.push_back({step.head.row, step.head.column, entry->second});
  }
  Json apples = Json::array();
  for (const auto& [cell, gone_at] : replay.apples) {
    apples.push_back({cell.row, cell.column, gone_at});
  }
  return {{"title", style(say(title, replay.answer))},
          {"afterwards", style(sentence_at(replay, replay.last().second + 1))},
          {"size", replay.size},
          {"apples", apples},
          {"moments", moments},
          {"steps", steps}};
}

}  // namespace

std::string json_line(const Outcome& outcome) {
  return dump({{"second", outcome.second},
               {"cause", outcome.cause == Cause::wall ? "wall" : "body"},
               {"cell", json_of(outcome.cell)},
               {"length", outcome.length}}) +
         '\n';
}

std::string json_line(const Step& step) {
  return dump({{"second", step.second},
               {"event", id_of(event_ids, step.event)},
               {"head", json_of(step.head)},
               {"tail", json_of(step.tail)},
               {"length", step.length},
               {"turn", json_of(step.turn)},
               {"heading", id_of(heading_ids, step.heading)}}) +
         '\n';
}

std::string json_line(const Report& report) {
  const Findings& findings = report.findings;
  Json line = {{"program", report.program},
               {"verdict", id_of(verdict_ids, findings.verdict)},
               {"mistakes", Json::array()},
               {"notes", Json::array()},
               {"passed", findings.games_passed}};
  for (const Mistake* mistake : findings.mistakes()) line["mistakes"].push_back(mistake->id);
  for (const Text& note : findings.notes) line["notes"].push_back(note.english);
  if (!report.compile_errors.empty()) line["notes"].push_back(report.compile_errors);
  if (findings.failure) {
    line["input"] = write_game(findings.failure->game);
    line["expected"] = findings.failure->expected;
    line["output"] = findings.failure->reply.output;
  }
  return dump(line) + '\n';
}

std::string page_data(const Comparison& comparison, const std::string& title,
                      const std::vector<Text>& remarks, Language language) {
  const Style style = {language};
  Json data = {{"language", language == Language::korean ? "ko" : "en"},
               {"title", printable(title)},
               {"remarks", Json::array()},
               {"input", write_game(comparison.game)},
               {"parting", nullptr}};
  for (const Text& remark : remarks) data["remarks"].push_back(style(remark));
  if (const auto second = comparison.first_difference()) data["parting"] = *second;
  const Key right_title = comparison.mistaken ? Key("page.right") : Key("trace.answer");
  data["games"].push_back(replay_data(comparison.right, right_title, style));
  if (comparison.mistaken)
    data["games"].push_back(replay_data(*comparison.mistaken, "page.mistaken", style));
  for (const auto& [key, english, korean] : page_phrases) {
    data["words"][std::string(key.substr(5))] = language == Language::korean ? korean : english;
  }

  // With no "<" left, nothing in the data can close the element or open a comment.
  std::string safe;
  for (const char byte : dump(data)) safe += byte == '<' ? "\\u003c" : std::string(1, byte);
  return safe;
}

}  // namespace snake

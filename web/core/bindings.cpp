// What JavaScript may call: the Core of protocol.ts.
#include <emscripten/bind.h>

#include "core/jobs.hpp"
#include "core/limitations.hpp"
#include "report/formats.hpp"
#include "text/reader.hpp"

namespace snake::web {
namespace {

using emscripten::val;

/// Languages that we do not run, each with a pattern as in a Sign. They are tried before ours, or
/// the page would take one for JavaScript or Python, and call it a compile error.
constexpr auto unsupported_languages = std::to_array<std::array<std::string_view, 2>>({
    {"Go", R"(^\s*(import\s*\(?\s*)?("fmt"|"bufio")[\s;)]*$)"},
    {"Swift", R"(^import Foundation\s*$|\breadLine\(\)!(?![!=])|^\s*func \w+\s*\(.*\{|)"
              R"(^\s*(guard|if|while) let \w+ = readLine\()"},
    {"Visual Basic", R"(^\s*End (Sub|Module)\s*$)"},
    {"C#", R"(^\s*using (static )?System\b|\bConsole\.(ReadLine|WriteLine)\()"},
    {"Ruby", R"(\bgets\.(to_i|split|chomp)\b|^\s*puts [\w"'])"},
    {"PHP", R"(^\s*<\?php)"},
    {"TypeScript", R"(^\s*(const|let) \w+\s*: (number|string|boolean)\b|)"
                   R"(^\s*(function \w+|const \w+ =)\s*\(\w+\s*: \w)"},
    {"Scala", R"(^import scala\.|^\s*def main\(\w+\s*: Array\[|^object \w+ extends App\b)"},
    {"Dart", R"(^import ['"]dart:)"},
    {"D", R"(^import std\.)"},
    {"Lua", R"(^\s*local (function \w+\s*\(|\w+(, ?\w+)* ?= ))"},
    {"Haskell", R"(^main (:: IO|= do)\b)"},
});

/// Does the work. A Refusal or a Failure becomes part of the outcome.
val outcome_of(const std::function<void(Json& outcome)>& work) {
  Json outcome = {{"notes", Json::array()}};
  try {
    work(outcome);
  } catch (const Refusal& refusal) {
    outcome["refusal"] = {{"line", refusal.place.line},
                          {"cause", worded(refusal.cause)},
                          {"hint", worded(refusal.hint)}};
  } catch (const Failure& failure) {
    outcome["problem"] = worded(failure.cause());
  } catch (const std::exception& error) {
    // JavaScript would get only its address.
    val::global("Error").new_(std::string(error.what())).throw_();
  }
  return to_js(outcome);
}

val check_job(const val& job, const val& host) {
  return outcome_of([&](Json& outcome) { check(job, host, outcome); });
}

val play(const std::string& text, std::size_t index) {
  return outcome_of([&](Json& outcome) {
    const std::vector<Game> games = read_games(text, outcome);
    const Game& game = games[std::min(index, games.size() - 1)];
    outcome["count"] = games.size();
    outcome["answer"] = std::to_string(solve(game).second);
    const Comparison comparison = playable(game);
    outcome["page"] = worded(
        {page_data(comparison, "", Locale::english), page_data(comparison, "", Locale::korean)});
  });
}

val foresee(const std::string& source, const std::string& file_name) {
  return outcome_of([&](Json& outcome) {
    for (const Limitation& limitation : limitations_in(*language_of(file_name), source))
      outcome["notes"].push_back(worded(limitation.reason));
  });
}

val facts() {
  Json all;
  for (const auto& [key, english, korean] : web_phrases) {
    const std::string name(key.substr(key.find('.') + 1));
    all["words"]["en"][name] = english;
    all["words"]["ko"][name] = korean;
  }
  for (const Language& language : languages()) {
    all["languages"].push_back({{"name", language.name},
                                {"extensions", language.extensions},
                                {"sign", language.sign.pattern},
                                {"rank", language.sign.rank},
                                {"runtime", language.browser.runtime},
                                {"install", language.browser.install}});
  }
  for (const auto& [name, sign] : unsupported_languages) {
    all["languages"].push_back(
        {{"name", name}, {"extensions", Json::array()}, {"sign", sign}, {"rank", 0}});
  }
  return to_js(all);
}

EMSCRIPTEN_BINDINGS(core) {
  emscripten::function("check", check_job);
  emscripten::function("play", play);
  emscripten::function("foresee", foresee);
  emscripten::function("facts", facts);
}

}  // namespace

Comparison playable(const Game& game) {
  try {
    return {game, Mistakes()};
  } catch (const Failure&) {
    throw Failure(say("web.too_large", most_shown));  // The command's words name the command.
  }
}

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

}  // namespace snake::web

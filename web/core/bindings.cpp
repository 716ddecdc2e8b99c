// What JavaScript may call: the Core of protocol.ts.
#include <emscripten/bind.h>

#include "core/browser_language.hpp"
#include "core/check.hpp"
#include "core/gaps.hpp"
#include "run/language.hpp"
#include "view/page_data.hpp"

namespace snake::web {
namespace {

using emscripten::val;

val check_job(const val& job, const val& host) {
  return JobResult::of([&](JobResult& result) { check(result, job, host); });
}

val play(const std::string& text, std::size_t index) {
  return JobResult::of([&](JobResult& result) {
    const std::vector<Game> games = result.read_games(text);
    const Game& game = games[std::min(index, games.size() - 1)];
    result.set("count", games.size());
    result.set("answer", std::to_string(solve(game).second));
    const Comparison comparison(game, Mistakes());
    result.set_page([&](Language language) { return page_data(comparison, "", language); });
  });
}

val foresee(const std::string& source, const std::string& file_name) {
  return JobResult::of([&](JobResult& result) {
    for (const Gap& gap : gaps_in(source, file_name)) result.note(gap.reason);
  });
}

val words() {
  val english = val::object();
  val korean = val::object();
  for (const Phrase& phrase : web_phrases) {
    const std::string name(phrase.key.substr(phrase.key.find('.') + 1));
    english.set(name, std::string(phrase.english));
    korean.set(name, std::string(phrase.korean));
  }
  val both = val::object();
  both.set("en", english);
  both.set("ko", korean);
  return both;
}

val facts_of(const BrowserLanguage& language) {
  const auto& extensions = run::toolchain_for(language.extension)->extensions;
  val facts = val::object();
  facts.set("name", std::string(language.name));
  facts.set("extensions",
            val::array(std::vector<std::string>(extensions.begin(), extensions.end())));
  if (!language.runtime.empty()) facts.set("runtime", std::string(language.runtime));
  return facts;
}

val facts() {
  val all = val::object();
  all.set("words", words());
  all.set("languages", val::array());
  for (const BrowserLanguage& language : browser_languages()) {
    all["languages"].call<void>("push", facts_of(language));
  }
  return all;
}

EMSCRIPTEN_BINDINGS(core) {
  emscripten::function("check", check_job);
  emscripten::function("play", play);
  emscripten::function("foresee", foresee);
  emscripten::function("facts", facts);
}

}  // namespace
}  // namespace snake::web

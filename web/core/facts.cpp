// What the page knows before the core is fetched: the Facts of protocol.ts.
#include <emscripten/bind.h>

#include "core/browser_program.hpp"

namespace snake::web {
namespace {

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

emscripten::val facts() {
  Json all;
  for (const auto& [key, english, korean] : phrases) {
    if (!key.starts_with("web.")) continue;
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

EMSCRIPTEN_BINDINGS(facts) { emscripten::function("facts", facts); }

}  // namespace
}  // namespace snake::web

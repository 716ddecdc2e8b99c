#include "core/browser_language.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "run/language.hpp"

// A macro, since only literals can be joined while compiling.
#define CLANG "-O1 -DONLINE_JUDGE -DBOJ -fno-color-diagnostics -ferror-limit=5 -Wno-everything "

namespace snake::web {
namespace {

// Clang is told to allow what the judge's GCC allowed.
constexpr auto languages = std::to_array<BrowserLanguage>({
    {.name = "Python",
     .extension = ".py",
     .runtime = "python",
     .time_factor = 2,
     .is_watched = true},
    {.name = "C++",
     .extension = ".cpp",
     .runtime = "native",
     .time_factor = 3,
     .memory_factor = 2,
     .flags = CLANG "-fignore-exceptions -fno-strict-return -fno-finite-loops "
                    "-Wc++11-narrowing -Wno-error=c++11-narrowing"},
    {.name = "C",
     .extension = ".c",
     .runtime = "native",
     .time_factor = 3,
     .memory_factor = 2,
     .flags = CLANG "-fno-finite-loops"},
    {.name = "JavaScript", .extension = ".js", .runtime = "node", .time_factor = 2},
    {.name = "Java", .extension = ".java"},
    {.name = "Kotlin", .extension = ".kt"},
    {.name = "Rust", .extension = ".rs"},
});

}  // namespace

std::span<const BrowserLanguage> browser_languages() { return languages; }

const BrowserLanguage& browser_language_for(std::string_view file_name) {
  const auto fits = [&](const BrowserLanguage& language) {
    return run::toolchain_for(language.extension) == run::toolchain_for(file_name);
  };
  assert(std::ranges::any_of(languages, fits));
  return *std::ranges::find_if(languages, fits);
}

}  // namespace snake::web

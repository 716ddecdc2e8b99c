#include "check/ending.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "check/tokens.hpp"

namespace snake {

Text sentence_for(const LimitHit& limit) {
  // What was used is rounded up, so that it never reads as within the limit.
  const auto words = [&](Key key, double unit, double steps) {
    const auto text = [](double number) { return (std::ostringstream() << number).str(); };
    return say(key, text(limit.allowed / unit), text(std::ceil(limit.used / unit * steps) / steps));
  };
  switch (limit.kind) {
    case LimitHit::Kind::cpu_time:
      return words("ending.cpu_time", 1, 100);
    case LimitHit::Kind::clock_time:
      return words("ending.clock_time", 1, 100);
    case LimitHit::Kind::memory:
      return words(limit.used > 0 ? Key("ending.memory") : Key("ending.refused_memory"), 1 << 20,
                   1);
    case LimitHit::Kind::output:
      return words("ending.output", 1 << 10, 1);
    default:
      return words("ending.processes", 1, 1);
  }
}

Text sentence_for(const Crash& crash, const Subject& subject) {
  const std::string file = subject.file_name();
  if (crash.line > 0) return say("ending.crash", file, crash.line, crash.cause);
  if (crash.signal != 0) return say("ending.signalled", crash.signal, crash.cause);
  const bool compiles_without_main = has_extension(file, ".java") || has_extension(file, ".kt");
  if (compiles_without_main && std::ranges::count(tokens_of(subject.source(), file), "main") == 0) {
    return say("refusal.no_main");
  }
  return say("ending.exit_code", crash.exit_code);
}

}  // namespace snake

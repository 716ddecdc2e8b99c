#include "check/stages.hpp"
#include "suite/suite.hpp"

namespace snake {

void sanitize(const Lab& lab, Evidence& evidence) {
  Subject::Form sanitized = lab.subject().sanitized();
  if (!sanitized) return;
  const Lab strict = lab.fresh().with(std::move(sanitized));
  const std::vector<Game>& own = lab.plan().own_games;
  const auto has_finding = [](const Trial& trial) {
    return trial.reply.crash && trial.reply.crash->line > 0;
  };
  const Trial last = strict.run_until(own.empty() ? edge_games() : own, has_finding).back();
  if (!last.reply.crash || !has_finding(last)) return;
  const Crash& crash = *last.reply.crash;
  evidence.notes.push_back(
      say("check.undefined", last.game.size(), lab.subject().file_name(), crash.line, crash.cause));
  evidence.point_at(lab.subject(), crash.line);
}

}  // namespace snake

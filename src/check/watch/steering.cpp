#include "check/watch/steering.hpp"

#include <algorithm>

namespace snake::watching {
namespace {

/// The moments in a span at which it took another value. Coming back into sight is no change.
std::vector<Moment> changes_in(const History& history, Span span) {
  std::vector<Moment> moments;
  for (const auto& [moment, value] : history) {
    if (moment <= span.first || moment > span.end || value.kind == Value::Kind::unknown) continue;
    const Value* before = last_known(history, moment - 1);
    if (before == nullptr || *before != value) moments.push_back(moment);
  }
  return moments;
}

bool changes_only_at_turns(const Anatomy& anatomy, const Variable& variable) {
  // One end of a container may rest while the container does not.
  const Variable whole = {variable.function, variable.name.substr(0, variable.name.find('['))};
  return std::ranges::all_of(anatomy.straight_seconds, [&](const auto& second) {
    return changes_in(second.first->recording.history(whole), second.second).empty();
  });
}

bool has_another_job(const Anatomy& anatomy, const Variable& variable) {
  const auto is_namesake = [&](const Variable& other) { return other.word() == variable.word(); };
  return is_namesake(anatomy.head.row) || is_namesake(anatomy.head.column) ||
         (anatomy.clock && is_namesake(anatomy.clock->variable)) ||
         std::ranges::any_of(anatomy.turns.stores, is_namesake);
}

/// Whether the name is used in the last few lines before a step of the head.
bool steers(const Anatomy& anatomy, const std::string& name, Moment reach) {
  return std::ranges::any_of(anatomy.runs, [&](const Observation& run) {
    return std::ranges::any_of(anatomy.path(run), [&](const Sighting& step) {
      const std::set<int> lines =
          run.recording.lines_between(step.moment - std::min(step.moment, reach), step.moment);
      return std::ranges::any_of(lines, [&](int line) {
        return anatomy.listing.mentions(line, name) &&
               (anatomy.straight_lines.contains(line) || anatomy.head.movers.contains(line));
      });
    });
  });
}

}  // namespace

std::optional<Moment> change_of_heading(const Anatomy& anatomy, const Observation& run, Span span) {
  // A heading that is kept with each cell changes in other seconds too, but by other lines.
  for (const bool is_steady : {true, false}) {
    for (const Moment reach : {2, 5, 12}) {
      Moment latest = 0;
      for (const auto& [variable, history] : run.recording.variables) {
        if (has_another_job(anatomy, variable)) continue;
        for (const Moment moment : changes_in(history, span)) {
          const int author = run.author_at(moment);
          const bool may_turn = is_steady ? changes_only_at_turns(anatomy, variable)
                                          : !anatomy.straight_lines.contains(author) &&
                                                !anatomy.head.movers.contains(author);
          if (may_turn && anatomy.listing.mentions(author, variable.word()) &&
              steers(anatomy, variable.word(), reach))
            latest = std::max(latest, moment);
        }
      }
      if (latest > 0) return latest;
    }
  }
  return std::nullopt;
}

int turning_gate(const Anatomy& anatomy) {
  for (const Observation& run : anatomy.runs) {
    const Walk& path = anatomy.path(run);
    const auto turned =
        std::ranges::find_if(path, [](const Sighting& step) { return step.cell.row != 1; });
    if (turned == path.end() || turned - path.begin() < 3) continue;
    const std::optional<Moment> change =
        change_of_heading(anatomy, run, {turned[-2].moment, turned->moment});
    if (!change) continue;
    for (Moment moment = *change; moment-- > turned[-2].moment;) {
      const int line = run.line_at(moment);
      const bool decides = anatomy.listing.is_test(line) || line == run.author_at(*change);
      if (decides && anatomy.straight_lines.contains(line)) return line;
    }
  }
  return 0;
}

}  // namespace snake::watching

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

struct Setting {
  Variable variable;
  Moment moment;
};

/// The last change in a span that passes the test, by a line that names its variable.
std::optional<Setting> last_setting(const Anatomy& anatomy, const Observation& run, Span span,
                                    const auto& test) {
  std::optional<Setting> last;
  for (const auto& [variable, history] : run.recording.variables) {
    if (has_another_job(anatomy, variable)) continue;
    for (const Moment moment : changes_in(history, span)) {
      const int author = run.author_at(moment);
      if ((!last || moment > last->moment) && anatomy.listing.mentions(author, variable.word()) &&
          test(variable, author))
        last = {variable, moment};
    }
  }
  return last;
}

/// As `d` is of `dx = DX[d]`, which runs in every second and only passes the heading on.
Setting origin_of(const Setting& setting, const Anatomy& anatomy, const Observation& run,
                  Span span) {
  const int line = run.author_at(setting.moment);
  const Tokens& tokens = anatomy.listing.tokens(line);
  const std::string name = setting.variable.word();
  const auto after = std::ranges::find(tokens, name) + 1;
  const bool updates =
      std::count(after, tokens.end(), name) > 0 || (after != tokens.end() && has("+-", *after));
  if (updates || !anatomy.straight_lines.contains(line)) return setting;
  const std::optional<Setting> earlier = last_setting(
      anatomy, run, {span.first, setting.moment - 1}, [&](const Variable& variable, int) {
        return anatomy.listing.mentions(line, variable.word()) &&
               changes_only_at_turns(anatomy, variable);
      });
  return earlier ? origin_of(*earlier, anatomy, run, span) : setting;
}

std::optional<Setting> likeliest_turning(const Anatomy& anatomy, const Observation& run,
                                         Span span) {
  // A heading that is kept with each cell changes in other seconds too, but by other lines.
  for (const bool is_steady : {true, false}) {
    for (const Moment reach : {2, 5, 12}) {
      const auto may_turn = [&](const Variable& variable, int author) {
        const bool only_turns = is_steady ? changes_only_at_turns(anatomy, variable)
                                          : !anatomy.straight_lines.contains(author) &&
                                                !anatomy.head.movers.contains(author);
        return only_turns && steers(anatomy, variable.word(), reach);
      };
      if (const std::optional<Setting> setting = last_setting(anatomy, run, span, may_turn))
        return origin_of(*setting, anatomy, run, span);
    }
  }
  return std::nullopt;
}

}  // namespace

Steering::Steering(const Anatomy& anatomy) : anatomy_(anatomy) {
  for (const Observation& run : anatomy.runs) {
    const Walk& path = anatomy.path(run);
    const auto turned =
        std::ranges::find_if(path, [](const Sighting& step) { return step.cell.row != 1; });
    if (turned == path.end() || turned - path.begin() < 3) continue;
    const Span span = {turned[-2].moment, turned->moment};
    const std::optional<Setting> setting = likeliest_turning(anatomy, run, span);
    if (!setting) continue;
    if (changes_only_at_turns(anatomy, setting->variable)) heading_ = setting->variable;
    for (Moment moment = setting->moment; moment-- > span.first && gate_ == 0;) {
      const int line = run.line_at(moment);
      const bool decides = anatomy.listing.is_test(line) || line == run.author_at(setting->moment);
      if (decides && anatomy.straight_lines.contains(line)) gate_ = line;
    }
    return;
  }
}

bool Steering::is_set_on(int line) const {
  return heading_ && anatomy_.listing.assigns(line, heading_->word());
}

std::optional<Moment> Steering::change_in(const Observation& run, Span span) const {
  const auto is_heading = [&](const Variable& variable, int) { return variable == heading_; };
  const std::optional<Setting> setting = heading_ ? last_setting(anatomy_, run, span, is_heading)
                                                  : likeliest_turning(anatomy_, run, span);
  return setting ? std::optional(setting->moment) : std::nullopt;
}

}  // namespace snake::watching

#include "check/watch/inquiry.hpp"

#include <algorithm>

namespace snake::watching {

Inquiry::Inquiry(const Parting& parted, const Anatomy& known)
    : parting(parted),
      anatomy(known),
      listing(known.listing),
      run(known.runs.back()),
      path(known.path(run)),
      second(parted.watched.second) {}

void Inquiry::add(MaybeMoment moment) {
  if (moment) found.push_back({run.line_at(*moment), moment});
}

Span Inquiry::seconds(std::int64_t first, std::int64_t last) const {
  return {anatomy.span(run, first).first, anatomy.span(run, last).end};
}

std::vector<Moment> Inquiry::visits(Span span, const LineTest& test) const {
  std::vector<Moment> passing;
  for (Moment moment = span.first; moment < span.end; ++moment) {
    const int line = run.line_at(moment);
    const bool goes_on = moment > span.first && run.line_at(moment - 1) == line;
    if (goes_on || !listing.has_substance(line) || !test(line)) continue;
    std::erase_if(passing, [&](Moment earlier) { return run.line_at(earlier) == line; });
    passing.push_back(moment);
  }
  return passing;
}

MaybeMoment Inquiry::last(Span span, const LineTest& test) const {
  const std::vector<Moment> all = visits(span, test);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

MaybeMoment Inquiry::author_of(Moment change) const {
  if (change >= run.end()) return std::nullopt;
  return last({0, change}, [&](int line) { return line == run.author_at(change); });
}

MaybeMoment Inquiry::guard_of(MaybeMoment moment) const {
  return moment ? anatomy.guard_of(run, *moment) : std::nullopt;
}

MaybeMoment Inquiry::source_of(Moment moment) const {
  const int user = run.line_at(moment);
  Moment latest = 0;
  for (const auto& [variable, history] : run.recording.variables) {
    const bool is_known = variable.word() == anatomy.head.row.word() ||
                          variable.word() == anatomy.head.column.word() ||
                          (anatomy.clock && variable == anatomy.clock->variable);
    if (is_known || has(variable.name, "[-1]") || !listing.mentions(user, variable.word()))
      continue;
    for (const auto& [changed, value] : history) {
      const int author = run.author_at(changed);
      const bool is_setup = changed <= during(0).end && !anatomy.straight_lines.contains(author);
      if (changed > moment || is_setup || value.kind == Value::Kind::unknown ||
          value.items.size() > 4)
        continue;
      if (author != user && listing.mentions(author, variable.word()))
        latest = std::max(latest, changed);
    }
  }
  return latest > 0 ? author_of(latest) : std::nullopt;
}

int Inquiry::odd_start_of_clock() const {
  if (!anatomy.clock) return 0;
  const History& counts = run.recording.history(anatomy.clock->variable);
  const auto start = std::ranges::adjacent_find(counts, [&](const Change&, const Change& next) {
    return run.author_at(next.moment) == anatomy.clock->ticking_line;
  });
  if (start == counts.end() || start->value.number == 0) return 0;
  const int line = run.author_at(start->moment);
  return mentions_clock(line) ? line : listing.definition_of(anatomy.clock->variable.word());
}

bool Inquiry::mentions_any(int line, const std::set<Variable>& variables) const {
  return std::ranges::any_of(
      variables, [&](const Variable& one) { return listing.mentions(line, one.word()); });
}

bool Inquiry::mentions_clock(int line) const {
  return anatomy.clock && listing.mentions(line, anatomy.clock->variable.word());
}

bool Inquiry::mentions_body(int line) const {
  return parting.body && listing.mentions(line, parting.body->variable.word());
}

bool Inquiry::tests_for_apple(int line) const {
  return listing.is_test(line) && mentions_any(line, anatomy.apples.stores);
}

std::vector<Moment> Inquiry::losses(const Observation& of, Span span,
                                    std::optional<Cell> cell) const {
  std::vector<Moment> lost;
  if (!parting.body) return lost;
  for (const Change& change : of.recording.history(parting.body->variable)) {
    if (change.moment <= span.first || change.moment > span.end) continue;
    const CellSet after = parting.body->cells(of, change.moment);
    const auto is_gone = [&](Cell held) {
      return !after.contains(held) && held == cell.value_or(held);
    };
    if (std::ranges::any_of(parting.body->cells(of, change.moment - 1), is_gone))
      lost.push_back(change.moment);
  }
  return lost;
}

}  // namespace snake::watching

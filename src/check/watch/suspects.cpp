#include "check/watch/suspects.hpp"

#include <algorithm>
#include <array>

#include "check/watch/inquiry.hpp"

namespace snake::watching {

Suspects suspects_of(const Parting& parting, const Anatomy& anatomy) {
  // In the order of Watched::Kind.
  constexpr std::array inquiries = {suspect_move, suspect_early_stop, suspect_missed_hit,
                                    suspect_body, suspect_count};
  Inquiry inquiry(parting, anatomy);
  inquiries[static_cast<std::size_t>(parting.watched.kind)](inquiry);
  return inquiry.found;
}

Suspects spinning_lines(const Observation& run, const Listing& listing) {
  // A loop's lines stop being followed within a round of each other, and nothing comes after them.
  Suspects spinning;
  std::vector<std::pair<Moment, int>> stopped;
  for (const auto& [line, moment] : run.recording.passed_over) stopped.emplace_back(moment, line);
  std::ranges::sort(stopped, std::greater());
  if (stopped.empty() || stopped.front().first != run.end()) return spinning;
  for (const bool is_test : {true, false}) {
    for (Moment moment = run.end() - std::min<Moment>(run.end(), 2 * stopped.size());
         moment < run.end(); ++moment) {
      const int line = run.line_at(moment);
      if (run.recording.passed_over.contains(line) && listing.has_substance(line) &&
          listing.is_test(line) == is_test)
        spinning.push_back({line, moment});
    }
  }
  return spinning;
}

Suspects last_test(const Observation& run, const Listing& listing) {
  for (Moment moment = run.end(); moment-- > 0;) {
    if (listing.is_test(run.line_at(moment))) return {{run.line_at(moment), moment}};
  }
  return {};
}

}  // namespace snake::watching

// The lines that are worth a look.
#pragma once

#include "check/watch/parting.hpp"

namespace snake::watching {

struct Suspect {
  int line;
  std::optional<Moment> moment = {};  ///< When it ran in the failing game, if its values matter.
};

/// Likeliest first. They may repeat, and a line may be 0.
using Suspects = std::vector<Suspect>;

Suspects suspects_of(const Parting& parting, const Anatomy& anatomy);

/// The lines that were still going round when the run was stopped.
Suspects spinning_lines(const Observation& run, const Listing& listing);

/// The last test that a run made.
Suspects last_test(const Observation& run, const Listing& listing);

}  // namespace snake::watching

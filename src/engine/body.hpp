// Phase 4: contacts with firm segments. Each is fatal, so this is plain geometry.
#pragma once

#include "engine/path.hpp"
#include "engine/tail.hpp"

namespace snake::engine {

/// The first segment that touches one firm for it, or `doomed` if that is earlier. O(L log L).
Index first_touching_body(const Path& path, const Tail& tail, Index doomed);

}  // namespace snake::engine

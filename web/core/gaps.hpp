// What the judge has and a browser lacks. A program is never called wrong for one of these.
#pragma once

#include <optional>
#include <vector>

#include "wording/text.hpp"

namespace snake::web {

struct Gap {
  /// The failures that it may have caused.
  enum class Reach : std::uint8_t { crashes, any_run };

  Reach reach;
  Text reason;
};

/// Those that show in the source.
std::vector<Gap> gaps_in(std::string_view source, std::string_view file_name);

/// The reason, if Clang's messages are about something that GCC would have built.
std::optional<Text> gap_in_messages(std::string_view messages);

}  // namespace snake::web

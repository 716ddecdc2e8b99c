// Small edits of a program, to be tried on a copy.
#pragma once

#include "source/listing.hpp"
#include "watch/recording.hpp"

namespace snake {

/// Another text for a whole statement, or for a whole expression.
struct Replacement {
  std::string_view place;  ///< In the source.
  bool is_statement;
  std::string text;
};

struct Edit {
  /// From the likeliest to be what the learner meant.
  enum class Kind : std::uint8_t { change, offset, removal, move };

  Kind kind;
  int line;
  std::string detail;  ///< What is changed, or the line that the statement moves below.
  std::vector<Replacement> replacements;
};

/// The edits of the lines that ran in a recording; or of all lines, if it is null.
std::vector<Edit> small_edits(const Listing& listing, const watching::Recording* recording);

/// The file that tells a switchable copy which edit to make, from 1. With 0 it makes none.
inline constexpr const char* edit_file = "snake-edit";

/// One program that can make any of the edits, so that it is built only once. It gives up on a run
/// that takes far more steps than a game of that many seconds needs.
std::string switchable_copy(const SourceCode& source, const std::vector<Edit>& edits,
                            std::int64_t seconds);

/// The edit that a line of such a copy belongs to, from 1; or 0.
std::size_t edit_on_line(std::string_view copy, int line);

}  // namespace snake

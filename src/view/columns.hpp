// Text laid out in a terminal's columns.
#pragma once

#include "view/style.hpp"

namespace snake {

using Lines = std::vector<std::string>;

/// The columns that a text takes: two for a Korean letter, none for a colour code.
int width_of(std::string_view text);

std::string padded(const std::string& text, int width);
std::string right_aligned(const std::string& text, int width);

/// Cut to `width` columns, with "..." where it was cut. It must have no colour codes.
std::string fitted(const std::string& text, int width);

/// Breaks a text at spaces. A word wider than `width` gets a line of its own.
Lines wrapped(const std::string& text, int width);

/// Two blocks next to each other, the left one in `width` columns.
Lines beside(const Lines& left, int width, const Lines& right);

Lines split_lines(const std::string& text);
std::string joined(const Lines& lines);

}  // namespace snake

#pragma once

#include <filesystem>
#include <string>

namespace snake::run {

/// A source file as it would be after pasting it into the judge: UTF-8 with LF and no byte-order
/// mark, whether it was saved so or as CP949 or UTF-16. Works in `folder`.
std::string read_source(const std::filesystem::path& file, const std::filesystem::path& folder);

/// A line of a text, counted from 1, without its indentation; empty if there is none.
std::string line_of(const std::string& text, int number);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace snake::run

#pragma once

#include <filesystem>
#include <string>

namespace snake::run {

/// A source file's text, as if pasted, whether it was saved as UTF-8, UTF-16 or CP949. Throws
/// Failure if that takes a converter that the machine lacks.
std::string read_source(const std::filesystem::path& file);

}  // namespace snake::run

// Writing the user's files: whole or not at all, and never over their own work unasked.
#pragma once

#include <filesystem>
#include <string_view>

namespace snake {

/// Whether writing `content` there would destroy something else.
bool would_overwrite(const std::filesystem::path& path, std::string_view content);

/// Throws Failure if the path holds anything but an earlier replay page, unless `force`.
void require_page_can_go(const std::filesystem::path& path, bool force);

/// Replaces the file in one step, making its folder if need be. Throws Failure.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace snake

// Writing the user's files: whole or not at all, and never over their own work unasked.
#pragma once

#include <filesystem>
#include <string_view>

namespace snake {

/// Whether writing `content` there would destroy something else.
bool would_overwrite(const std::filesystem::path& path, std::string_view content);

/// Throws Failure if the path's folder is missing or, unless `force`, it holds anything but an
/// earlier replay page.
void require_page_can_go(const std::filesystem::path& path, bool force);

/// Replaces the file in one step, and keeps its mode. Throws Failure.
void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace snake

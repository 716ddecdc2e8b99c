#include "run/source_text.hpp"

#include <algorithm>
#include <sstream>

#include "run/scratch.hpp"
#include "run/tools.hpp"

namespace snake::run {
namespace {

// The `iconv` command, since the function loads its tables in a way that static linking breaks.
std::string as_utf8(const std::string& bytes, const std::filesystem::path& folder) {
  const std::optional<std::string> iconv = find_tool("iconv");
  const bool ascii = std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
  if (ascii || !iconv) return bytes;
  const bool utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  // Latin-1 takes any bytes, which is enough when only comments are in some other encoding.
  for (const char* encoding : {utf16 ? "UTF-16" : "UTF-8", "CP949", "LATIN1"}) {
    const Command convert =
        command_in(folder, {*iconv, "-f", encoding, "-t", "UTF-8", "-o", "converted"}, bytes);
    if (execute(convert, tool_limits).succeeded()) return get_file(folder / "converted");
  }
  return bytes;
}

}  // namespace

std::string read_source(const std::filesystem::path& file, const std::filesystem::path& folder) {
  std::string bytes = get_file(file);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return replace_all(replace_all(as_utf8(bytes, folder), "\r\n", "\n"), "\r", "\n");
}

std::string line_of(const std::string& text, int number) {
  std::istringstream lines(text);
  std::string line;
  while (number-- > 0) {
    if (!std::getline(lines, line)) return {};
  }
  return line.erase(0, line.find_first_not_of(" \t"));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

}  // namespace snake::run

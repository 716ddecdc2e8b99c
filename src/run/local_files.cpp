#include "run/local_files.hpp"

#include <regex>
#include <sstream>

#include "run/source_text.hpp"

namespace snake::run {
namespace {

namespace fs = std::filesystem;

/// Longer lines are passed over, since std::regex recurses once a character.
constexpr std::size_t longest_line = 500;

bool stays_inside(const fs::path& name) {
  return name.is_relative() && *(nested_folder / name).lexically_normal().begin() != "..";
}

bool can_be_a_file(const fs::path& name) {
  const fs::path last = name.filename();
  return !last.empty() && last != "." && last != ".." && last.native().size() < 200 &&
         !name.native().starts_with("/dev/");
}

/// Adds the line's literals that name an input file, and redirects those that lead outside.
void scan_source_line(std::string& line, std::set<fs::path>& names) {
  static const std::regex literal(R"re((["'`])((?:\\.|[^\\])*?)\1)re");
  static const std::regex data_file(R"(.*\.(txt|in|inp|input|dat))", std::regex::icase);
  static const std::regex after_opener(R"((open|File\w*|Path\w*\.\w+|stream\s+\w+)\s*\(\s*r?$)");
  static const std::regex after_joiner(R"([+,]\s*$)");
  static const std::regex writing(R"(ofstream|Writer|OutputStream|writeFile|stdout|,\s*["'][wa])");
  const std::string original = line;
  for (std::sregex_iterator match(original.begin(), original.end(), literal), end; match != end;
       ++match) {
    const std::string before = match->prefix();
    const std::string text = (*match)[2];
    std::string name = replace_all(text, R"(\\)", R"(\)");
    if (!std::regex_match(name, data_file) && !std::regex_search(before, after_opener)) continue;
    if (std::regex_search(before + match->suffix().str().substr(0, 6), writing)) continue;
    // As in `__dirname + "/input.txt"`.
    if (name.starts_with('/') && std::regex_search(before, after_joiner)) name.erase(0, 1);
    if (!can_be_a_file(name)) continue;
    if (!stays_inside(name)) {
      name = "input.txt";
      line = replace_all(line, text, name);
    }
    names.insert(name);
  }
}

/// Adds the file that Python, Java or Node says is missing. It may have been computed.
void scan_error_line(const std::string& line, std::set<fs::path>& names) {
  static const std::regex missing(
      R"((?:such file or directory(?::|, open) '|(?:FileNotFound|NoSuchFile)Exception: ))"
      R"((.+?)(?:'| \(No such|$))");
  std::smatch match;
  if (!std::regex_search(line, match, missing)) return;
  const fs::path name = match[1].str();
  if (can_be_a_file(name) && stays_inside(name)) names.insert(name);
}

}  // namespace

LocalFiles find_local_files(const std::string& source, const std::string& errors) {
  LocalFiles files;
  std::istringstream source_lines(source);
  for (std::string line; std::getline(source_lines, line); files.source += line + '\n') {
    if (line.size() <= longest_line) scan_source_line(line, files.names);
  }
  std::istringstream error_lines(errors);
  for (std::string line; std::getline(error_lines, line);) {
    if (line.size() <= longest_line) scan_error_line(line, files.names);
  }
  return files;
}

}  // namespace snake::run

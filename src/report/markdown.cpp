#include "report/json_values.hpp"

namespace snake {
namespace {

/// Users' text as inline code, where GitHub makes no markup, link, mention or emoji of it.
std::string as_code(const std::string& text) {
  std::string fence = "`";
  while (has(text, fence)) fence += '`';
  const std::string space = fence.size() > 1 ? " " : "";
  return text.empty() ? "" : fence + space + text + space + fence;
}

/// A table is split at bars before all else, and a backslash would undo the bar's escape.
std::string as_cell(const std::string& text) {
  return as_code(replace_all(replace_all(text, "\\|", "\\ |"), "|", "\\|"));
}

std::string as_html(const std::string& text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

/// A sentence keeps its `code`. If the rest could be taken for markup, all of it becomes code.
std::string as_prose(const std::string& sentence) {
  bool is_in_code = false;
  for (const char byte : sentence) {
    if (byte == '`') is_in_code = !is_in_code;
    if (!is_in_code && has("\\<[*_~&@#$/", {&byte, 1})) return as_code(sentence);
  }
  return is_in_code || has(sentence, "``") ? as_code(sentence) : sentence;
}

/// Inside code, the backticks of a sentence's own code would show.
std::string as_details(const std::string& text) {
  return has(text, "`") && !has(text, "|") ? as_prose(text) : as_cell(text);
}

}  // namespace

std::string report_markdown(const Json& page) {
  const Json& words = page["words"];
  std::string text = as_code(page["title"]) + ": **" + page.value("verdict_name", "") + "**\n\n";
  for (const Json& remark : page["remarks"]) {
    const std::string label = remark["label"];
    text += (label.empty() ? "- " : "- **" + label + "**: ") + as_prose(remark["text"]) + '\n';
  }
  if (!page["lines"].empty()) text += "\n**" + words.value("lines", "") + "**\n\n";
  for (const Json& line : page["lines"]) {
    text += "- " + line["number"].dump() + ": " + as_code(line["text"]) + '\n';
    if (!line.value("reason", "").empty()) text += "  - " + as_prose(line["reason"]) + '\n';
  }
  // No text can close an indented block.
  for (const char* block : {"input", "errors"}) {
    if (!page.contains(block)) continue;
    text += "\n**" + words.value(block, "") + "**\n\n";
    const std::string content = page[block];
    for (const std::string_view line : lines_of(content)) text += "    " + std::string(line) + '\n';
  }
  return text;
}

std::string table_markdown(Locale locale, std::span<const Report> reports,
                           std::span<const std::string> left_out) {
  const auto words = [&](const Text& text) { return printable(text.in(locale)); };
  const auto [header, rows, summary] = table_of(reports);
  std::string text = "| " + words(header.program) + " | " + words(header.verdict) + " | " +
                     words(header.details) + " |\n|---|---|---|\n";
  for (const auto& [program, verdict, details, is_accepted] : rows) {
    text += "| " + as_cell(words(program)) + (is_accepted ? " | ✅ " : " | ❌ ") + words(verdict) +
            " | " + as_details(words(details)) + " |\n";
  }
  text += '\n' + words(summary) + '\n';
  if (!left_out.empty()) text += '\n' + words(say("find.left_out")) + "\n\n";
  for (const std::string& file : left_out) text += "- " + as_code(printable(file)) + '\n';
  for (const Report& report : reports) {
    const Trial* failure = report.findings.failure();
    if (failure == nullptr) continue;
    text += "\n<details><summary><code>" + as_html(printable(report.program)) + "</code>: <code>" +
            as_html(words(failing_answers(report.findings))) + "</code></summary>\n\n```\n" +
            write_game(failure->game) + "```\n\n</details>\n";
  }
  return text;
}

}  // namespace snake

// Reading how a program ran, wherever that is done.
#pragma once

#include "languages/language.hpp"

namespace snake {

/// What a machine or a browser saw of a run.
struct Finished {
  std::optional<LimitHit> limit = {};  ///< That it was stopped at.
  int exit_code = 0;
  int signal = 0;
  std::string signal_name = {};
  std::string output = {};
  std::string errors = {};
  Files written = {};
  double seconds = 0;
  std::string folder = {};     ///< Where it ran.
  std::string copy_name = {};  ///< What the source was called there.
  double memory_bytes = 0;     ///< That it was allowed.
};

/// What the line says went wrong, if it is that kind of line, without addresses that change.
inline std::string_view cause_in(std::string_view line, const Messages& messages) {
  for (const std::string_view mark : messages.before_cause) {
    if (!has(line, mark)) continue;
    line = text_after(line, mark);
    if (mark.ends_with('"')) line.remove_prefix(std::min(line.find("\" ") + 2, line.size()));
    return line.substr(
        0, std::min({line.find(" on address"), line.find(" on unknown"), line.find(" 0x")}));
  }
  if (has(line, "Assertion ")) return line.substr(line.find("Assertion "));
  const std::string_view first_word = line.substr(0, line.find_first_of(" :"));
  return first_word.ends_with("Error") || first_word.ends_with("Exception") ? line : "";
}

inline Crash read_traceback(const std::string& errors, const std::string& mark) {
  Crash crash;
  bool in_frames = false;
  for (const std::string_view line : lines_of(errors)) {
    if (const int number = leading_number(text_after(line, mark))) crash.line = number;
    if (in_frames && !line.starts_with(' ')) crash.cause = line;
    in_frames = line.starts_with("  File ") || (in_frames && line.starts_with(' '));
  }
  return crash;
}

inline Crash read_stack_trace(const std::string& errors, const std::string& mark,
                              const Messages& messages) {
  Crash crash;
  bool wants_line = true;
  for (const std::string_view line : lines_of(errors)) {
    // Java wraps an exception in others, and lists the first one last. Rust may break the line.
    const bool is_deeper = line.starts_with("Caused by: ");
    if (crash.cause.starts_with(mark) && crash.cause.ends_with(':')) crash.cause = line;
    if (crash.cause.empty() || is_deeper) crash.cause = cause_in(line, messages);
    wants_line = wants_line || is_deeper;
    if (const int number = wants_line ? leading_number(text_after(line, mark)) : 0) {
      crash.line = number;
      wants_line = false;
    }
  }
  return crash;
}

inline std::vector<std::string> missing_files_in(std::string_view errors,
                                                 const Messages& messages) {
  std::vector<std::string> names;
  for (const std::string_view line : lines_of(errors)) {
    for (const std::string_view mark : messages.before_missing_file) {
      if (!has(line, mark)) continue;
      const std::string_view rest = text_after(line, mark);
      names.emplace_back(rest.substr(0, std::min(rest.find('\''), rest.find(" (No such"))));
    }
  }
  return names;
}

inline Verdict verdict_at(LimitHit::Kind limit) {
  using enum LimitHit::Kind;
  if (limit == processes) return Verdict::runtime_error;
  if (limit == memory) return Verdict::memory_limit;
  return limit == output ? Verdict::output_limit : Verdict::time_limit;
}

inline Reply reply_to(Finished run, const Language& language, const SourceCode& source) {
  assert(!run.folder.empty());
  const Messages& messages = language.messages;
  const std::string errors = replace_all(run.errors, run.folder, ".");
  const bool failed = run.exit_code != 0 || run.signal != 0;
  Reply reply = {
      .output = std::move(run.output),
      .errors = run.copy_name.empty() ? errors : replace_all(errors, run.copy_name, source.name),
      .seconds = run.seconds,
      .limit = run.limit,
      .written = std::move(run.written),
      .missing_files = missing_files_in(errors, messages)};
  if (!run.limit && failed && has_any(errors, messages.out_of_memory)) {
    reply.limit = {LimitHit::Kind::memory, run.memory_bytes, 0};
  }
  if (failed) reply.ending = Verdict::runtime_error;
  if (reply.limit) reply.ending = verdict_at(reply.limit->kind);
  if (run.limit) return reply;

  // The innermost frame that is in the source, and the first cause of all.
  const std::string mark = run.copy_name + std::string(messages.before_line);
  Crash crash = messages.innermost_last ? read_traceback(errors, mark)
                                        : read_stack_trace(errors, mark, messages);
  if (crash.line == 0 || run.copy_name.empty()) crash = {};
  if (line_of(source.text, crash.line).empty()) crash.line = 0;
  crash.exit_code = run.exit_code;
  crash.signal = run.signal;
  if (crash.cause.empty()) crash.cause = run.signal_name;
  if (failed || (crash.line > 0 && has_any(errors, messages.thread_died))) reply.crash = crash;
  return reply;
}

}  // namespace snake

#pragma once

#include "languages/language.hpp"

namespace snake::rows {

/// What solutions use of the modules that only PyPy has. None of it changes an answer.
inline constexpr std::string_view pypy_modules =
    R"py(exec("import sys; M = type(sys)\n"
"class S(list): build = lambda parts: ''.join(parts); __init__ = lambda *_: None\n"
"class B(S): build = lambda parts: b''.join(parts)\n"
"j, p, b = (sys.modules.setdefault(n, M(n)) for n in ('pypyjit', '__pypy__', '__pypy__.builders'))\n"
"j.set_param = lambda *_, **__: None; p.newlist_hint = lambda _: []\n"
"p.builders, b.StringBuilder, b.BytesBuilder = b, S, B", {}); )py";

inline constexpr std::string_view python_switch = R"(class SnakeEdit:
    import itertools, sys
    number = itertools.repeat(int(open("{file}").read()), {calls}).__next__
    sys.excepthook = lambda *_: None
{source})";

/// The copy is UTF-8, whatever a comment in its first two lines declares. A program for PyPy runs.
inline Copy prepare_python(std::string_view source) {
  Copy copy;
  int number = 0;
  for (const std::string_view line : lines_of(source)) {
    const bool may_declare = ++number <= 2 && line_of(line, 1).starts_with('#');
    const bool imports = line.starts_with("import ") || line.starts_with("from ");
    if (imports && copy.advice.empty() &&
        has_any(line.substr(0, line.find('#')), {"pypyjit", "__pypy__"})) {
      copy.source += replace_all(pypy_modules, "\n", "");
      copy.advice.push_back({"judge.pypy"});
    }
    copy.source += (may_declare ? replace_all(line, "coding", "Coding") : std::string(line)) + '\n';
  }
  return copy;
}

/// The order of a set of strings changes each time that Python starts.
inline Risks risks_in_python(const SourceCode& source) {
  const Tokens tokens = source.tokens();
  Risks risks;
  std::vector<std::size_t> opened;  // The brackets that are open.
  for (std::size_t i = 0; i < tokens.size() && risks.set_line.value_or(0) == 0; ++i) {
    if (is_among(tokens[i], {"set", "frozenset", "keys", "hash"})) risks.set_line = 0;
    if (nesting_of(tokens[i]) > 0) opened.push_back(i);
    if (opened.empty()) continue;
    // In braces, a colon before any comma makes a dictionary.
    const std::size_t first = opened.back() + 1;
    if (first < tokens.size() && tokens[first - 1] == "{" &&
        is_among(tokens[i], {":", ",", "for"})) {
      if (tokens[i] != ":")
        risks.set_line = is_literal(tokens[first]) ? line_of_token(source.text, tokens[first]) : 0;
      opened.back() = i;
    }
    if (nesting_of(tokens[i]) < 0) opened.pop_back();
  }
  return risks;
}

inline Language python() {
  return {
      .name = "Python",
      .extensions = {".py"},
      .seconds = 5,
      .megabytes = 288,
      .syntax = {.line_comment = "#",
                 .is_indented = true,
                 .counts_from_the_end = true,
                 .declaring_words = {"global", "nonlocal", "import", "from", "pass", "@"},
                 .error_streams = {"stderr"},
                 .input_words = {"split"},
                 .truths = {"False", "True"},
                 .ends = {"pop", "popleft", "popleft", "pop", "append", "appendleft", "appendleft",
                          "append"},
                 .edit_switch = python_switch},
      .sign = {7, R"(\b(input|print)\s*\(|^\s*(import|from|def)\s+\w|^\s*(while|for|if)\b.*:)"},
      .prepare = prepare_python,
      .risks_in = risks_in_python,
      .attempts = {{"main.py"}},
      .messages = {.before_line = "\", line ",
                   .innermost_last = true,
                   .out_of_memory = {"MemoryError"},
                   .thread_died = {"Exception in thread "},
                   .before_missing_file = {"such file or directory: '"}},
      .toolchain =
          {.tools = {"python3"},
           .package = "python3",
           .is_script = true,
           .locate = "{tool} -S -c print(__import__('sys').executable)",
           .steering_variables = {"PYTHON"},
           .environment = {"PYTHON_COLORS=0", "PYTHONHASHSEED={seed}", "PYTHONDONTWRITEBYTECODE=1"},
           .plain = {"{tool} -S helpers/syntax.py {source}", "{tool} {flags} {source}"},
           .reused = {.run = "{tool} {flags} {built}/helpers/host.py {source} {memory}"},
           .watched = {.run =
                           "{tool} {flags} {built}/helpers/record.py {source} {items} {visits}"}},
      .browser = {.runtime = "python"}};
}

}  // namespace snake::rows

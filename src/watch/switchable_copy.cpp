// Writes each edited place as a choice: `(SnakeEdit.number() == 7 ? (a <= b) : (a < b))`.
#include "watch/edits.hpp"

namespace snake {
namespace {

constexpr std::string_view test = "SnakeEdit.number() == ";

/// Choices made in setting a board up, and in each second. A language's row may multiply them.
constexpr std::int64_t calls_to_set_up = 60'000;
constexpr std::int64_t calls_a_second = 1'000;

struct Choice : Replacement {
  std::size_t number;
};

struct Writer {
  const SourceCode& source;
  std::vector<Choice> choices = {};  ///< A place comes before those inside it.
  std::size_t next = 0;

  /// The text, with the choices of all places inside it.
  std::string write(std::string_view text) {
    std::string written;
    while (next < choices.size() && choices[next].place.data() < text.data() + text.size()) {
      const std::string_view place = choices[next].place;
      written.append(text.data(), place.data());
      written += write_place(place);
      text = {place.data() + place.size(), text.data() + text.size()};
    }
    return written.append(text);
  }

  std::string write_place(std::string_view place) {
    const bool is_statement = choices[next].is_statement;
    const bool is_indented = source.syntax.is_indented;
    const std::size_t start = place.data() - source.text.data();
    const std::size_t line_start = source.text.rfind('\n', start) + 1;
    const std::size_t indent = source.text.find_first_not_of(" \t", line_start) - line_start;
    const std::string old_break = '\n' + source.text.substr(line_start, indent);
    // A body on its test's own line gets a line to itself.
    const bool shares_line = line_start + indent < start;
    const std::string new_break = old_break + (shares_line ? " " : "");
    const auto indented = [&](const std::string& block) {
      return new_break + ' ' + replace_all(block, old_break, new_break + ' ');
    };

    std::string written = !is_statement ? "(" : !is_indented ? "{" : shares_line ? new_break : "";
    for (; next < choices.size() && choices[next].place.data() == place.data() &&
           choices[next].place.size() == place.size();
         ++next) {
      const std::string chosen = std::string(test) + std::to_string(choices[next].number);
      const std::string& edited = choices[next].text;
      if (is_indented) {
        written += is_statement ? "if " + chosen + ':' + indented(edited) + new_break + "el"
                                : '(' + edited + ") if " + chosen + " else ";
      } else {
        written += is_statement ? "if (" + chosen + ") {" + edited + "} else\n"
                                : chosen + " ? (" + edited + ") :\n";
      }
    }
    const std::string plain = write(place);
    return written + (!is_statement ? '(' + plain + "))"
                      : is_indented ? "se:" + indented(plain)
                                    : '{' + plain + "}}");
  }
};

}  // namespace

std::string switchable_copy(const SourceCode& source, const std::vector<Edit>& edits,
                            std::int64_t seconds) {
  Writer writer = {source};
  for (std::size_t i = 0; i < edits.size(); ++i) {
    for (const Replacement& part : edits[i].replacements) writer.choices.push_back({part, i + 1});
  }
  std::ranges::stable_sort(writer.choices, {}, [](const Choice& choice) {
    return std::pair(choice.place.data(), -std::ssize(choice.place));
  });
  std::string frame = replace_all(source.syntax.edit_switch, "{file}", edit_file);
  frame = replace_all(frame, "{calls}", std::to_string(calls_to_set_up + calls_a_second * seconds));
  return replace_all(frame, "{source}", writer.write(source.text));
}

std::size_t edit_on_line(std::string_view copy, int line) {
  const std::string_view text = line_of(copy, line);
  if (text.empty()) return 0;
  const std::size_t found = copy.rfind(test, text.data() + text.size() - copy.data());
  return found < copy.size() ? std::stoul(std::string(copy.substr(found + test.size(), 9))) : 0;
}

}  // namespace snake

#include "watch/edits.hpp"

namespace snake {
namespace {

using namespace watching;
using enum Statement::Kind;
using enum Edit::Kind;

/// In pairs: either may have been meant for the other.
const Strings slips = {"<",     "<=",   ">",     ">=",  "<",   ">",     "==",
                       "!=",    "===",  "!==",   "&&",  "||",  "and",   "or",
                       "+",     "-",    "+=",    "-=",  "++",  "--",    "true",
                       "false", "True", "False", "'D'", "'L'", "\"D\"", "\"L\""};

/// The letters that tell a row's name from a column's, in pairs.
constexpr std::string_view axes = "xyrcijXYRC";

/// A number from this size is likely a limit, and is also tried at one that no game reaches.
constexpr std::int64_t least_limit = 50;
constexpr std::string_view no_limit = "20000";

/// The stretches between the marks that are outside all brackets.
std::vector<TokenSpan> split(TokenSpan tokens, std::string_view mark) {
  std::vector<TokenSpan> parts;
  std::size_t first = 0;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += nesting_of(tokens[i]);
    if (depth != 0 || tokens[i] != mark) continue;
    parts.push_back(tokens.subspan(first, i - first));
    first = i + 1;
  }
  parts.push_back(tokens.subspan(first));
  return parts;
}

/// A value, or each of those in its braces. `{0}` only clears an array, and an object's have names.
void add_value(TokenSpan value, const Syntax& syntax, std::vector<TokenSpan>& values) {
  if (value.empty()) return;
  if (value.front() != "{") return values.push_back(value);
  if (value.size() < 5 || syntax.list_brackets != "{}" || holds(value, "=")) return;
  for (const TokenSpan item : split(value.subspan(1, value.size() - 2), ","))
    add_value(item, syntax, values);
}

void add_initial_values(TokenSpan declared, const Syntax& syntax, std::vector<TokenSpan>& values) {
  for (const TokenSpan part : split(split(declared, ";").front(), ",")) {
    const std::vector<TokenSpan> sides = split(part, "=");
    const TokenSpan braces = {std::ranges::find(part, "{"), part.end()};
    add_value(sides.size() == 2 ? sides[1] : braces, syntax, values);
  }
}

/// The expressions of a statement that cannot be replaced as a whole.
std::vector<TokenSpan> expressions_of(const Statement& statement, const Syntax& syntax) {
  const TokenSpan head = statement.head;
  const std::size_t opening = syntax.is_indented ? 1 : 2;
  std::vector<TokenSpan> found;
  // A table, or a constant that is read from one, is no array's size, and so may vary.
  const bool is_constant =
      holds_any(head, syntax.constant_words) && (holds(head, "constexpr") || !holds(head, "["));
  if (statement.kind == declaration && !is_constant) add_initial_values(head, syntax, found);
  if (head.front() == "return") found = {split(head.subspan(1), ";").front()};
  if (!statement.is_test() || head.size() < opening + 2 || holds(head, "switch")) return found;
  const TokenSpan inside =
      head.subspan(opening, head.size() - opening - (head.back() == ";" ? 2 : 1));
  if (head.front() != "for") return {inside};
  const std::vector<TokenSpan> parts = split(inside, syntax.is_indented ? "in" : ";");
  if (parts.size() > 1) found = {parts[1]};
  if (parts.size() == 3) add_initial_values(parts[0], syntax, found);
  return found;
}

struct Editor {
  const Listing& listing;
  const Recording* recording;
  const Syntax& syntax = listing.source.syntax;
  const Statement* in_hand = nullptr;
  Moment moment = 0;  ///< The first visit to it.
  std::vector<Edit> edits = {};

  std::vector<Edit> all_edits() {
    for (const Statement& statement : listing.statements) {
      if (statement.outer == nullptr || !find_visit(statement)) continue;
      in_hand = &statement;
      if (is_whole_action(statement)) change_tokens(statement.head);
      for (const TokenSpan expression : expressions_of(statement, syntax))
        change_tokens(expression);
      const bool steers = is_among(statement.head.front(), {"if", "break", "continue"});
      if ((steers || is_whole_action(statement)) && !gives_first_value(statement))
        remove_and_move(statement);
    }
    std::ranges::stable_sort(edits, {}, &Edit::kind);
    return std::move(edits);
  }

  /// And not the rest of one that has a block in it, such as the `;` after `f = [] {}`.
  [[nodiscard]] bool is_whole_action(const Statement& statement) const {
    const Tokens& head = statement.head;
    return statement.kind == action && !is_among(head.front(), {";", ",", ".", ")"}) &&
           !holds_any(head, syntax.constant_words) &&
           (syntax.is_indented || syntax.semicolons_are_optional || head.back() == ";");
  }

  /// Whether the statement ran, as far as is known. A global or a static gets its value unseen.
  bool find_visit(const Statement& statement) {
    const bool is_outside = !holds(statement.outer->head, "(") && statement.outer->kind == block;
    const bool is_global =
        statement.kind == declaration && (is_outside || holds(statement.head, "static"));
    if (is_global && syntax.has_constant_globals) return false;
    if (recording == nullptr) return true;
    const auto runs_it = [&](const Visit& visit) {
      return statement.line <= visit.line && visit.line <= statement.last_head_line;
    };
    moment = std::ranges::find_if(recording->visits, runs_it) - recording->visits.begin();
    if (moment < recording->visits.size()) return true;
    moment = 0;
    return is_global;
  }

  [[nodiscard]] Value::Kind kind_of(std::string_view name) const {
    if (recording == nullptr || !is_name(name)) return Value::Kind::unknown;
    const std::optional<Place> place = recording->place_of(std::string(name), moment);
    return place ? recording->value_at(*place, moment)->kind : Value::Kind::unknown;
  }

  /// Without it, a variable that was declared with no value could be read with none.
  [[nodiscard]] bool gives_first_value(const Statement& statement) const {
    const std::string text = replace_all(statement.text, " ", "");
    for (const Statement& other : listing.statements) {
      if (other.kind != declaration || !holds(other.outer->head, "(") ||
          !statement.is_inside(*other.outer))
        continue;
      for (const TokenSpan part : split(split(other.head, ";").front(), ",")) {
        if (!part.empty() && !holds(part, "=") && has(text, std::string(part.back()) + '='))
          return true;
      }
    }
    return false;
  }

  /// What else may have been meant in place of one token.
  [[nodiscard]] std::vector<std::string> meant_for(TokenSpan tokens, std::size_t place) const {
    const std::string_view token = tokens[place];
    const bool joins_text = has("+=", token) && std::ranges::any_of(tokens, is_literal);
    const bool is_type = has("<>", token) && holds(tokens, "<") && holds(tokens, ">") &&
                         !holds(tokens, "&&") && !holds(tokens, "||") && !syntax.is_indented;
    const bool is_member = place > 0 && is_among(tokens[place - 1], {".", "->"});
    std::vector<std::string> others;
    for (std::size_t i = 0; i < slips.size() && !joins_text && !is_type; ++i) {
      if (slips[i] == token) others.emplace_back(slips[i ^ 1U]);
    }
    for (std::size_t i = 0; i < syntax.ends.size(); i += 2) {
      if (syntax.ends[i] == token && is_member) others.emplace_back(syntax.ends[i + 1]);
    }
    if (token == "===") others.emplace_back("==");
    if (const std::optional<std::int64_t> number = number_in(token)) {
      others.push_back(std::to_string(*number + 1));
      if (*number > 0) others.push_back(std::to_string(*number - 1));
      if (*number >= least_limit) others.emplace_back(no_limit);
    }
    const bool is_variable = !is_member && kind_of(token) != Value::Kind::unknown;
    for (std::size_t i = 0; i < axes.size() && is_variable; ++i) {
      const std::string twin = replace_all(token, axes.substr(i, 1), axes.substr(i ^ 1U, 1));
      if (twin != token && kind_of(twin) == kind_of(token)) others.push_back(twin);
    }
    return others;
  }

  /// Puts a text in place of some of the tokens, which are a statement or an expression in one.
  void add(Edit::Kind kind, TokenSpan tokens, TokenSpan part, const std::string& text) {
    const std::string_view old = text_of(part);
    const bool is_statement = in_hand->kind == action;
    const int line = line_of_token(listing.source.text, old);
    std::string edited(text_of(tokens));
    const auto add_at = [&](std::string_view place) {
      edited.replace(place.data() - tokens.front().data(), place.size(), text);
      edits.push_back({kind, line, std::string(old), {{text_of(tokens), is_statement, edited}}});
    };
    add_at(old);
    // A slip for the rows is often made for the columns too.
    const auto twin = std::ranges::find(tokens, old);
    if (std::ranges::count(tokens, old) == 2 && twin->data() < old.data() &&
        !is_written(tokens, twin - tokens.begin()))
      add_at(*twin);
  }

  /// Of the variable at that place, which holds a number.
  void change_number(TokenSpan tokens, std::size_t i) {
    const auto at = [&](std::size_t place) { return place < tokens.size() ? tokens[place] : ""; };
    const Strings bounds = {"",   "(",  ")",  "[",   "]",  ",",  ";",  "=",   "<",  "<=", ">",
                            ">=", "==", "!=", "===", "<<", "&&", "||", "and", "or", "in"};
    const std::string word(at(i));
    if (at(i + 1) == "*" && at(i + 2) == word)
      add(change, tokens, tokens.subspan(i, 3), std::string(no_limit));
    if (!is_among(at(i - 1), bounds) || !is_among(at(i + 1), bounds)) return;
    for (const char* step : {" + 1", " - 1"})
      add(offset, tokens, tokens.subspan(i, 1), word + step);
    // The two indices of a grid, or the two parts of a cell.
    const std::size_t gap = at(i + 1) == "," ? 2 : at(i + 1) == "]" && at(i + 2) == "[" ? 3 : 0;
    if (gap == 0 || kind_of(at(i + gap)) != Value::Kind::number ||
        !is_among(at(i + gap + 1), {"]", ")"}))
      return;
    const std::string other(at(i + gap));
    const std::string between = gap == 2 ? ", " : "][";
    add(change, tokens, tokens.subspan(i, gap + 1), other + between + word);
    add(offset, tokens, tokens.subspan(i, gap + 1), word + " - 1" + between + other + " - 1");
  }

  void change_tokens(TokenSpan tokens) {
    const bool does_nothing =
        in_hand->kind == action && split(tokens, "=").size() == 1 && !holds(tokens, "?");
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const TokenSpan rest = tokens.subspan(i);
      for (const std::string& other : meant_for(tokens, i))
        add(change, tokens, rest.first(1), other);
      if (does_nothing && rest[0] == "==") add(change, tokens, rest.first(1), "=");
      if (syntax.compares_texts_by_method && i > 1 && tokens[i - 1] == "==" && rest[0][0] == '"') {
        const Tokens comparison = {std::string_view(tokens[i - 2].end(), rest[0].end())};
        add(change, tokens, comparison, ".equals(" + std::string(rest[0]) + ')');
      }
      // A turn to the left, where the remainder of -1 is not 3.
      if (rest.size() > 1 && rest[0] == "-" && rest[1] == "1" && holds(tokens, "%"))
        add(change, tokens, rest.first(2), "+ 3");
      const bool is_read = !is_written(tokens, i) && (i > 0 || in_hand->kind != action);
      if (is_read && kind_of(rest[0]) == Value::Kind::number) change_number(tokens, i);
    }
  }

  void remove_and_move(const Statement& statement) {
    const Replacement gone = {statement.text, true, syntax.is_indented ? "pass" : ";"};
    if (statement.kind != branch) edits.push_back({removal, statement.line, "", {gone}});
    if (statement.kind == jump || statement.outer->outer == nullptr ||
        holds(statement.outer->head, "switch"))
      return;
    const std::string& source = listing.source.text;
    const std::size_t start = statement.text.data() - source.data();
    const std::size_t line_end = source.rfind('\n', start);
    const std::string gap =
        syntax.is_indented && line_end < start ? source.substr(line_end, start - line_end) : ";\n";
    for (const Statement* later : statement.followers()) {
      if (!is_whole_action(*later) && (!later->is_test() || holds(later->head, "true"))) continue;
      const Replacement both = {later->text, true,
                                std::string(later->text) + gap + std::string(statement.text)};
      const std::string below = std::to_string(later->last_line);
      edits.push_back({Edit::Kind::move, statement.line, below, {gone, both}});
    }
  }
};

}  // namespace

std::vector<Edit> small_edits(const Listing& listing, const Recording* recording) {
  return Editor{listing, recording}.all_edits();
}

}  // namespace snake

#include "source/statements.hpp"

namespace snake {
namespace {

using enum Statement::Kind;

Tokens with_operators_joined(const Tokens& marks) {
  const Strings operators = {"<=", ">=", "==", "!=", "===", "!==", "+=", "-=", "*=", "/=", "%=",
                             "++", "--", "&&", "||", "<<",  ">>",  "->", "=>", "::", ":=", "|="};
  Tokens tokens;
  for (const std::string_view mark : marks) {
    const std::string_view both = tokens.empty() ? mark : text_of({{tokens.back(), mark}});
    if (is_among(both, operators)) tokens.pop_back();
    tokens.push_back(is_among(both, operators) ? both : mark);
  }
  return tokens;
}

/// As `int x`, `Deque<int[]> body` and `const [a, b]` do.
bool declares(TokenSpan head, const Syntax& syntax) {
  if (is_among(head.front(), syntax.declaring_words)) return true;
  if (syntax.is_indented || !is_name(head.front())) return false;
  for (std::size_t i = 1; i < head.size(); ++i) {
    const bool ends_type =
        is_name(head[i - 1]) || is_among(head[i - 1], {">", ">>", "]", "*", "&"});
    if (ends_type && is_name(head[i])) return true;
    if (head[i] == "<" || (head[i] == "[" && i + 1 < head.size() && head[i + 1] == "]"))
      return true;
    if (!is_name(head[i]) && !is_among(head[i], {".", "::", "*", "&"})) break;
  }
  return false;
}

class Parser {
 public:
  explicit Parser(const SourceCode& source)
      : source_(source),
        is_indented_(source.syntax.is_indented),
        tokens_(with_operators_joined(source.tokens())) {}

  std::deque<Statement> parse() {
    Statement& file = all_.emplace_back(Statement{.kind = block, .text = source_.text});
    while (!is_done()) read_statement(file, false);
    return std::move(all_);
  }

 private:
  [[nodiscard]] bool is_done() const { return next_ >= tokens_.size(); }
  [[nodiscard]] std::string_view at(std::size_t place) const {
    return place < tokens_.size() ? tokens_[place] : "";
  }
  [[nodiscard]] std::size_t column(std::size_t place) const {
    const std::size_t offset = at(place).data() - source_.text.data();
    return offset - source_.text.rfind('\n', offset) - 1;
  }
  [[nodiscard]] bool starts_line() const {
    if (is_done() || next_ == 0) return true;
    const std::string_view last = at(next_ - 1);
    return last != "\\" && has({last.data() + last.size(), at(next_).data()}, "\n");
  }
  [[nodiscard]] TokenSpan since(std::size_t first) const {
    return TokenSpan(tokens_).subspan(first, std::min(next_, tokens_.size()) - first);
  }

  /// Whether a statement that lacks a semicolon is over.
  [[nodiscard]] bool is_over(const Statement& statement) const {
    if (at(next_) == "}") return true;
    const auto is_operand = [](std::string_view token) {
      return is_name(token) || is_literal(token) || has("0123456789", token.substr(0, 1));
    };
    const bool is_whole = is_operand(at(next_ - 1)) || has(") ] } ++ --", at(next_ - 1));
    return !statement.is_test() && starts_line() &&
           (is_indented_ ||
            (source_.syntax.semicolons_are_optional && is_whole && is_operand(at(next_))));
  }

  /// Whether the brace that comes next holds statements, and not values.
  [[nodiscard]] bool opens_block(std::size_t first) const {
    if (is_indented_ || at(next_) != "{") return false;
    const Strings words = {"class", "struct", "enum", "namespace", "interface", "throws"};
    const TokenSpan head = since(first);
    return head.empty() || is_among(head.back(), {")", "=>", "->", "try", "finally", "static"}) ||
           (holds_any(head, words) && !has(text_of(head), "="));
  }

  /// Passes labels, and lines for the preprocessor.
  void skip_prefixes() {
    while (!is_indented_ && !is_done()) {
      if (at(next_) == "#") {
        for (++next_; !starts_line();) ++next_;
      } else if (is_among(at(next_), {"case", "default"}) || at(next_ + 1) == ":") {
        while (!is_done() && !is_among(at(next_++), {":", "->"})) continue;
      } else {
        return;
      }
    }
  }

  /// Reads to the end of the head, and returns whether a body follows. Functions that are written
  /// inside brackets are read on the way.
  bool read_head(Statement& statement) {
    const std::size_t first = next_;
    const bool is_test = statement.is_test();
    for (int depth = 0; !is_done();) {
      if (depth == 0 && next_ > first && is_over(statement)) break;
      if (opens_block(first)) {
        if (depth == 0) return true;
        statement.kind = block;
        read_body(statement, false, first);
        continue;
      }
      const std::string_view token = at(next_++);
      if (statement.inner.empty()) statement.head.push_back(token);
      depth += nesting_of(token);
      if (depth > 0) continue;
      if (is_indented_ ? token == ":" && (is_test || starts_line() || statement.kind == block)
                       : is_test && token == ")")
        return true;
      if (!is_indented_ && (token == ";" || depth < 0)) break;
    }
    return false;
  }

  void read_body(Statement& outer, bool is_else, std::size_t opener) {
    if (is_indented_ && starts_line()) {
      while (!is_done() && column(next_) > column(opener)) read_statement(outer, is_else);
    } else if (at(next_) == "{" && !is_indented_) {
      for (++next_, skip_prefixes(); !is_done() && at(next_) != "}"; skip_prefixes())
        read_statement(outer, is_else);
      ++next_;
    } else {
      read_statement(outer, is_else);
    }
  }

  void read_else(Statement& test, std::size_t first) {
    const bool is_its_own =
        is_indented_ ? !is_done() && column(next_) == column(first) : at(first) == "if";
    if (is_its_own && at(next_) == "elif") return read_statement(test, true);
    if (!is_its_own || at(next_) != "else") return;
    next_ += is_indented_ ? 2 : 1;
    read_body(test, true, first);
  }

  void read_statement(Statement& outer, bool is_else) {
    skip_prefixes();
    if (is_done()) return;
    const std::size_t first = next_;
    const std::string_view word = at(first);
    const bool tests_last = word == "do" && !is_indented_;
    Statement& statement = all_.emplace_back(Statement{.outer = &outer, .is_else = is_else});
    outer.inner.push_back(&statement);
    if (is_among(word, {"if", "elif", "switch"})) statement.kind = branch;
    if (is_among(word, {"for", "while"}) || tests_last) statement.kind = loop;
    if (is_among(word, {"break", "continue", "return", "goto", "throw", "raise"}))
      statement.kind = jump;
    if (is_among(word, {"def", "try", "except", "else", "finally"})) statement.kind = block;

    if (tests_last) {
      ++next_;
      read_body(statement, false, first);
      Statement ending;
      read_head(ending);
      statement.head = ending.head;
    } else if (read_head(statement)) {
      if (!statement.is_test()) statement.kind = block;
      read_body(statement, false, first);
      if (statement.is_test()) read_else(statement, first);
    }
    if (statement.head.empty()) statement.head = {word};
    if (statement.kind == action && declares(statement.head, source_.syntax))
      statement.kind = declaration;
    statement.text = text_of(since(first));
    statement.line = line_of_token(source_.text, statement.head.front());
    statement.last_head_line = line_of_token(source_.text, statement.head.back());
    statement.last_line = line_of_token(source_.text, since(first).back());
  }

  const SourceCode& source_;
  bool is_indented_;
  Tokens tokens_;
  std::size_t next_ = 0;
  std::deque<Statement> all_;
};

}  // namespace

std::deque<Statement> statements_of(const SourceCode& source) { return Parser(source).parse(); }

}  // namespace snake

#pragma once

#include <set>

#include "source/statements.hpp"

namespace snake {

/// The user's source, line by line. The source must outlive this.
class Listing {
 public:
  explicit Listing(const SourceCode& code);
  Listing(const Listing&) = delete;
  Listing& operator=(const Listing&) = delete;

  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()) - 1; }
  /// The first statement that runs on the line, or null.
  [[nodiscard]] const Statement* at(int line) const { return entry(line).first; }
  /// Of all the statements that run on the line, whole.
  [[nodiscard]] const Tokens& tokens(int line) const { return entry(line).tokens; }

  [[nodiscard]] bool mentions(int line, std::string_view word) const {
    return is_among(word, tokens(line));
  }
  [[nodiscard]] bool is_test(int line) const { return at(line) != nullptr && at(line)->is_test(); }
  [[nodiscard]] bool is_loop(int line) const {
    return is_test(line) && at(line)->kind == Statement::Kind::loop;
  }
  [[nodiscard]] bool prints(int line) const;
  [[nodiscard]] bool reads_input(int line) const;
  /// Whether the line gives a value to the name, or to a part of it.
  [[nodiscard]] bool writes(int line, std::string_view word) const;
  /// The line that gives the name its first value, or else declares it; or 0.
  [[nodiscard]] int definition_of(std::string_view word) const;

  const SourceCode& source;
  std::deque<Statement> statements;

 private:
  struct Line {
    const Statement* first = nullptr;
    Tokens tokens;
  };

  [[nodiscard]] const Line& entry(int line) const {
    return lines_[0 < line && line <= size() ? line : 0];
  }

  std::vector<Line> lines_;  // From 1.
};

/// Whether the name at that place is assigned, stepped, read into, or changed by a method.
bool is_written(TokenSpan tokens, std::size_t place);

}  // namespace snake

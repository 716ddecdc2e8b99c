// One watched run: the lines in the order that they ran, and what each variable held meanwhile.
#pragma once

#include <map>
#include <set>

#include "source/tokens.hpp"

namespace snake::watching {

/// A row, a column, and perhaps a heading and a time.
inline constexpr std::size_t most_parts_of_a_cell = 4;

/// What a variable held, in any language.
struct Value {
  enum class Kind : std::uint8_t { unknown, number, flag, text, word, list, tuple, record, map };

  Kind kind = Kind::unknown;
  std::int64_t number = 0;  ///< Also a flag's.
  std::string text = {};    ///< Also a word's, such as `NaN`.
  /// A map's are lists of a key and a value. A long container has only its first ones.
  std::vector<Value> items = {};
  std::vector<std::string> names = {};  ///< Of a record's items.

  [[nodiscard]] bool is_container() const { return kind == Kind::list || kind == Kind::map; }

  /// Its numbers in order, if it is small enough to be a cell: `(1, 2)`, `{x, y, heading}`, "1 2".
  [[nodiscard]] std::vector<std::int64_t> numbers() const;

  /// By an index, a key or a field's name. Null if it has no such item.
  [[nodiscard]] const Value* item(const Value& key) const;
  /// A grid's item, or null.
  [[nodiscard]] const Value* item(std::int64_t first, std::int64_t second) const;

  /// As it would be written in that source.
  [[nodiscard]] std::string written(const SourceCode& source) const;

  friend bool operator==(const Value&, const Value&) = default;
};

/// A place in a recording: the moment before a line ran.
using Moment = std::size_t;

struct Visit {
  int line;  ///< 0 as a function returns.
  std::int64_t depth;
  std::string function;
  int author;  ///< The line whose changes first show at this moment.
};

/// A variable, or a part of one such as `head.x` or `snake[-1][0]`.
struct Variable {
  std::string function;  ///< Empty if it is global.
  std::string name;

  /// As it is spelt in the source: the last name in it, with no index.
  [[nodiscard]] std::string word() const;
  /// The value that it is a part of. That has no name if there is none.
  [[nodiscard]] Variable parent() const;
  /// As the user would know it.
  [[nodiscard]] std::string shown() const;

  friend auto operator<=>(const Variable&, const Variable&) = default;
};

/// A variable, and the indices and fields that lead into it.
struct Place {
  Variable variable;
  std::vector<Value> keys = {};

  /// The name under which the source changes it: that of an object's field, or else the variable's.
  [[nodiscard]] std::string word() const {
    return has(variable.name, "@") && !keys.empty() ? keys.front().text : variable.word();
  }
};

struct Change {
  Moment moment;
  Value value;  ///< Unknown once it is out of sight.
};

using History = std::vector<Change>;

/// The last value that was known at that moment, or null.
const Value* last_known(const History& history, Moment moment);

struct Recording {
  /// Reads as far as the text is whole.
  Recording(std::string_view text, std::size_t items_kept);

  /// Empty if there is no such variable.
  [[nodiscard]] const History& history(const Variable& variable) const;
  /// What a name means on the line of that moment. Nothing if it was not seen.
  [[nodiscard]] std::optional<Place> place_of(const std::string& name, Moment moment) const;
  /// Null if it was out of sight.
  [[nodiscard]] const Value* value_at(const Place& place, Moment moment) const;
  /// Whether none of its items were left out.
  [[nodiscard]] bool is_whole(const Value& value) const { return value.items.size() < most_items; }
  [[nodiscard]] std::set<int> lines_between(Moment first, Moment end) const;

  std::size_t most_items;
  std::vector<Visit> visits;
  std::map<Variable, History> variables;
  /// The lines that ran too often to be followed, each with the moment from which it was not.
  std::map<int, Moment> passed_over;
};

}  // namespace snake::watching

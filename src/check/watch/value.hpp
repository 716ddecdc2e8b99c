#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace snake::watching {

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

  /// As a programmer would write it.
  [[nodiscard]] std::string written() const;

  friend bool operator==(const Value&, const Value&) = default;
};

}  // namespace snake::watching

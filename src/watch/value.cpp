#include "watch/recording.hpp"

namespace snake::watching {

std::vector<std::int64_t> Value::numbers() const {
  if (kind == Kind::number) return {number};
  std::vector<std::int64_t> all;
  const std::string spaced = replace_all(text, "_", " ");
  for (const std::string_view token : tokens_of(spaced, {})) {
    const bool is_negative =
        token.data() != spaced.data() && spaced[token.data() - spaced.data() - 1] == '-';
    if (const auto part = number_in(token)) all.push_back(is_negative ? -*part : *part);
  }
  if (kind == Kind::map || items.size() > most_parts_of_a_cell) return all;
  for (const Value& part : items) {
    const std::vector<std::int64_t> more = part.numbers();
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

const Value* Value::item(const Value& key) const {
  if (kind == Kind::map) {
    const auto entry =
        std::ranges::find_if(items, [&](const Value& pair) { return pair.items.front() == key; });
    return entry != items.end() ? &entry->items.back() : nullptr;
  }
  const std::string name = key.kind == Kind::text ? key.text : std::to_string(key.number);
  std::int64_t place = key.kind == Kind::number ? key.number : -1;
  if (kind == Kind::record) place = std::ranges::find(names, name) - names.begin();
  return 0 <= place && place < std::ssize(items) ? &items[place] : nullptr;
}

const Value* Value::item(std::int64_t first, std::int64_t second) const {
  const Value* row = item({Kind::number, first});
  return row != nullptr ? row->item({Kind::number, second}) : nullptr;
}

std::string Value::written(const SourceCode& source) const {
  if (kind == Kind::unknown) return "?";
  if (kind == Kind::number) return std::to_string(number);
  if (kind == Kind::flag) return std::string(source.syntax.truths[number != 0 ? 1 : 0]);
  if (kind == Kind::word) return text;
  const char quote = has_any(source.text, {"'D'", "'L'"}) && text.size() == 1 ? '\'' : '"';
  if (kind == Kind::text) return quote + text + quote;
  const std::string_view brackets = kind == Kind::list    ? source.syntax.list_brackets
                                    : kind == Kind::tuple ? "()"
                                                          : "{}";
  std::string all(1, brackets.front());
  for (const Value& part : items) {
    if (all.size() > 1) all += ", ";
    if (kind == Kind::record && names[0] != "first") all += names[&part - items.data()] + ": ";
    if (kind == Kind::map) all += part.items.front().written(source) + ": ";
    all += (kind == Kind::map ? part.items.back() : part).written(source);
  }
  return all + brackets.back();
}

}  // namespace snake::watching

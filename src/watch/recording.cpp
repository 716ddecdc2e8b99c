#include "watch/recording.hpp"

#include <nlohmann/json.hpp>

namespace snake::watching {
namespace {

using Json = nlohmann::ordered_json;
using Kind = Value::Kind;

/// Enough for `snakes[0].head.row`.
constexpr int most_levels = 3;

Value value_from(const Json& json) {
  if (json.is_boolean()) return {Kind::flag, json.get<bool>() ? 1 : 0};
  if (json.is_number_integer()) return {Kind::number, json.get<std::int64_t>()};
  if (json.is_string()) return {Kind::text, 0, json.get<std::string>()};
  if (!json.is_structured()) return {};
  for (const auto& [tag, kind] :
       {std::pair{"()", Kind::tuple}, {"{}", Kind::map}, {"?", Kind::word}}) {
    if (!json.contains(tag)) continue;
    Value tagged = value_from(json[tag]);
    tagged.kind = kind;
    if (kind == Kind::map)
      std::erase_if(tagged.items, [](const Value& pair) { return pair.items.size() != 2; });
    return tagged;
  }
  Value value = {json.is_array() ? Kind::list : Kind::record};
  for (auto member = json.begin(); member != json.end(); ++member) {
    value.items.push_back(value_from(*member));
    if (json.is_object()) value.names.push_back(member.key());
  }
  return value;
}

/// Notes a value, and those of its parts that may be the head, the body or the clock.
void note_value(Recording& recording, const Variable& variable, const Value& value, int levels) {
  History& history = recording.variables[variable];
  if (!history.empty() && history.back().value == value) return;
  history.push_back({recording.visits.size() - 1, value});
  if (levels == 0) return;
  const auto note_part = [&](const std::string& suffix, const Value& part) {
    note_value(recording, {variable.function, variable.name + suffix}, part, levels - 1);
  };
  const auto index = [](std::size_t place) { return '[' + std::to_string(place) + ']'; };
  const std::vector<Value>& items = value.items;
  if (value.kind == Kind::record) {
    for (std::size_t i = 0; i < items.size(); ++i) note_part('.' + value.names[i], items[i]);
  } else if (value.kind == Kind::text && value.numbers().size() == 2) {
    for (std::size_t i = 0; i < 2; ++i) note_part(index(i), {Kind::number, value.numbers()[i]});
  } else if (!items.empty() && value.kind != Kind::map) {
    const bool is_cell =
        items.size() <= most_parts_of_a_cell && items.front().items.empty() && items.size() > 1;
    for (std::size_t i = 0; i < (is_cell ? items.size() : 1); ++i) note_part(index(i), items[i]);
    if (value.kind == Kind::list && items.size() < recording.most_items)
      note_part("[-1]", items.back());
  }
}

/// After a call, changes belong to the line that made the call.
int author_before(const std::vector<Visit>& visits, std::int64_t depth) {
  const auto last = std::find_if(visits.rbegin(), visits.rend(), [&](const Visit& visit) {
    return visit.depth <= depth && visit.line > 0;
  });
  return last != visits.rend() ? last->line : 0;
}

}  // namespace

std::string Variable::word() const {
  const std::string plain = name.substr(0, name.find('['));
  return plain.substr(plain.rfind('.') + 1);
}

Variable Variable::parent() const {
  const std::size_t end = name.find_last_of(".[");
  return {function, name.substr(0, end == std::string::npos ? 0 : end)};
}

std::string Variable::shown() const {
  const std::size_t owner = name.find('@');
  if (owner == std::string::npos) return name;
  return name.substr(0, owner) + name.substr(std::min(name.find('.'), name.size()));
}

const Value* last_known(const History& history, Moment moment) {
  for (auto change = std::ranges::upper_bound(history, moment, {}, &Change::moment);
       change != history.begin();) {
    if ((--change)->value.kind != Kind::unknown) return &change->value;
  }
  return nullptr;
}

Recording::Recording(std::string_view text, std::size_t items_kept) : most_items(items_kept) {
  for (const std::string_view line : lines_of(text)) {
    const Json entry = Json::parse(line, nullptr, false);
    if (!entry.is_array() || entry.empty() || !entry[0].is_number()) break;
    if (entry.size() < 5) {
      passed_over.emplace(entry[0].get<int>(), visits.size());
      continue;
    }
    const auto depth = entry[1].get<std::int64_t>();
    const auto function = entry[2].get<std::string>();
    // As a recursion unwinds, its variables go back through their old values.
    const bool unwinds =
        !visits.empty() && visits.back().function == function && depth < visits.back().depth;
    visits.push_back({entry[0].get<int>(), depth, function, author_before(visits, depth)});
    for (const auto& [name, value] : entry[4].items())
      note_value(*this, {"", name}, value_from(value), most_levels);
    for (const auto& [name, value] : entry[3].items()) {
      // An object's fields are shared. A method's own view of them would go stale between calls.
      const bool is_owner = name == "this" || name == "self";
      note_value(*this, {function, name}, unwinds ? Value() : value_from(value),
                 is_owner ? 0 : most_levels);
    }
  }
}

const History& Recording::history(const Variable& variable) const {
  static const History none;
  const auto found = variables.find(variable);
  return found != variables.end() ? found->second : none;
}

std::optional<Place> Recording::place_of(const std::string& name, Moment moment) const {
  const std::string& function = visits[moment].function;
  std::vector<Place> meanings = {{{function, name}}, {{"", name}}};
  // An object's fields are followed in its global, since other methods change them too.
  for (const auto& [variable, history] : variables) {
    const std::string owner = variable.name.substr(0, variable.name.find('@'));
    if (owner == variable.name || has(variable.name, ".")) continue;
    const Value* own = value_at({{function, owner}}, moment);
    const Value* shared = own != nullptr ? value_at({variable}, moment) : nullptr;
    if (shared == nullptr || *shared != *own) continue;
    if (name == owner) return Place{variable};
    if (owner == "this") meanings.insert(meanings.begin() + 1, {variable, {{Kind::text, 0, name}}});
  }
  const auto found = std::ranges::find_if(
      meanings, [&](const Place& place) { return value_at(place, moment) != nullptr; });
  return found != meanings.end() ? std::optional(*found) : std::nullopt;
}

const Value* Recording::value_at(const Place& place, Moment moment) const {
  const History& past = history(place.variable);
  const auto after = std::ranges::upper_bound(past, moment, {}, &Change::moment);
  const Value* value = after != past.begin() ? &after[-1].value : nullptr;
  for (const Value& key : place.keys) value = value != nullptr ? value->item(key) : nullptr;
  return value != nullptr && value->kind != Kind::unknown ? value : nullptr;
}

std::set<int> Recording::lines_between(Moment first, Moment end) const {
  std::set<int> lines;
  for (Moment moment = first; moment < end; ++moment) lines.insert(visits[moment].line);
  lines.erase(0);
  return lines;
}

std::vector<std::int64_t> Value::numbers() const {
  if (kind == Kind::number) return {number};
  std::vector<std::int64_t> all;
  const std::string spaced = replace_all(text, "_", " ");
  for (const std::string_view token : tokens_of(spaced, {})) {
    const bool is_negative = token.data() != spaced.data() && *std::prev(token.data()) == '-';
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

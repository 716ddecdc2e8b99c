// A recorded run, as the RecordedRun of page/run.js.
#include "report/json_values.hpp"

namespace snake {
namespace {

using watching::Moment;
using watching::Value;

/// A variable's value from each moment on. It is null while out of sight.
using Values = std::map<Moment, const Value*>;

/// An object that holds more than plain values is shown by its fields, so that a grid is drawn.
void note_fields(std::map<std::string, Values>& fields, const std::string& name, Moment moment,
                 const Value& value) {
  const auto has_parts = [](const Value& it) { return it.is_container() || !it.items.empty(); };
  if (value.kind == Value::Kind::record && std::ranges::any_of(value.items, has_parts)) {
    for (std::size_t i = 0; i < value.items.size(); ++i)
      note_fields(fields, name + '.' + value.names[i], moment, value.items[i]);
  } else if (value.kind != Value::Kind::unknown) {
    fields[name][moment] = &value;
  }
}

/// A list of cells has rows too, but they are short, and it shrinks.
bool is_grid(const Values& values) {
  const Value* last = nullptr;
  for (const auto& [moment, value] : values) {
    if (value == nullptr) continue;
    if (last != nullptr && value->items.size() < last->items.size()) return false;
    last = value;
  }
  if (last->kind != Value::Kind::list || last->items.size() < 2) return false;
  const std::size_t width = last->items.front().items.size();
  return width == last->items.size() || width > watching::most_parts_of_a_cell;
}

bool was_cut(const Value& value, std::size_t most_items) {
  return value.items.size() >= most_items ||
         std::ranges::any_of(value.items, [&](const Value& it) { return was_cut(it, most_items); });
}

/// Text, or a list that goes at most `levels` deep. What was cut short ends in an ellipsis.
Json shown(const Value& value, int levels, const Steps& steps) {
  const std::size_t most_items = steps.recording.most_items;
  if (levels == 0 || !value.is_container())
    return printable(value.written(steps.source)) + (was_cut(value, most_items) ? " …" : "");
  const bool has_rows = levels > 1 && std::ranges::all_of(value.items, &Value::is_container);
  Json items = Json::array();
  for (const Value& item : value.items) {
    const auto text = [&](const Value& part) { return shown(part, 0, steps).get<std::string>(); };
    items.push_back(value.kind == Value::Kind::map
                        ? Json(text(item.items.front()) + ": " + text(item.items.back()))
                        : shown(item, has_rows ? 1 : 0, steps));
  }
  if (items.size() >= most_items) items.push_back(has_rows ? Json::array({"…"}) : Json("…"));
  return items;
}

/// An item or a row that stays as it was is given as null.
Json changes_of(const Values& values, const Steps& steps) {
  const int levels = is_grid(values) ? 2 : 1;
  Json changes = Json::array();
  Json before;
  for (const auto& [moment, value] : values) {
    const Json now = value != nullptr ? shown(*value, levels, steps) : Json();
    Json change = now;
    const bool are_lists = now.is_array() && before.is_array();
    for (std::size_t i = 0; are_lists && i < std::min(now.size(), before.size()); ++i) {
      if (now[i] == before[i]) change[i] = nullptr;
    }
    if (now != before) changes.push_back({moment, change});
    before = now;
  }
  return changes;
}

}  // namespace

Json run_data(const Steps& steps) {
  const watching::Recording& recording = steps.recording;
  Json run = {{"seconds", steps.seconds},
              {"opening", steps.opening},
              {"passed_over", recording.passed_over},
              {"variables", Json::array()}};
  for (const std::string_view line : lines_of(steps.source.text))
    run["source"].push_back(printable(replace_all(line, "\t", "    ")));
  std::map<std::string, std::size_t> scopes = {{"", 0}};
  for (const watching::Visit& visit : recording.visits) {
    scopes.emplace(visit.function, scopes.size());
    run["visits"].push_back({visit.line, scopes[visit.function]});
  }
  for (const auto& [variable, history] : recording.variables) {
    if (has_any(variable.name, {".", "[", "@"})) continue;  // It is a part of another.
    std::map<std::string, Values> fields;
    for (const watching::Change& change : history) {
      for (auto& field : fields) field.second[change.moment] = nullptr;
      note_fields(fields, variable.name, change.moment, change.value);
    }
    for (const auto& [name, values] : fields) {
      run["variables"].push_back({{"name", printable(name)},
                                  {"scope", scopes[variable.function]},
                                  {"changes", changes_of(values, steps)}});
    }
  }
  return run;
}

}  // namespace snake

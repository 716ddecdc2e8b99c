// What the JSON lines and the page's data share. It is slow to compile, so few files include it.
#pragma once

#include <nlohmann/json.hpp>

#include "report/formats.hpp"

namespace snake {

using Json = nlohmann::ordered_json;

inline constexpr std::array event_ids = {"start", "move", "eat", "wall", "body"};
inline constexpr std::array heading_ids = {"right", "down", "left", "up"};
inline constexpr std::array verdict_ids = {"accepted",     "wrong-answer", "runtime-error",
                                           "time-limit",   "memory-limit", "output-limit",
                                           "compile-error"};

const char* id_of(const auto& ids, auto value) { return ids[static_cast<std::size_t>(value)]; }

inline void to_json(Json& json, Cell cell) { json = {cell.row, cell.column}; }

inline Json json_of(std::optional<Side> turn) {
  return turn ? Json(std::string(1, letter_of(*turn))) : Json();
}

/// Names and outputs can hold any bytes, and must not reach a terminal as controls.
inline std::string dump(const Json& json) {
  std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  for (char32_t code = 0x7F; code < 0xA0; ++code) {
    std::string control;
    append_character(control, code);
    if (has(text, control))
      text = replace_all(text, control, Json(control).dump(-1, ' ', true).substr(1, 6));
  }
  return text;
}

Json run_data(const Steps& steps);

/// A report, from its page's data.
std::string report_markdown(const Json& page);

}  // namespace snake

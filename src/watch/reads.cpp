// The values that a line read, in one visit to it.
#include "watch/dependences.hpp"

namespace snake::watching {
namespace {

using Kind = Value::Kind;

/// Reads expressions such as `board[x + dx[d]][head.y]` from a line, left to right.
struct Evaluator {
  const Tokens& line;
  const SourceCode& source;
  const Recording& recording;
  Moment moment;
  std::size_t next = 0;
  std::set<std::string_view> stale = {};

  std::vector<Read> reads() {
    std::vector<Read> found;
    std::set<std::string_view> assigned;
    // A loop sets its own variables after the moment, and wherever on the line they stand.
    const auto loop = static_cast<std::size_t>(std::ranges::find(line, "for") - line.begin());
    for (std::size_t place = loop; place < line.size(); ++place) {
      if (is_written(TokenSpan(line).subspan(loop), place - loop)) stale.insert(at(place));
    }
    for (std::size_t start = 0; start < line.size(); ++start) {
      if (is_among(at(start), {";", ","})) stale.merge(assigned);
      if (!is_name(at(start)) || is_among(at(start - 1), {".", "->"})) continue;
      next = start;
      const std::optional<Read> read = chain();
      const bool is_changed = is_written(line, start);
      const bool updates = !is_among(at(next), {"=", ","}) && !is_among(at(start - 1), {"&", ">>"});
      if (is_changed) (is_among(at(next), {".", "++", "--"}) ? stale : assigned).insert(at(start));
      const bool is_pointer = read && read->value.kind == Kind::record && at(next) == "+";
      if (read && !is_pointer && (!is_changed || updates)) found.push_back(*read);
    }
    return found;
  }

  [[nodiscard]] std::string_view at(std::size_t place) const {
    return place < line.size() ? line[place] : "";
  }
  [[nodiscard]] std::string text(std::size_t first, std::size_t end) const {
    return std::string(text_of(TokenSpan(line).subspan(first, end - first)));
  }

  /// A name and its indices and fields, as far as they are known.
  std::optional<Read> chain() {
    const std::size_t start = next++;
    const std::optional<Place> place = recording.place_of(std::string(at(start)), moment);
    const Value* value = place ? recording.value_at(*place, moment) : nullptr;
    if (!place || value == nullptr || stale.contains(at(start)) || at(next) == "(")
      return std::nullopt;
    Read read = {"", std::string(at(start)), *place, {}};
    for (;;) {
      const std::size_t before = next;
      const std::optional<Value> key = next_key(*value);
      const Value* part = key ? value->item(*key) : nullptr;
      if (!key || part == nullptr) {
        if (key && lacks(*value, *key)) read.bad_index = text(before + 1, next - 1);
        if (key) read.bad_number = key->number;
        next = before;
        break;
      }
      read.element += at(before) == "[" ? '[' + key->written(source) + ']' : text(before, next);
      read.place.keys.push_back(*key);
      value = part;
    }
    read.text = text(start, next);
    read.value = *value;
    return read;
  }

  [[nodiscard]] bool lacks(const Value& list, const Value& key) const {
    return (list.kind == Kind::list || list.kind == Kind::tuple) && key.kind == Kind::number &&
           (recording.is_whole(list) || (key.number < 0 && !source.syntax.counts_from_the_end));
  }

  std::optional<Value> next_key(const Value& whole) {
    const std::string_view mark = at(next++);
    if (is_among(mark, {".", "->"}) && at(next + 1) != "(" && whole.kind == Kind::record)
      return Value{Kind::text, 0, std::string(at(next++))};
    std::optional<Value> key = mark == "[" ? sum() : std::nullopt;
    if (!key || at(next++) != "]") return std::nullopt;
    const bool wraps =
        source.syntax.counts_from_the_end && whole.kind != Kind::map && recording.is_whole(whole);
    if (wraps && key->number < 0 && -key->number <= std::ssize(whole.items))
      key->number += std::ssize(whole.items);
    return key;
  }

  std::optional<Value> sum() {
    std::optional<Value> total = at(next) == "-" ? Value{Kind::number} : term();
    while (total && is_among(at(next), {"+", "-"})) {
      const std::int64_t sign = at(next++) == "+" ? 1 : -1;
      const std::optional<Value> more = term();
      if (!more || more->kind != Kind::number || total->kind != Kind::number) return std::nullopt;
      total->number += sign * more->number;
    }
    return total;
  }

  std::optional<Value> term() {
    const std::string_view token = at(next);
    if (is_name(token)) {
      const std::optional<Read> read = chain();
      return read ? std::optional(read->value) : std::nullopt;
    }
    ++next;
    const std::optional<std::int64_t> number = number_in(token);
    return number ? std::optional(Value{Kind::number, *number}) : std::nullopt;
  }
};

}  // namespace

std::vector<Read> reads_at(Moment moment, const Recording& recording, const Listing& listing) {
  const Tokens& line = listing.tokens(recording.visits[moment].line);
  return Evaluator{line, listing.source, recording, moment}.reads();
}

}  // namespace snake::watching

#include "watch/difference.hpp"

namespace snake::watching {
namespace {

/// More marks than this are time stamps, and the grid is a log and no body.
constexpr std::size_t most_marks = 5;

/// Any list of recent cells is right while the snake is shorter than this, so a body is proven only
/// by being right for some seconds after that.
constexpr std::int64_t telling_length = 3;
constexpr int seconds_that_prove = 3;

/// A body holds the head's cell in several seconds, and in most of them.
constexpr int least_seconds_with_head = 4;
constexpr int least_percent_with_head = 70;

const Value* grid_value(const Body& body, const Value* grid, Cell cell) {
  if (body.row_place == 1) std::swap(cell.row, cell.column);
  return grid != nullptr ? grid->item(cell.row - body.offset, cell.column - body.offset) : nullptr;
}

/// Calls `visit(run, second)` for each second that a run survived on the right path.
void for_each_right_second(const Roles& roles, const auto& visit) {
  for (const Observation& run : roles.runs) {
    const Walk& path = roles.path(run);
    const auto last = std::min<std::int64_t>(
        {std::ssize(path) - 2, run.expected - 1, seconds_right(path, run.right)});
    for (std::int64_t second = 1; second <= last; ++second) visit(run, second);
  }
}

/// What the head leaves in the cells that it enters, where they were bare before.
std::vector<Value> marks_of(const Body& body, const Roles& roles) {
  std::vector<Value> marks;
  const Observation& first = roles.runs.winding_probe();
  const Value* start =
      last_known(first.recording.history(body.variable), roles.period(first, 1).first);
  const Value* bare = grid_value(body, start, bare_cell);
  for_each_right_second(roles, [&](const Observation& run, std::int64_t second) {
    const Value* grid =
        last_known(run.recording.history(body.variable), body.settled(roles, run, second));
    for (const Cell cell : right_body(run.right, second)) {
      const Value* mark = grid_value(body, grid, cell);
      const bool is_apple = std::ranges::count(run.game.apples(), cell) > 0 || cell == start_cell;
      if (mark != nullptr && bare != nullptr && *mark != *bare && !is_apple &&
          std::ranges::count(marks, *mark) == 0)
        marks.push_back(*mark);
    }
  });
  return marks;
}

/// Also notes its marks, and how often it is right.
bool is_like_a_body(Body& body, const Roles& roles) {
  if (body.form == Body::Form::grid) body.marks = marks_of(body, roles);
  if (body.marks.size() > most_marks) return false;
  int seconds = 0;
  int right_while_long = 0;
  int holding_head = 0;
  bool is_walked_through = false;
  bool is_wrong_in_a_pass = false;
  for_each_right_second(roles, [&](const Observation& run, std::int64_t second) {
    const CellSet cells = body.cells(run, body.settled(roles, run, second));
    const bool is_right = body.is_right(roles, run, second);
    ++seconds;
    body.right_seconds += is_right ? 1 : 0;
    right_while_long += is_right && run.right.at(second).length >= telling_length ? 1 : 0;
    holding_head += cells.contains(run.right.at(second).head) ? 1 : 0;
    is_wrong_in_a_pass |= run.passes() && !is_right;
    is_walked_through |= second + 2 < std::ssize(roles.path(run)) && run.passes() &&
                         cells.contains(run.right.at(second + 1).head);
  });
  body.is_proven = right_while_long >= seconds_that_prove;
  if (body.form == Body::Form::length)
    return body.is_proven && !is_wrong_in_a_pass && 2 * body.right_seconds > seconds;
  return holding_head >= least_seconds_with_head &&
         100 * holding_head >= least_percent_with_head * seconds &&
         (body.is_proven || !is_walked_through);
}

/// Every way in which a variable could hold the body.
std::vector<Body> readings_of(const Variable& variable, const History& history) {
  using Places = std::pair<std::size_t, std::size_t>;
  std::vector<Body> readings;
  const auto add = [&](Body::Form form, std::initializer_list<Places> orders) {
    for (const auto& [row, column] : orders) {
      for (const std::int64_t offset : {0, 1}) {
        for (const bool late : {true, false})
          readings.push_back({variable, form, row, column, offset, late});
      }
    }
  };
  const auto fullest = std::ranges::max_element(history, {}, [](const Change& change) {
    return change.value.items.size() + (change.value.kind == Value::Kind::number ? 1 : 0);
  });
  const Value& value = fullest->value;
  if (history.size() < 3 || has(variable.name, "[")) return readings;
  if (value.kind == Value::Kind::number) add(Body::Form::length, {{0, 1}});
  if (!value.is_container() || value.items.empty()) return readings;
  const bool is_grid = value.items.back().items.size() > most_parts_of_a_cell;
  add(is_grid ? Body::Form::grid : Body::Form::cells, {{0, 1}, {1, 0}});
  if (!is_grid) add(Body::Form::cells, {{1, 2}, {2, 1}});
  return readings;
}

}  // namespace

Moment Body::settled(const Roles& roles, const Observation& run, std::int64_t second) const {
  const Period period = roles.period(run, second);
  return settles_late || second == 0 ? period.end - 1 : period.first;
}

CellSet Body::cells(const Observation& run, Moment moment) const {
  CellSet found;
  const Value* value = last_known(run.recording.history(variable), moment);
  if (value == nullptr || form == Form::length) return found;
  if (form == Form::cells) {
    for (const Value& item : value->items) {
      const std::vector<std::int64_t> numbers = item.numbers();
      if (numbers.size() > std::max(row_place, column_place))
        found.insert({numbers[row_place] + offset, numbers[column_place] + offset});
    }
    return found;
  }
  for (Cell cell = {1, 1}; cell.row <= run.game.size(); ++cell.row) {
    for (cell.column = 1; cell.column <= run.game.size(); ++cell.column) {
      const Value* mark = grid_value(*this, value, cell);
      if (mark != nullptr && std::ranges::count(marks, *mark) > 0) found.insert(cell);
    }
  }
  return found;
}

std::int64_t Body::length(const Observation& run, Moment moment) const {
  if (form != Form::length) return std::ssize(cells(run, moment));
  const Value* value = last_known(run.recording.history(variable), moment);
  return value != nullptr ? value->number + offset : 0;
}

bool Body::is_right(const Roles& roles, const Observation& run, std::int64_t second) const {
  const Moment moment = settled(roles, run, second);
  const Step& step = run.right.at(second);
  if (form == Form::length) return length(run, moment) == step.length;
  CellSet held = cells(run, moment);
  held.insert(step.head);  // Some mark a cell only as they leave it.
  if (step.length == second + 1 && !cells(run, settled(roles, run, 0)).contains(start_cell))
    held.insert(start_cell);
  return held == right_body(run.right, second);
}

std::vector<Body> find_bodies(const Roles& roles) {
  if (!roles.runs.failing().has_whole_containers) return {};
  std::vector<Body> bodies;
  for (const auto& [variable, history] : roles.runs.winding_probe().recording.variables) {
    std::vector<Body> likely;
    for (Body& body : readings_of(variable, history)) {
      if (is_like_a_body(body, roles)) likely.push_back(body);
    }
    if (!likely.empty()) bodies.push_back(std::ranges::max(likely, {}, &Body::right_seconds));
  }
  std::ranges::stable_sort(bodies, std::greater(), [](const Body& body) {
    return std::pair(body.form != Body::Form::length, body.right_seconds);
  });
  return bodies;
}

CellSet right_body(const Playthrough& right, std::int64_t second) {
  const std::vector<Cell> cells = heads_of(right.body(second));
  return {cells.begin(), cells.end()};
}

}  // namespace snake::watching

#include "check/watch/suspects.hpp"

#include <algorithm>
#include <functional>

namespace snake::watching {
namespace {

class Search {
 public:
  Search(const Parting& parting, const Anatomy& anatomy)
      : parting_(parting),
        anatomy_(anatomy),
        listing_(anatomy.listing),
        run_(anatomy.runs.back()),
        path_(anatomy.path(run_)),
        second_(parting.watched.second) {}

  Suspects run() {
    switch (parting_.watched.kind) {
      case Watched::Kind::moves_elsewhere:
        wrong_move();
        break;
      case Watched::Kind::stops_early:
        early_stop();
        break;
      case Watched::Kind::plays_on:
        missed_hit();
        break;
      case Watched::Kind::wrong_body:
        wrong_body();
        break;
      default:
        wrong_count();
    }
    return found_;
  }

 private:
  using LineTest = std::function<bool(int line)>;

  void add(int line) { found_.push_back({line}); }
  void add_at(std::optional<Moment> moment) {
    if (moment) found_.push_back({run_.line_at(*moment), moment});
  }

  [[nodiscard]] Span seconds(std::int64_t first, std::int64_t last) const {
    return {anatomy_.span(run_, first).first, anatomy_.span(run_, last).end};
  }

  /// The moments of a span whose lines pass the test, each line's last one only.
  [[nodiscard]] std::vector<Moment> moments(Span span, const LineTest& test) const {
    std::vector<Moment> passing;
    for (Moment moment = span.first; moment < span.end; ++moment) {
      const int line = run_.line_at(moment);
      if (!listing_.has_substance(line) || !test(line)) continue;
      const bool goes_on = !passing.empty() && moment > 0 && run_.line_at(moment - 1) == line;
      if (goes_on) continue;
      std::erase_if(passing, [&](Moment earlier) { return run_.line_at(earlier) == line; });
      passing.push_back(moment);
    }
    return passing;
  }

  [[nodiscard]] std::optional<Moment> last(Span span, const LineTest& test) const {
    const std::vector<Moment> all = moments(span, test);
    return all.empty() ? std::nullopt : std::optional(all.back());
  }

  [[nodiscard]] std::optional<Moment> first(Span span, const LineTest& test) const {
    const std::vector<Moment> all = moments(span, test);
    return all.empty() ? std::nullopt : std::optional(all.front());
  }

  [[nodiscard]] std::optional<Moment> visit_to(int wanted, Span span) const {
    return last(span, [&](int line) { return line == wanted; });
  }

  void add_guard(std::optional<Moment> moment) {
    if (moment) add_at(anatomy_.guard_of(run_, *moment));
  }

  [[nodiscard]] bool mentions_any(int line, const std::set<Variable>& variables) const {
    return std::ranges::any_of(
        variables, [&](const Variable& one) { return listing_.mentions(line, one.word()); });
  }
  [[nodiscard]] bool mentions_clock(int line) const {
    return anatomy_.clock && listing_.mentions(line, anatomy_.clock->variable.word());
  }
  [[nodiscard]] bool mentions_body(int line) const {
    return parting_.body && listing_.mentions(line, parting_.body->variable.word());
  }

  /// The line that made the move of that second, or would have.
  [[nodiscard]] std::optional<Moment> move(std::int64_t second) const {
    const Span before = anatomy_.span(run_, second - 1);
    if (second < std::ssize(path_) && anatomy_.head.movers.contains(run_.author_at(before.end)))
      return visit_to(run_.author_at(before.end), before);
    return last(before, [&](int line) { return anatomy_.head.movers.contains(line); });
  }

  /// Where the tables of directions, and the heading that indexes them, are first given values.
  void add_definitions(std::optional<Moment> moment) {
    const Tokens& tokens = listing_.tokens(moment ? run_.line_at(*moment) : 0);
    for (const bool as_table : {true, false}) {
      for (std::size_t i = 1; i + 2 < tokens.size(); ++i) {
        if (!is_name(tokens[i]) || tokens[i + 1] != "[" || !is_name(tokens[i + 2])) continue;
        add(listing_.definition_of(tokens[as_table ? i : i + 2]));
      }
    }
  }

  void wrong_move() {
    const bool stays = second_ >= std::ssize(path_) ||
                       (second_ > 0 && path_[second_].cell == path_[second_ - 1].cell);
    if (second_ == 0) {
      add(run_.author_at(path_.front().moment));
      add(listing_.definition_of(anatomy_.head.column.word()));
    } else if (second_ == 1 && parting_.is_transposed) {
      add_definitions(move(1));
      found_.resize(std::min<std::size_t>(found_.size(), 1));
      add(anatomy_.apples.storing_line);
      add_definitions(move(1));
    } else if (stays && !run_.right.at(second_ - 1).turn) {
      const auto is_special = [&](int line) {
        return listing_.is_test(line) && mentions_any(line, anatomy_.apples.stores);
      };
      add_at(last(anatomy_.span(run_, second_ - 1), is_special));
      add_at(last(anatomy_.span(run_, second_ - 1), [&](int line) {
        return anatomy_.head.is_on(listing_, line) && !listing_.is_test(line) &&
               !anatomy_.head.movers.contains(line);
      }));
    } else {
      wrong_turn();
    }
    add_at(move(second_));
    add_definitions(move(second_));
  }

  void wrong_turn() {
    const Span span = seconds(std::max<std::int64_t>(second_ - 2, 0), second_ - 1);
    const Span latest = second_ == 1 ? Span{span.end - std::min<Moment>(span.end, 8), span.end}
                                     : anatomy_.span(run_, second_ - 1);
    const auto is_turning = [&](int line) {
      const bool picks_a_move =
          anatomy_.head.movers.contains(line) || anatomy_.head.movers.contains(line + 1);
      return !anatomy_.straight_lines.contains(line) && !picks_a_move &&
             !anatomy_.head.is_on(listing_, line);
    };
    const auto is_setting = [&](int line) { return is_turning(line) && sets_something(line); };
    std::optional<Moment> setter = last(latest, is_setting);
    if (!setter && !run_.right.at(second_ - 2 < 0 ? 0 : second_ - 2).turn)
      setter = last(span, is_setting);
    const auto tests_time = [&](int line) {
      return listing_.is_test(line) &&
             (mentions_any(line, anatomy_.turns.stores) || mentions_clock(line)) &&
             anatomy_.straight_lines.contains(line);
    };
    std::optional<Moment> time_test =
        last(latest, [&](int line) { return tests_time(line) && mentions_clock(line); });
    if (!time_test) time_test = last(latest, tests_time);

    const Step& before = run_.right.at(second_ - 1);
    const bool went_straight =
        second_ < std::ssize(path_) && second_ >= 2 &&
        path_[second_].cell == moved(before.head, run_.right.at(second_ - 2).heading);
    if (before.turn && setter) {
      add_at(setter);
      add_guard(setter);
      if (went_straight) add(anatomy_.turns.reading_line);
      const std::size_t known = found_.size();
      add_definitions(move(second_));
      if (found_.size() == known) add_at(move(second_));
      return;
    }
    add_at(last(latest, [&](int line) {
      return before.turn && is_turning(line) && listing_.is_test(line);
    }));
    add_at(time_test);
    if (anatomy_.clock && !went_straight) add_at(visit_to(anatomy_.clock->ticking_line, latest));
    add(anatomy_.turns.storing_line);
    if (anatomy_.clock && went_straight && turns_later())
      add_at(visit_to(anatomy_.clock->ticking_line, latest));
    add(anatomy_.turns.reading_line);
    add_at(setter);
  }

  /// An assignment or a `return`, that does more than take the next turn off the list.
  [[nodiscard]] bool sets_something(int line) const {
    const Tokens& tokens = listing_.tokens(line);
    const auto assigns = [&](std::size_t i) {
      const bool is_comparison =
          std::string_view("=!<>").find(tokens[i - 1]) != std::string_view::npos ||
          (i + 1 < tokens.size() && tokens[i + 1] == "=");
      return (tokens[i] == "=" && !is_comparison) ||
             (tokens[i] == tokens[i - 1] && (tokens[i] == "+" || tokens[i] == "-"));
    };
    bool sets = listing_.mentions(line, "return");
    for (std::size_t i = 1; i < tokens.size(); ++i) sets = sets || assigns(i);
    const bool is_heading = std::ranges::any_of(
        tokens, [&](std::string_view token) { return is_name(token) && steers(token); });
    const bool is_in_helper = std::ranges::any_of(run_.recording.visits, [&](const Visit& visit) {
      return visit.line == line && listing_.mentions(line, "return");
    });
    return sets && (is_heading || is_in_helper) && !calls_own_function(line);
  }

  /// Whether the lines that move the head, or that choose among them, use the name.
  [[nodiscard]] bool steers(std::string_view name) const {
    for (const Observation& run : anatomy_.runs) {
      for (const Sighting& step : anatomy_.path(run)) {
        for (Moment moment = step.moment; moment-- > 0 && step.moment - moment <= 3;) {
          if (listing_.mentions(run.line_at(moment), name) &&
              run.recording.value_of(std::string(name), moment) != nullptr &&
              !(anatomy_.clock && anatomy_.clock->variable.word() == name) &&
              (anatomy_.head.movers.contains(run.line_at(moment)) ||
               listing_.mentions(run.line_at(moment), "[") ||
               listing_.is_test(run.line_at(moment))))
            return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] bool calls_own_function(int line) const {
    const std::vector<Visit>& visits = run_.recording.visits;
    return std::ranges::adjacent_find(visits, [&](const Visit& one, const Visit& next) {
             return one.line == line && next.depth > one.depth;
           }) != visits.end();
  }

  /// Whether any probe's snake turns at all.
  [[nodiscard]] bool turns_later() const {
    return std::ranges::any_of(anatomy_.runs, [&](const Observation& run) {
      return anatomy_.path(run).back().cell.row != 1;
    });
  }

  [[nodiscard]] bool tests_head(int line) const {
    return listing_.is_test(line) && (anatomy_.head.is_on(listing_, line) || mentions_body(line));
  }

  void early_stop() {
    const std::optional<Moment> decision = anatomy_.last_decision(run_);
    add_at(decision);
    if (!decision) return;
    const Span span = {anatomy_.span(run_, std::ssize(path_) - 1).first, *decision};
    // A test may act on a helper's answer, or on a flag that another has set.
    if (!tests_head(run_.line_at(*decision)) || calls_own_function(run_.line_at(*decision - 1)) ||
        run_.recording.visits[*decision - 1].depth > run_.recording.visits[*decision].depth) {
      add_at(last(span, [&](int line) { return listing_.is_test(line); }));
    }
    for (const std::string_view token : listing_.tokens(run_.line_at(*decision))) {
      const Value* value =
          is_name(token) ? run_.recording.value_of(std::string(token), *decision) : nullptr;
      if (value == nullptr || !value->is_container()) continue;
      add(listing_.definition_of(token));
      add_at(last({0, *decision}, [&](int line) {
        return listing_.mentions(line, token) && !listing_.is_test(line);
      }));
    }
  }

  /// The tests that it passed in the fatal second, the likeliest to be meant for this hit first.
  void add_tests_passed(std::int64_t second) {
    const Event hit = run_.right.at(second).event;
    std::set<int> enders;
    for (const Observation& other : anatomy_.runs) {
      const std::optional<Moment> decision = anatomy_.last_decision(other);
      if (decision && other.right.last().event == hit && other.passes())
        enders.insert(other.line_at(*decision));
    }
    const auto weight = [&](Moment moment) {
      const int line = run_.line_at(moment);
      const bool has_size = anatomy_.size && listing_.mentions(line, anatomy_.size->word());
      const bool compares = listing_.mentions(line, "<") || listing_.mentions(line, ">");
      const bool fits = hit == Event::wall
                            ? has_size || (compares && anatomy_.head.is_on(listing_, line))
                            : mentions_body(line);
      return (enders.contains(line) ? 4 : 0) + (fits ? 3 : 0) +
             (anatomy_.head.is_on(listing_, line) ? 1 : 0) +
             (hit == Event::body && !has_size ? 1 : 0) -
             (mentions_any(line, anatomy_.turns.stores) ? 3 : 0);
    };
    std::vector<Moment> tests =
        moments(seconds(second - 1, second), [&](int line) { return listing_.is_test(line); });
    std::ranges::stable_sort(tests, std::greater(), weight);
    for (const Moment test : tests) {
      if (weight(test) >= 2) add_at(test);
    }
  }

  /// The moments at which the lines that took a cell from the body ran, in a span of any run.
  [[nodiscard]] std::vector<Moment> losses(const Observation& run, Span span,
                                           std::optional<Cell> cell = {}) const {
    std::vector<Moment> lost;
    if (!parting_.body) return lost;
    for (const Change& change : run.recording.history(parting_.body->variable)) {
      if (change.moment <= span.first || change.moment > span.end) continue;
      const CellSet after = parting_.body->cells(run, change.moment);
      const auto is_gone = [&](Cell held) {
        return !after.contains(held) && held == cell.value_or(held);
      };
      if (std::ranges::any_of(parting_.body->cells(run, change.moment - 1), is_gone))
        lost.push_back(change.moment);
    }
    return lost;
  }

  void add_losses(Span span, std::optional<Cell> cell = {}) {
    for (const Moment loss : losses(run_, span, cell))
      add_at(visit_to(run_.author_at(loss), {span.first, loss}));
  }

  void missed_hit() {
    const Step& step = run_.right.at(second_);
    const bool is_start =
        step.event == Event::body && step.head == start_cell && step.length == second_;
    if (is_start && parting_.wrong_cell) add_start();
    if (step.event == Event::body && !parting_.wrong_cell) {
      add_losses(seconds(second_ - 1, second_), step.head);
      found_.resize(std::min<std::size_t>(found_.size(), 1));
    }
    const std::size_t known = found_.size();
    add_tests_passed(second_);
    if (is_start && found_.size() > known + 1) found_.resize(known + 1);
    if (is_start) add_start();
    if (step.event == Event::wall && found_.size() == known) add_tests_on_grid();
  }

  void add_tests_on_grid() {
    for (const Moment test :
         moments(seconds(second_ - 1, second_), [&](int line) { return tests_head(line); }))
      add_at(test);
  }

  /// Where the start cell is put into a body, or else where the body is made.
  void add_start() {
    for (const Body& body : find_bodies(anatomy_)) {
      for (const Change& change : run_.recording.history(body.variable)) {
        if (change.moment > anatomy_.span(run_, 0).end ||
            !body.cells(run_, change.moment).contains(start_cell))
          continue;
        if (listing_.mentions(run_.author_at(change.moment), body.variable.word()))
          add(run_.author_at(change.moment));
        break;
      }
    }
    if (found_.empty() && parting_.body)
      add(listing_.definition_of(parting_.body->variable.word()));
  }

  void wrong_body() {
    const Span span = parting_.body && parting_.body->settles_late
                          ? anatomy_.span(run_, second_)
                          : anatomy_.span(run_, second_ - 1);
    std::set<int> freers;
    for (const Observation& run : anatomy_.runs) {
      for (const Moment loss : losses(run, {0, run.end()})) freers.insert(run.author_at(loss));
    }
    const std::optional<Moment> freeing =
        last(span, [&](int line) { return freers.contains(line); });
    const bool eats = run_.right.at(second_).event == Event::eat;
    const auto tests_apple = [&](int line) {
      return listing_.is_test(line) && mentions_any(line, anatomy_.apples.stores);
    };
    const bool is_length = parting_.body && parting_.body->form == Body::Form::length;
    const bool misjudges_apple = is_length || (!freers.empty() && eats == freeing.has_value());
    if (misjudges_apple) {
      add_guard(freeing);
      if (found_.empty()) add_at(last(span, tests_apple));
      add_meal_lines(eats);
    }
    add_at(freeing);
    const auto writes_body = [&](int line) {
      return mentions_body(line) && !listing_.is_test(line);
    };
    if (freeing && !misjudges_apple) add_sources_of(*freeing, span);
    for (const Moment moment : moments(span, writes_body)) {
      if (found_.size() < 2) add_at(moment);
    }
    found_.resize(std::min<std::size_t>(found_.size(), misjudges_apple ? 3 : 2));
    if (run_.trial.answer() < run_.trial.expected) add_at(anatomy_.last_decision(run_));
    add_at(last(span, tests_apple));
    add_tests_passed(run_.trial.expected);
  }

  /// An apple that is not seen was stored wrongly, and one seen twice was not removed.
  void add_meal_lines(bool eats) {
    const Cell head = run_.right.at(second_).head;
    const std::vector<Step> meals = run_.right.meals();
    const auto earlier = std::ranges::find(meals, head, &Step::head);
    if (!eats && earlier != meals.end() && earlier->second < second_) {
      const std::set<int> plain = anatomy_.runs.front().recording.lines_between(
          anatomy_.span(anatomy_.runs.front(), 1).first,
          anatomy_.span(anatomy_.runs.front(), 1).end);
      add_at(first(anatomy_.span(run_, earlier->second), [&](int line) {
        return !plain.contains(line) && !mentions_any(line, anatomy_.turns.stores);
      }));
    } else {
      add(anatomy_.apples.storing_line);
    }
  }

  /// The latest line that set a variable which the line of that moment uses.
  void add_sources_of(Moment moment, Span span) {
    const int user = run_.line_at(moment);
    const Change* latest = nullptr;
    for (const auto& [variable, history] : run_.recording.variables) {
      const bool is_used = listing_.mentions(user, variable.word()) &&
                           variable != anatomy_.head.row && variable != anatomy_.head.column;
      for (const Change& change : history) {
        if (!is_used || change.moment > moment || change.value.kind == Value::Kind::unknown ||
            change.value.items.size() > 4 || run_.author_at(change.moment) == user)
          continue;
        if (listing_.mentions(run_.author_at(change.moment), variable.word()) &&
            (latest == nullptr || change.moment > latest->moment))
          latest = &change;
      }
    }
    if (latest != nullptr)
      add_at(visit_to(run_.author_at(latest->moment),
                      {std::min(span.first, latest->moment - std::min<Moment>(latest->moment, 8)),
                       latest->moment}));
  }

  void wrong_count() {
    const Span ending = anatomy_.span(run_, std::ssize(path_) - 1);
    std::optional<Moment> print =
        last({0, run_.end()}, [&](int line) { return listing_.prints(line); });
    if (!print) print = last(ending, [](int) { return true; });
    if (!anatomy_.clock) return add_at(print);
    const History& clock = run_.recording.history(anatomy_.clock->variable);
    const int ticking_line = anatomy_.clock->ticking_line;
    const Value* final_count = last_known(clock, run_.end());
    const bool clock_is_right =
        final_count != nullptr && final_count->number == run_.trial.expected;
    if (clock_is_right) add_at(print);
    // Any other line that sets the clock, in play or at the end.
    for (const Change& change : clock) {
      const int line = run_.author_at(change.moment);
      if (change.moment > anatomy_.span(run_, 0).end && line != ticking_line &&
          mentions_clock(line) && change.value.kind == Value::Kind::number)
        add_at(visit_to(line, {0, change.moment}));
    }
    add_at(last(ending, [&](int line) {
      return mentions_clock(line) && listing_.mentions(line, "return");
    }));
    if (!clock.empty() && clock.front().value.number != 0)
      add(listing_.definition_of(anatomy_.clock->variable.word()));
    add_at(print);
    add_at(visit_to(ticking_line, {0, run_.end()}));
    add(listing_.definition_of(anatomy_.clock->variable.word()));
  }

  const Parting& parting_;
  const Anatomy& anatomy_;
  const Listing& listing_;
  const Observation& run_;
  const Walk& path_;
  std::int64_t second_;
  Suspects found_;
};

}  // namespace

Suspects suspects_of(const Parting& parting, const Anatomy& anatomy) {
  return Search(parting, anatomy).run();
}

Suspects spinning_lines(const Observation& run, const Listing& listing) {
  // A loop's lines stop being followed within a round of each other, and nothing comes after them.
  Suspects spinning;
  std::vector<std::pair<Moment, int>> stopped;
  for (const auto& [line, moment] : run.recording.passed_over) stopped.emplace_back(moment, line);
  std::ranges::sort(stopped, std::greater());
  if (stopped.empty() || stopped.front().first != run.end()) return spinning;
  for (const bool is_test : {true, false}) {
    for (Moment moment = run.end() - std::min<Moment>(run.end(), 2 * stopped.size());
         moment < run.end(); ++moment) {
      const int line = run.line_at(moment);
      if (run.recording.passed_over.contains(line) && listing.has_substance(line) &&
          listing.is_test(line) == is_test)
        spinning.push_back({line, moment});
    }
  }
  return spinning;
}

Suspects last_test(const Observation& run, const Listing& listing) {
  for (Moment moment = run.end(); moment-- > 0;) {
    if (listing.is_test(run.line_at(moment))) return {{run.line_at(moment), moment}};
  }
  return {};
}

}  // namespace snake::watching

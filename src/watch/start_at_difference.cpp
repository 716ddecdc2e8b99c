// Where the walk starts, for each kind of difference.
#include "text/writer.hpp"
#include "watch/line_walk.hpp"

namespace snake::watching {
namespace {

using enum Statement::Kind;

class Start {
 public:
  Start(const Difference& difference, const Roles& roles, LineWalk& walk)
      : difference_(difference),
        roles_(roles),
        walk_(walk),
        graph_(walk.graph),
        run_(graph_.run),
        path_(roles.path(run_)),
        second_(difference.watched.second) {}

  void at_move() {
    const Period before = during(second_ - 1);
    const bool moves = second_ < std::ssize(path_);
    if (!moves) {
      for (const int line : roles_.head.movers)
        walk_.show_blocker(*graph_.listing.at(line), before);
      return start_at_hang(walk_);
    }
    const MaybeMoment move = graph_.author(path_[second_].moment);
    if (second_ == 0) return walk_.show(move, say("line.starts"));
    const Cell from = path_[second_ - 1].cell;
    const bool steps = steps_between(from, path_[second_].cell) == 1;
    const bool goes_straight_on =
        second_ > 1 && path_[second_].cell == moved(from, run_.right.at(second_ - 2).heading);
    if (!steps || goes_straight_on) walk_.missed_change = before;
    if (!steps) walk_.trusted_names.clear();
    if (roles_.clock) walk_.trusted_names.erase(roles_.clock->variable.word());
    if (steps) walk_.routine_lines = roles_.straight_lines;
    if (!steps)
      walk_.show(graph_.last({before.first, before.end}, [&](const Statement& ran) {
        return roles_.head.movers.contains(ran.line);
      }));
    walk_.pass(move);
    if (!difference_.is_transposed) return;
    walk_.show_source(move);
    walk_.show_line(roles_.apples.line, say("line.stores_apples"));
  }

  void at_early_stop() {
    const std::vector<Moment> ends = roles_.loops_run_out(run_);
    const std::int64_t played = std::ssize(path_) - 1;
    if (ends.empty()) {
      if (difference_.is_unsure || roles_.steady_lines.empty() || !roles_.last_decision(run_))
        return start_at_print(walk_);
      walk_.show(roles_.last_decision(run_));
      if (!difference_.body || !difference_.wrong_cell) return;
      at_cell(*difference_.body, *difference_.wrong_cell, run_.end() - 1);
      const std::string word = difference_.body->variable.word();
      walk_.show_line(graph_.listing.definition_of(word), say("line.made", word));
    } else if (played == run_.game.turns().back().second) {
      walk_.show_line(loops().back()->line, say("line.out_of_turns", played));
      walk_.show_line(run_.line_at(ends.front()), say("line.loop_stops", played));
    } else {
      // A limit of the program's own was reached, so its source comes before the loop.
      walk_.show_source(ends.front());
      walk_.show(ends.front(), say("line.loop_stops", played));
    }
  }

  /// Returns whether the program knows of the hit.
  bool at_missed_hit() {
    const Step& fatal = run_.right.last();
    const Period period = during(fatal.second - (difference_.aims ? 0 : 1));
    const std::vector<Moment> tests = tests_for(fatal.event, period);
    if (const MaybeMoment leaving = short_break(period)) {
      walk_.show_line(run_.line_at(*leaving),
                      say("line.short_break", graph_.statement(*leaving)->enclosing(loop)->line));
      walk_.show(graph_.guard(*leaving), say("line.true_in_vain"));
      return true;
    }
    const bool is_on_start = fatal.head == start_cell && fatal.length == fatal.second;
    const Moment tested = is_on_start     ? during(0).end - 1
                          : tests.empty() ? period.first
                                          : tests.front();
    const auto holds_cell = [&](const Body& body) {
      return body.form == Body::Form::length || body.cells(run_, tested).contains(fatal.head);
    };
    for (const Body& body : difference_.bodies) {
      if (fatal.event == Event::body && !holds_cell(body)) at_cell(body, fatal.head, tested);
    }
    if (!tests.empty()) walk_.show(tests.front());
    const bool all_hold_it = std::ranges::all_of(difference_.bodies, holds_cell);
    if (is_on_start && !all_hold_it) at_start();
    if (tests.size() > 1) walk_.show(tests[1]);
    return is_on_start && !difference_.bodies.empty() && all_hold_it;
  }

  void at_body(const Body& body) {
    const Period period = during(second_ - (body.settles_late ? 0 : 1));
    const std::vector<Step> meals = run_.right.meals();
    const auto meal = std::ranges::find(meals, run_.right.at(second_).head, &Step::head);
    // An apple that feeds twice was not removed when it was eaten.
    if (meal != meals.end() && meal->second < second_ &&
        body.length(run_, body.settled(roles_, run_, second_)) > run_.right.at(second_).length) {
      const Period eating = during(meal->second - (body.settles_late ? 0 : 1));
      const MaybeMoment apple_test = graph_.last(eating, [&](const Statement& ran) {
        return ran.kind == branch && roles_.mentions_apples(ran.line) &&
               graph_.outcome(graph_.last_visit(eating, ran.line).value_or(0)) != false;
      });
      if (apple_test)
        walk_.show_line(run_.line_at(*apple_test),
                        say("line.eaten", name_of(meal->head), meal->second));
    }
    const bool lacks =
        difference_.wrong_cell && right_body(run_.right, second_).contains(*difference_.wrong_cell);
    if (lacks && body.cells(run_, period.first).contains(*difference_.wrong_cell)) {
      const MaybeMoment loss = at_cell(body, *difference_.wrong_cell, period.end - 1);
      if (loss && run_.right.at(second_).event == Event::eat) at_missed_apple(graph_.guard(*loss));
      if (loss) return;
    }
    const auto is_blocked = [&](int line) {
      return graph_.listing.at(line) != nullptr &&
             walk_.show_blocker(*graph_.listing.at(line), period);
    };
    const std::set<int> freers = lines_that_free(body);
    const auto ran = [&](int line) { return graph_.last_visit(period, line).has_value(); };
    if (!lacks && std::ranges::none_of(freers, ran) && std::ranges::any_of(freers, is_blocked))
      return;
    walk_.routine_lines.clear();
    walk_.show_blockers_of(body.variable.word(), period);
    for (const Body& other : difference_.bodies)
      walk_.show_blockers_of(other.variable.word(), period);
    if (std::ranges::none_of(freers, ran)) walk_.show(graph_.last(period, &Statement::is_test));
  }

  void at_count() {
    const MaybeMoment print =
        graph_.last({during(second_ - 1).first, run_.end()},
                    [&](const Statement& ran) { return graph_.listing.prints(ran.line); });
    walk_.trusted_names.clear();
    walk_.routine_lines.clear();
    walk_.show(print);
    walk_.show(graph_.last(during(std::ssize(path_) - 1), [](const Statement& ran) {
      return ran.head.front() == "return" && ran.head.size() > 1;
    }));
    if (!print) walk_.show(roles_.last_decision(run_));
    const std::vector<const Statement*> first = graph_.loops_round(graph_.author(during(0).end));
    if (!first.empty() && !loops().empty() && first.back() != loops().back())
      walk_.show_line(loops().back()->line, say("line.last_loop"));
  }

 private:
  [[nodiscard]] Period during(std::int64_t second) const { return roles_.period(run_, second); }

  [[nodiscard]] std::vector<const Statement*> loops() const {
    return graph_.loops_round(graph_.author(path_.back().moment));
  }

  /// The lines that are seen to take a cell from the body, in any run.
  [[nodiscard]] std::set<int> lines_that_free(const Body& body) const {
    std::set<int> lines;
    for (const Observation& run : roles_.runs) {
      for (const Change& change : run.recording.history(body.variable)) {
        if (change.moment > 0 &&
            body.length(run, change.moment) < body.length(run, change.moment - 1))
          lines.insert(run.author_at(change.moment));
      }
    }
    return lines;
  }

  /// The test that did not find an apple, and the lines that filled what it looked in.
  void at_missed_apple(MaybeMoment test) {
    walk_.show(test);
    for (const std::string_view word : graph_.listing.tokens(test ? run_.line_at(*test) : 0)) {
      const auto fills = [&](const Statement& ran) {
        return ran.enclosing(loop) != nullptr && graph_.listing.writes(ran.line, word);
      };
      const MaybeMoment filling =
          is_name(word) ? graph_.last({0, start_of_play()}, fills) : std::nullopt;
      if (filling) walk_.show_line(run_.line_at(*filling), say("line.fills", word));
    }
  }

  /// The first visit inside the loop that makes the first move.
  [[nodiscard]] Moment start_of_play() const {
    const std::vector<const Statement*> first = graph_.loops_round(graph_.author(during(0).end));
    Moment moment = 0;
    while (moment < during(0).end && (first.empty() || graph_.statement(moment) == nullptr ||
                                      !graph_.statement(moment)->is_inside(*first.back())))
      ++moment;
    return moment;
  }

  /// Where the start cell is put into a body, or else where the game begins.
  void at_start() {
    const Moment start = during(0).end - 1;
    for (const Body& body : difference_.bodies) {
      if (body.cells(run_, start).contains(start_cell)) at_cell(body, start_cell, start);
    }
    if (!loops().empty()) walk_.show_line(loops().back()->line, say("line.game_starts"));
  }

  /// A `break` that runs only when the snake hits something, and leaves a loop inside the game's.
  [[nodiscard]] MaybeMoment short_break(Period period) const {
    return graph_.last(period, [&](const Statement& ran) {
      const Statement* left = ran.enclosing(loop);
      return ran.head.front() == "break" && ran.head.size() <= 2 && left != nullptr &&
             left->enclosing(loop) != nullptr && ran.outer->head.front() == "if" &&
             roles_.head.is_on(graph_.listing, ran.outer->line) && ran.outer->inner.size() == 1;
    });
  }

  /// The tests that the head passed, with the likeliest to be meant for that hit first.
  [[nodiscard]] std::vector<Moment> tests_for(Event hit, Period period) const {
    const Listing& listing = graph_.listing;
    const auto signs = [&](Moment test) {
      const int line = run_.line_at(test);
      const auto ends_there = [&](const Observation& other) {
        const MaybeMoment decision = other.passes() && other.right.last().event == hit
                                         ? roles_.last_decision(other)
                                         : std::nullopt;
        return decision && other.line_at(*decision) == line;
      };
      const auto is_read = [&](const Body& body) {
        return listing.mentions(line, body.variable.word());
      };
      const auto jumps = [](const Statement* part) { return part->kind == jump; };
      const bool compares = std::ranges::any_of(
          Strings{"<", ">", "<=", ">="}, [&](auto mark) { return listing.mentions(line, mark); });
      return std::ranges::count(
          std::array{
              std::ranges::any_of(roles_.runs, ends_there), roles_.head.is_on(listing, line),
              hit == Event::wall ? compares : std::ranges::any_of(difference_.bodies, is_read),
              std::ranges::any_of(listing.at(line)->inner, jumps)},
          true);
    };
    std::vector<Moment> tests;
    for (const int line : run_.recording.lines_between(period.first, period.end)) {
      const MaybeMoment visit =
          listing.is_test(line) ? graph_.last_visit(period, line) : std::nullopt;
      if (visit && signs(*visit) > 0) tests.push_back(*visit);
    }
    std::ranges::stable_sort(tests, std::greater(), signs);
    return tests;
  }

  /// The line that last put the cell into the body or took it out, or else the one that made the
  /// body.
  MaybeMoment at_cell(const Body& body, Cell cell, Moment moment) {
    const bool is_held = body.cells(run_, moment).contains(cell);
    const std::string word = body.variable.word();
    MaybeMoment author;
    for (const Change& change : run_.recording.history(body.variable)) {
      if (change.moment == 0 || change.moment > moment ||
          body.cells(run_, change.moment - 1).contains(cell) == is_held)
        continue;
      author = graph_.author(change.moment);
    }
    if (author && graph_.listing.writes(run_.line_at(*author), word)) {
      walk_.show_line(run_.line_at(*author),
                      say(is_held ? Key("line.cell_put") : Key("line.cell_taken"), name_of(cell),
                          body.variable.shown()));
      walk_.pass(author);
    } else if (!author && !is_held && cell == start_cell) {
      walk_.show_line(graph_.listing.definition_of(word),
                      say("line.start_missing", body.variable.shown()));
    }
    return author;
  }

  const Difference& difference_;
  const Roles& roles_;
  LineWalk& walk_;
  const Dependences& graph_;
  const Observation& run_;
  const Walk& path_;
  std::int64_t second_;
};

}  // namespace

bool start_at(const Difference& difference, const Roles& roles, LineWalk& walk) {
  using enum Watched::Kind;
  walk.trusted_names = {roles.head.row.word(), roles.head.column.word(),
                        roles.head.row.parent().word()};
  if (roles.clock) walk.trusted_names.insert(roles.clock->variable.word());
  if (roles.size) walk.trusted_names.insert(roles.size->word());
  walk.routine_lines = roles.steady_lines;
  std::erase_if(walk.routine_lines, [&](int line) { return roles.listing.is_test(line); });
  // A head that moves right bears out all that its moves read.
  for (const int line : roles.head.movers) {
    const Tokens& words = roles.listing.tokens(line);
    const bool is_plain = std::ranges::none_of(
        difference.bodies, [&](const Body& body) { return holds(words, body.variable.word()); });
    if (difference.watched.kind != moves_elsewhere && is_plain)
      for (const std::string_view word : words) walk.trusted_names.emplace(word);
  }
  Start start(difference, roles, walk);
  const Watched::Kind kind = difference.watched.kind;
  if (kind == moves_elsewhere) start.at_move();
  if (kind == stops_early) start.at_early_stop();
  if (kind == wrong_body && difference.body) start.at_body(*difference.body);
  if (kind == prints_wrong) start.at_count();
  return kind == plays_on && start.at_missed_hit();
}

}  // namespace snake::watching

// Where the walk starts, for each kind of difference.
#include "text/writer.hpp"
#include "watch/line_walk.hpp"

namespace snake::watching {
namespace {

using enum Statement::Kind;

/// Of the winding probe: two seconds with no turn, one without an apple and one with.
constexpr std::int64_t hungry_second = 2;
constexpr std::int64_t meal_second = 3;

struct Start {
  const Difference& difference;
  const Roles& roles;
  LineWalk& walk;
  const Dependences& graph = walk.graph;
  const Listing& listing = graph.listing;
  const Observation& run = graph.run;
  const Walk& path = roles.path(run);
  std::int64_t second = difference.watched.second;
  std::int64_t last_move = std::ssize(path) - 1;

  [[nodiscard]] Period during(std::int64_t when) const { return roles.period(run, when); }

  /// When the cell of that second is tested: after it is aimed at, or before it is entered.
  [[nodiscard]] Period tests_of(std::int64_t when) const {
    return during(when - (difference.aims ? 0 : 1));
  }

  /// The line of the outermost loop round the move of that second, or 0.
  [[nodiscard]] int loop_of(std::int64_t when) const {
    const std::vector<const Statement*> loops = graph.loops_round(graph.author(during(when).first));
    return loops.empty() ? 0 : loops.back()->line;
  }

  /// The last line that filled the container before the game.
  void at_filling(std::string_view word) const {
    const Period before = {0, graph.last_visit(during(0), loop_of(1)).value_or(during(0).end)};
    const MaybeMoment filling = graph.last(before, [&](const Statement& ran) {
      return ran.enclosing(loop) != nullptr && listing.writes(ran.line, word) &&
             !roles.steady_lines.contains(ran.line);
    });
    if (filling) walk.show_line(run.line_at(*filling), say("line.fills", word));
  }

  /// The line that last put the cell into the body or took it out.
  [[nodiscard]] MaybeMoment at_cell(const Body& body, Cell cell, Moment moment) const {
    const bool is_held = body.cells(run, moment).contains(cell);
    MaybeMoment author;
    for (const Change& change : run.recording.history(body.variable)) {
      if (0 < change.moment && change.moment <= moment &&
          body.cells(run, change.moment - 1).contains(cell) != is_held)
        author = graph.author(change.moment);
    }
    if (!author || !listing.writes(run.line_at(*author), body.variable.word())) return std::nullopt;
    const Key reason = is_held ? Key("line.cell_put") : Key("line.cell_taken");
    walk.show_line(run.line_at(*author), say(reason, name_of(cell), body.variable.shown()));
    return author;
  }

  void at_move() const {
    const Period before = during(second - 1);
    if (second > last_move) {
      for (const int line : roles.head.movers) walk.show_blocker(*listing.at(line), before);
      return;
    }
    const MaybeMoment move = graph.author(path[second].moment);
    if (second == 0) return walk.show(move, say("line.starts"));
    const Cell from = path[second - 1].cell;
    if (steps_between(from, path[second].cell) != 1) {
      walk.trusted_names.clear();
      walk.missed_change = before;
      walk.show(graph.last(
          before, [&](const Statement& ran) { return roles.head.movers.contains(ran.line); }));
    } else if (second > 1 && path[second].cell == moved(from, run.right.at(second - 2).heading)) {
      walk.missed_change = before;
    }
    // The moves, and the tests that choose among them, only pass the heading on.
    for (const int line : roles.head.movers) {
      for (const Statement* part = listing.at(line);
           part == listing.at(line) || part->kind == branch; part = part->outer)
        walk.routine_lines.insert(part->line);
    }
    walk.pass(move);
    if (!difference.is_transposed) return;
    walk.show_source(move);
    for (const Variable& store : apple_stores(roles)) at_filling(store.word());
  }

  void at_early_stop() const {
    const std::vector<Moment> ends = roles.loops_run_out(run);
    const MaybeMoment decision = roles.last_decision(run);
    if (!ends.empty() && last_move == run.game.turns().back().second) {
      walk.show_line(loop_of(last_move), say("line.out_of_turns", last_move));
      walk.show_line(run.line_at(ends.front()), say("line.loop_stops", last_move));
    } else if (!ends.empty()) {
      // A limit of the program's own was reached, so its source comes before the loop.
      walk.show_source(ends.front());
      walk.show(ends.front(), say("line.loop_stops", last_move));
    } else if (difference.is_unsure || roles.steady_lines.empty() || !decision) {
      start_at_print(walk);
    } else {
      walk.show(decision);
      if (!difference.body || !difference.wrong_cell) return;
      walk.pass(at_cell(*difference.body, *difference.wrong_cell, run.end() - 1));
      const std::string word = difference.body->variable.word();
      walk.show_line(listing.definition_of(word), say("line.made", word));
    }
  }

  /// The test that the head passed, and that is likeliest to be meant for that hit.
  [[nodiscard]] MaybeMoment test_for(Event hit, Period period) const {
    const auto signs = [&](int line) {
      const auto ends_there = [&](const Observation& other) {
        const MaybeMoment decision = roles.last_decision(other);
        return other.passes() && other.right.last().event == hit && decision &&
               other.line_at(*decision) == line;
      };
      const auto is_read = [&](const Body& body) {
        return listing.mentions(line, body.variable.word());
      };
      const auto jumps = [](const Statement* part) { return part->kind == jump; };
      const Strings marks = hit == Event::wall ? Strings{"<", ">"} : Strings{"]["};
      const bool fits = hit == Event::wall || difference.bodies.empty()
                            ? has_any(text_of(listing.tokens(line)), marks)
                            : std::ranges::any_of(difference.bodies, is_read);
      const std::array all = {fits, std::ranges::any_of(roles.runs, ends_there),
                              roles.head.is_on(listing, line),
                              std::ranges::any_of(listing.at(line)->inner, jumps)};
      return std::ranges::count(all, true);
    };
    std::set<int> tests = run.recording.lines_between(period.first, period.end);
    std::erase_if(tests, [&](int line) { return !listing.is_test(line) || signs(line) == 0; });
    return graph.last_visit(period, tests.empty() ? 0 : std::ranges::max(tests, {}, signs));
  }

  /// Returns whether the program knows of the hit.
  [[nodiscard]] bool at_missed_hit() const {
    const Step& fatal = run.right.last();
    const Period period = tests_of(fatal.second);
    const MaybeMoment leaving = graph.last(period, [&](const Statement& ran) {
      const Statement* left =
          ran.head.front() == "break" && ran.head.size() <= 2 ? loop_left_by(ran) : nullptr;
      return left != nullptr && left->enclosing(loop) != nullptr && ran.outer->kind == branch &&
             ran.outer->inner.size() == 1 && roles.head.is_on(listing, ran.outer->line);
    });
    if (leaving) {
      walk.show_line(run.line_at(*leaving),
                     say("line.short_break", loop_left_by(*graph.statement(*leaving))->line));
      walk.show(graph.guard(*leaving), say("line.true_in_vain"));
      return true;
    }
    MaybeMoment test = test_for(fatal.event, period);
    // A test above the move, which adds the step itself, looks at the next cell.
    const int line = test ? run.line_at(*test) : 0;
    if (listing.mentions(line, "+") && loop_of(1) < line && line < *roles.head.movers.begin())
      test = graph.last_visit(during(fatal.second - 1), line);
    const bool is_on_start = fatal.head == start_cell && fatal.length == fatal.second;
    const Moment moment = is_on_start ? during(0).end - 1 : test.value_or(period.first);
    bool is_held_by_all = true;
    for (const Body& body : difference.bodies) {
      if (fatal.event != Event::body || body.form == Body::Form::length ||
          body.cells(run, moment).contains(fatal.head))
        continue;
      is_held_by_all = false;
      walk.pass(at_cell(body, fatal.head, moment));
      if (is_on_start)
        walk.show_line(listing.definition_of(body.variable.word()),
                       say("line.start_missing", body.variable.shown()));
    }
    if (is_on_start && !is_held_by_all) {
      for (const Body& body : difference.bodies) walk.pass(at_cell(body, start_cell, moment));
      walk.show_line(loop_of(1), say("line.game_starts"));
    }
    walk.show(test);
    return is_on_start && is_held_by_all && !difference.bodies.empty();
  }

  /// An apple that feeds twice was not removed when it was eaten.
  void at_first_meal(const Step& meal) const {
    const Period eating = tests_of(meal.second);
    for (const Variable& store : apple_stores(roles)) {
      const MaybeMoment test = graph.last(eating, [&](const Statement& ran) {
        return ran.kind == branch && holds(ran.head, store.word()) &&
               graph.outcome(graph.last_visit(eating, ran.line).value_or(0)) != false;
      });
      if (!test) continue;
      walk.show_line(run.line_at(*test), say("line.eaten", name_of(meal.head), meal.second));
      if (graph.outcome(*test) == true)
        walk.show_line(graph.statement(*test)->inner.front()->line, say("line.eats"));
    }
  }

  /// The lines that shrink it in the probe either ran amiss, or were kept from running.
  void at_shrinking(const Body& body, Period period, bool is_long) const {
    const Observation& probe = roles.runs.winding_probe();
    const auto lines_in = [&](std::int64_t when) {
      const auto [first, end] = roles.period(probe, body.updated_after(when));
      return probe.recording.lines_between(first, end);
    };
    bool shrinks = false;
    for (const Change& change : probe.recording.history(body.variable)) {
      const Statement* author = listing.at(probe.author_at(change.moment));
      if (author == nullptr ||
          body.length(probe, change.moment) >= body.length(probe, change.moment - 1))
        continue;
      if (is_long && graph.last_visit(period, author->outer->line) &&
          walk.show_blocker(*author, period))
        return;
      shrinks = shrinks || graph.last_visit(period, author->line);
    }
    for (const int line : is_long && !shrinks ? lines_in(hungry_second) : std::set<int>()) {
      if (lines_in(meal_second).contains(line) || listing.is_test(line)) continue;
      walk.show(graph.last_visit(period, line), say("line.hungry"));
    }
    walk.show_blockers_of(body.variable.word(), period);
    for (const Body& other : difference.bodies)
      walk.show_blockers_of(other.variable.word(), period);
    if (!shrinks) walk.show(graph.last(period, &Statement::is_test));
  }

  void at_body(const Body& body) const {
    const Period period = during(body.updated_after(second));
    const Step& step = run.right.at(second);
    walk.routine_lines.clear();
    const bool is_long = body.length(run, body.settled(roles, run, second)) > step.length;
    for (const Step& meal : run.right.meals()) {
      if (is_long && meal.head == step.head && meal.second < second) at_first_meal(meal);
    }
    const Cell cell = difference.wrong_cell.value_or(step.head);
    const bool is_lost = body.cells(run, period.first).contains(cell) &&
                         !body.cells(run, period.end - 1).contains(cell);
    if (const MaybeMoment loss = is_lost ? at_cell(body, cell, period.end - 1) : std::nullopt) {
      // If there was an apple, this is the test that missed it.
      const MaybeMoment test = listing.is_test(run.line_at(*loss)) ? loss : graph.guard(*loss);
      if (test && graph.statement(*test)->kind == branch && step.event == Event::eat) {
        walk.show(test, say("line.lets_run", run.line_at(*loss)));
        for (const Read& read : reads_at(*test, run.recording, listing))
          at_filling(read.place.word());
      }
      return walk.pass(loss);
    }
    at_shrinking(body, period, is_long);
  }

  void at_count() const {
    const Period ending = {during(last_move - 1).first, run.end()};
    const MaybeMoment print =
        graph.last(ending, [&](const Statement& ran) { return listing.prints(ran.line); });
    walk.trusted_names.clear();
    walk.routine_lines.clear();
    MaybeMoment call = graph.author(path.back().moment);
    while (call && graph.guard(*call)) call = graph.guard(*call);
    if (call && !print && run.printed_nothing)
      walk.show_line(run.line_at(*call), say("line.no_print"));
    walk.show(print);
    walk.show(graph.last(ending, [](const Statement& ran) { return holds(ran.head, "return"); }));
    if (!print) walk.show(roles.last_decision(run));
    if (loop_of(1) != loop_of(last_move)) walk.show_line(loop_of(last_move), say("line.last_loop"));
  }
};

}  // namespace

bool start_at(const Difference& difference, const Roles& roles, LineWalk& walk) {
  using enum Watched::Kind;
  const Watched::Kind kind = difference.watched.kind;
  const Head& head = roles.head;
  walk.trusted_names = {head.row.word(), head.column.word(), head.row.parent().word()};
  if (roles.clock && kind != moves_elsewhere) walk.trusted_names.insert(roles.clock->word());
  walk.routine_lines = roles.steady_lines;
  std::erase_if(walk.routine_lines, [&](int line) { return roles.listing.is_test(line); });
  const Start start = {difference, roles, walk};
  if (kind == moves_elsewhere) start.at_move();
  if (kind == stops_early) start.at_early_stop();
  if (kind == wrong_body && difference.body) start.at_body(*difference.body);
  if (kind == prints_wrong) start.at_count();
  return kind == plays_on && start.at_missed_hit();
}

}  // namespace snake::watching

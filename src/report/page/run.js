// Steps through the recorded run of the user's program: its lines, and its variables.
/* global element, filled, keepInSight, pick */
/* exported RunView */
"use strict";

/**
 * @typedef {null | string | string[] | string[][]} Shown Out of sight, text, a list or a grid.
 *
 * @typedef {object} RecordedRun As src/report/run_data.cpp makes it.
 * @property {string[]} source
 * @property {[line: number, scope: number][]} visits One a moment. Line 0 is a function's return.
 * @property {number[]} seconds The moment at which each begins.
 * @property {number} opening
 * @property {[line: number, from: number][]} passed_over
 * @property {number} most_items
 * @property {{name: string, scope: number, changes: [number, any][]}[]} variables
 *   Scope 0 is global. In a change, 0 stands for an item or a row that stays as it was.
 */

/** What ends a container that was cut short. */
const CUT = "…";
/** A grid's cells that hold these are drawn faint, so that the snake stands out. */
const BLANK = /^(0|false|'[.0 ]?'|…)$/i;

/** @param {[number, any][]} changes @returns {[moment: number, value: Shown][]} */
function wholeValues(changes) {
  /** @type {any} */
  let last = null;
  return changes.map(([moment, value]) => {
    last = Array.isArray(value) ? value.map((item, i) => (item === 0 ? last[i] : item)) : value;
    return [moment, last];
  });
}

/** @param {string[][]} rows @param {Shown} before */
function drawGrid(rows, before) {
  /** @param {string | string[]} item @param {number} index */
  const heading = (item, index) => element("th", "", `${item}` === CUT ? "" : `${index}`);
  const drawn = rows.map((row, i) => {
    const cells = row.map((cell, j) => {
      const content = cell === before?.[i]?.[j] ? cell : element("mark", "", cell);
      return element("td", BLANK.test(cell) ? "" : "set", content);
    });
    return element("tr", "", heading(row, i), ...cells);
  });
  const columns = element("tr", "", element("td", ""), ...rows[0].map(heading));
  return element("table", "", columns, ...drawn);
}

/** @param {string[]} items @param {Shown} before */
function drawList(items, before) {
  const old = Array.isArray(before) ? before.map(String) : [];
  // A push or a pop shifts the other items, which has not changed them.
  const shifts = old.length !== items.length;
  const chips = items.map((item, i) =>
    element((shifts ? old.includes(item) : old[i] === item) ? "span" : "mark", "", item),
  );
  const gone = old.filter((item) => shifts && !items.includes(item));
  const place = gone[0] === old[0] ? 0 : chips.length;
  chips.splice(place, 0, ...gone.map((item) => element("del", "", item)));
  return element("span", "chips", ...chips);
}

/** @param {string} name @param {NonNullable<Shown>} value @param {Shown} before */
function drawVariable(name, value, before) {
  const label = element("code", "variable", name);
  if (typeof value === "string") {
    return element("div", "single", label, value === before ? value : element("mark", "", value));
  }
  const content = Array.isArray(value[0])
    ? drawGrid(/** @type {string[][]} */ (value), before)
    : drawList(/** @type {string[]} */ (value), before);
  return element("div", Array.isArray(value[0]) ? "rows" : "items", label, content);
}

class RunView {
  /** The index of the visit that is shown. */
  moment = 0;
  #root;
  #run;
  #words;
  #variables;
  #lines;

  /** @param {HTMLElement} root @param {RecordedRun} run @param {PageData} data */
  constructor(root, run, { lines, words }) {
    this.#root = root;
    this.#run = run;
    this.#words = words;
    this.#variables = run.variables.map((it) => ({ ...it, values: wholeValues(it.changes) }));
    this.#lines = run.source.map((text) => element("li", "", text));
    this.#lines.forEach((line, i) => (line.dataset.line = `${i + 1}`));
    for (const { number } of lines) this.#lines[number - 1]?.classList.add("pointed");
    pick(".source", Element, root).append(...this.#lines);
    root.hidden = false;
  }

  /** Without a snake to follow, the run has no seconds. */
  get hasSeconds() {
    return this.#run.seconds.length > 1;
  }

  get second() {
    return this.#run.seconds.findLastIndex((start) => start <= this.moment);
  }

  /** Goes to its start, and marks what the second before it changed. @param {number} second */
  showSecond(second) {
    const { seconds, visits } = this.#run;
    if (this.hasSeconds) this.show(seconds[second] ?? visits.length - 1, seconds[second - 1]);
  }

  /** A line may be visited several times in a row, with nothing to see. @param {1 | -1} by */
  step(by) {
    const { visits } = this.#run;
    /** @param {number} moment */
    const repeats = (moment) =>
      visits[moment][0] === visits[moment - 1]?.[0] &&
      !this.#variables.some(({ values }) => values.some(([changed]) => changed === moment));
    let moment = this.moment + by;
    while (visits[moment + by] && visits[moment] && repeats(moment)) moment += by;
    if (visits[moment]) this.show(moment);
  }

  /** Goes on to the line's next visit, or else back to its first. @param {number} wanted */
  showLine(wanted) {
    const moments = this.#run.visits.flatMap(([line], moment) => (line === wanted ? moment : []));
    this.show(moments.find((moment) => moment > this.moment) ?? moments[0] ?? this.moment);
  }

  /** @param {number} moment @param {number} since What has changed since then is marked. */
  show(moment, since = moment - 1) {
    this.moment = moment;
    const { visits, seconds, passed_over: passedOver, most_items: mostItems } = this.#run;
    const { second, hasSeconds } = this;
    const words = this.#words;
    const [current] = visits[moment];
    const ran = new Set(visits.slice(seconds[second], seconds[second + 1]).map(([line]) => line));
    const lost = passedOver.filter(([, from]) => from <= moment + 1).map(([line]) => line);
    this.#lines.forEach((line, i) => {
      line.classList.toggle("ran", ran.has(i + 1));
      line.classList.toggle("lost", lost.includes(i + 1));
      line.ariaCurrent = i + 1 === current ? "step" : null;
    });
    keepInSight(pick(".source", Element, this.#root), this.#lines[current - 1]);

    const box = pick(".variables", Element, this.#root);
    box.replaceChildren(...this.#drawVariables(since));
    keepInSight(box, box.querySelector("td mark") ?? box.querySelector("mark, del"));

    /** @param {string} selector @param {...(string | false)} texts */
    const write = (selector, ...texts) =>
      (pick(selector, Element, this.#root).textContent = texts.filter(Boolean).join(" "));
    const isLast = moment === visits.length - 1;
    const place = current > 0 ? filled(words.at_line, current) : !isLast && words.returning;
    write(".place", place, isLast && words.run_ends);
    write(".key .ran", hasSeconds ? filled(words.ran_in, second) : words.ran);
    write(
      ".gaps",
      !hasSeconds && words.not_followed,
      lost.length > 0 && filled(words.passed_over, lost.join(", ")),
      `${box.textContent}`.includes(CUT) && filled(words.cut, mostItems),
    );
  }

  /** Those in sight: the function's own, and the globals that they do not hide.
   * @param {number} since */
  #drawVariables(since) {
    const [, scope] = this.#run.visits[this.moment];
    const inSight = new Map();
    for (const { name, values, scope: owner } of this.#variables) {
      if (owner !== scope && (owner !== 0 || inSight.has(name))) continue;
      const [now, before] = [this.moment, since].map(
        (moment) => values.findLast(([changed]) => changed <= moment)?.[1] ?? null,
      );
      if (now !== null) inSight.set(name, drawVariable(name, now, before));
    }
    return inSight.values();
  }
}

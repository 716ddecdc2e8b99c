// Steps through the recorded run of the user's program: its lines, and its variables.

/**
 * @typedef {null | string | string[] | string[][]} Shown Out of sight, text, a list or a grid.
 *
 * @typedef {object} RecordedRun As src/report/run_data.cpp makes it.
 * @property {string[]} source
 * @property {[line: number, scope: number][]} visits One a moment. Line 0 is a function's return.
 * @property {number[]} seconds The moment at which each begins.
 * @property {number} opening
 * @property {[line: number, from: number][]} passed_over
 * @property {{name: string, scope: number, changes: [moment: number, value: Shown][]}[]} variables
 *   Scope 0 is global. In a change, null stands for an item or a row that stays as it was.
 */

/** What ends a container that was cut short. */
const CUT = "…";
/** A grid's cells that hold these are drawn faint, so that the snake stands out. */
const BLANK = /^(0|false|'[.0 ]?'|…)$/i;

/** @param {[number, Shown][]} changes @param {number} moment @returns {Shown} */
function valueAt(changes, moment) {
  /** @type {(old: any, change: [number, any]) => Shown} */
  const apply = (old, [, next]) => (Array.isArray(next) ? next.map((it, i) => it ?? old[i]) : next);
  return changes.filter(([changed]) => changed <= moment).reduce(apply, null);
}

/** Marks what is new. @param {string} text @param {boolean} isOld */
const marked = (text, isOld) => element(isOld ? "span" : "mark", "", text);

/** @param {string[][]} rows @param {Shown} before */
function drawGrid(rows, before) {
  /** @param {string | string[]} item @param {number} index */
  const heading = (item, index) => element("th", "", `${item}` === CUT ? "" : `${index}`);
  const drawn = rows.map((row, i) => {
    const cells = row.map((cell, j) =>
      element("td", BLANK.test(cell) ? "" : "set", marked(cell, cell === before?.[i]?.[j])),
    );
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
  const chips = items.map((it, i) => marked(it, shifts ? old.includes(it) : old[i] === it));
  const gone = old.filter((item) => shifts && !items.includes(item));
  chips.splice(old.indexOf(gone[0]), 0, ...gone.map((item) => element("del", "", item)));
  return element("span", "chips", ...chips);
}

/** @param {string} name @param {any} value As Shown. @param {Shown} before */
function drawVariable(name, value, before) {
  const label = element("b", "", name);
  if (typeof value === "string") return element("div", "", label, marked(value, value === before));
  if (Array.isArray(value[0])) return element("div", "rows", label, drawGrid(value, before));
  return element("div", "items", label, drawList(value, before));
}

class RunView {
  /** The index of the visit that is shown. */
  moment = 0;

  /** @param {HTMLElement} root @param {RecordedRun} run @param {PageData} data */
  constructor(root, run, { lines, words }) {
    this.part = (/** @type {string} */ selector) => pick(selector, Element, root);
    this.run = run;
    run.variables.sort((a, b) => b.changes.length - a.changes.length); // Constants last.
    this.words = words;
    /** A run has none if its snake was not followed. */
    this.hasSeconds = run.seconds.length > 1;
    this.lines = run.source.map((text) => element("li", "", text));
    for (const { number } of lines) this.lines[number - 1]?.classList.add("pointed");
    this.part(".source").append(...this.lines);
    root.hidden = false;
  }

  get second() {
    return this.run.seconds.findLastIndex((start) => start <= this.moment);
  }

  /** Goes to its start, and marks what the second before it changed. @param {number} second */
  showSecond(second) {
    const { seconds, visits } = this.run;
    const since = second > 1 ? seconds[second - 1] : undefined; // Before second 1, all is new.
    if (this.hasSeconds) this.show(seconds[second] ?? visits.length - 1, since);
  }

  /** Skips the visits that repeat a line, and change nothing. @param {1 | -1} by */
  step(by) {
    const { visits, variables } = this.run;
    const changing = new Set(variables.flatMap(({ changes }) => changes.map(([moment]) => moment)));
    for (let next = this.moment + by; visits[next]; next += by) {
      if (`${visits[next]}` !== `${visits[next - 1]}` || changing.has(next)) return this.show(next);
    }
  }

  /** @param {number} moment @param {number} since What has changed since then is marked. */
  show(moment, since = moment - 1) {
    this.moment = moment;
    const { run, second, words } = this;
    const [current, scope] = run.visits[moment];
    // A second begins once the head has moved, so the visit before it is that of the move.
    const visits = run.visits.slice(Math.max(run.seconds[second] - 1, 0), run.seconds[second + 1]);
    const ran = new Set(visits.map(([line]) => line));
    this.lines.forEach((line, i) => {
      line.classList.toggle("ran", ran.has(i + 1));
      line.ariaCurrent = i + 1 === current ? "step" : null;
    });
    keepInSight(this.part(".source"), this.lines[current - 1]);

    const inSight = new Map();
    for (const { name, scope: owner, changes } of run.variables) {
      // A function's own variable hides a global one of the same name.
      const isInScope = owner === scope || (owner === 0 && !inSight.has(name));
      const value = isInScope && valueAt(changes, moment);
      if (value) inSight.set(name, drawVariable(name, value, valueAt(changes, since)));
    }
    const box = this.part(".variables");
    box.replaceChildren(...inSight.values());
    keepInSight(box, box.querySelector("td mark") ?? box.querySelector("mark, del"));

    const isLast = moment === run.visits.length - 1;
    const lost = run.passed_over.filter(([, from]) => from <= moment + 1).map(([line]) => line);
    const gaps = [
      isLast && words.run_ends,
      !this.hasSeconds && words.not_followed,
      lost.length > 0 && filled(words.passed_over, lost.join(", ")),
      `${box.textContent}`.includes(CUT) && words.cut,
    ];
    this.part(".gaps").textContent = gaps.filter(Boolean).join(" ");
    this.part(".key .ran").textContent = filled(this.hasSeconds ? words.ran_in : words.ran, second);
    this.part(".place").textContent = filled(current ? words.at_line : words.returning, current);
  }
}

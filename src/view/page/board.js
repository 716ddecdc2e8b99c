// Draws one second of a game. The steps come from the C++ stepper: no rule is known here.
/* exported drawBoard, shape, stepAt */
"use strict";

/**
 * @typedef {object} Moment What a step has besides its cell.
 * @property {"start" | "move" | "eat" | "wall" | "body"} event
 * @property {"right" | "down" | "left" | "up"} heading
 * @property {number} length
 * @property {"L" | "D" | null} turn
 * @property {string} sentence With `{cell}` for the head's cell.
 *
 * @typedef {object} Replay
 * @property {string} title
 * @property {string} afterwards The sentence for seconds after its end.
 * @property {number} size
 * @property {[row: number, column: number, goneAt: number][]} apples
 * @property {Moment[]} moments
 * @property {[row: number, column: number, moment: number][]} steps
 *
 * @typedef {Moment & {second: number, row: number, column: number, fatal: boolean}} Step
 * @typedef {{top: number, left: number, cells: number}} View The square of cells that is shown.
 */

const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

/**
 * The step of a second. The last one stands for all later seconds.
 * @param {Replay} replay
 * @param {number} wanted
 * @returns {Step}
 */
function stepAt(replay, wanted) {
  const second = Math.min(wanted, replay.steps.length - 1);
  const [row, column, index] = replay.steps[second];
  const moment = replay.moments[index];
  return { ...moment, second, row, column, fatal: ["wall", "body"].includes(moment.event) };
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * The grid and its numbers, with a wall on each side where the board ends.
 * @param {View} view
 * @param {number} size
 * @param {number} margin
 * @param {boolean} narrow Whether the picture is so small that it needs fewer, larger numbers.
 * @returns {SVGElement[]}
 */
function drawFrame({ top, left, cells }, size, margin, narrow) {
  const [x, y] = [left - 0.5, top - 0.5];
  const every = [1, 2, 5, 10, 20].find((gap) => cells / gap <= (narrow ? 6 : 15)) ?? 20;
  const numbers = shape("g", { "font-size": Math.max(cells, 4) / (narrow ? 14 : 26) });
  let grid = "";
  for (let i = 0; i < cells; i++) {
    if (cells <= 50 || i % 10 === 0) grid += `M${x} ${y + i}h${cells}M${x + i} ${y}v${cells}`;
    const [row, column] = [top + i, left + i];
    if (row % every === 0) numbers.append(shape("text", { x: x - margin * 0.7, y: row }, `${row}`));
    if (column % every === 0) {
      numbers.append(shape("text", { x: column, y: y - margin * 0.7 }, `${column}`));
    }
  }
  const walls = [
    top === 1 ? `M${x} ${y}h${cells}` : "",
    left === 1 ? `M${x} ${y}v${cells}` : "",
    top + cells > size ? `M${x} ${y + cells}h${cells}` : "",
    left + cells > size ? `M${x + cells} ${y}v${cells}` : "",
  ];
  return [
    shape("path", { class: "grid", d: `${grid}M${x} ${y + cells}h${cells}v${-cells}` }),
    shape("path", { class: "wall", d: walls.join("") }),
    numbers,
  ];
}

/**
 * @param {SVGElement} svg
 * @param {Replay} replay
 * @param {number} second
 * @param {number} mostCells A larger board is shown through a window round the head.
 */
function drawBoard(svg, replay, second, mostCells) {
  const step = stepAt(replay, second);
  const cells = Math.max(1, Math.min(replay.size, mostCells));
  /** @param {number} centre */
  const firstOf = (centre) => Math.max(1, Math.min(centre - (cells >> 1), replay.size - cells + 1));
  const view = { top: firstOf(step.row), left: firstOf(step.column), cells };
  /** @param {number} row @param {number} column */
  const inView = (row, column) =>
    Math.min(row - view.top, column - view.left) >= 0 &&
    Math.max(row - view.top, column - view.left) < cells;
  /** @param {string} id @param {number[]} cell @param {string} [more] */
  const symbol = (id, [row, column], more = "") =>
    shape("use", { href: `#${id}`, transform: `translate(${column} ${row}) ${more}` });

  // The body lies on the head's latest cells, as many as it is long.
  const end = step.second + (step.fatal ? 0 : 1);
  const body = replay.steps.slice(end - step.length, end);
  const covered = new Set(body.map(([row, column]) => `${row} ${column}`));
  /** An apple that the body lies over is drawn small, on top. @param {number[]} cell */
  const appleScale = ([row, column]) =>
    covered.has(`${row} ${column}`) ? 0.5 : cells > 35 ? 1.6 : 1;
  // On a big board the head and the hit are drawn larger than a cell, to be found at all.
  const emphasis = `scale(${Math.max(1, cells / 35)})`;
  const corner = { x: view.left - 0.5, y: view.top - 0.5, width: cells, height: cells };
  const margin = Math.max(cells, 4) / 11;
  svg.setAttribute(
    "viewBox",
    `${corner.x - margin} ${corner.y - margin} ${cells + 2 * margin} ${cells + 2 * margin}`,
  );
  svg.replaceChildren(
    ...drawFrame(view, replay.size, margin, svg.clientWidth < 240),
    // The inner svg clips the body to the window.
    shape(
      "svg",
      { ...corner, viewBox: Object.values(corner).join(" ") },
      shape("polyline", { class: "body", points: body.map(([r, c]) => `${c},${r}`).join(" ") }),
      symbol("tail", body[0]),
    ),
    ...replay.apples
      .filter(([row, column, goneAt]) => step.second < goneAt && inView(row, column))
      .map((apple) => symbol("apple", apple, `scale(${appleScale(apple)})`)),
    symbol("head", body[body.length - 1], `rotate(${ANGLES[step.heading]}) ${emphasis}`),
  );
  if (!step.fatal) return;
  // A wall is hit on its line, half way to the cell beyond it.
  /** @param {number} value */
  const onLine = (value) => Math.max(0.5, Math.min(value, replay.size + 0.5));
  const scale = step.event === "wall" ? `scale(${Math.max(0.6, cells / 25)})` : emphasis;
  svg.append(symbol("hit", [onLine(step.row), onLine(step.column)], scale));
}

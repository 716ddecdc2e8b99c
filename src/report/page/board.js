// Draws one second of a game. The steps come from the C++ stepper: no rule is known here.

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
 * @property {[cell: number[], goneAt: number][]} apples
 * @property {Moment[]} moments
 * @property {[row: number, column: number, moment: number][]} steps
 * @property {number[][][]} bodies Only of a program's own snake: for each step, tail first.
 *
 * @typedef {ReturnType<typeof stepAt>} Step
 * @typedef {{top: number, left: number, cells: number}} View The square of cells that is shown.
 */

const ANGLES = { right: 0, down: 90, left: 180, up: 270 };
/** The size of the axes' numbers, in pixels. */
const NUMBER = { height: 11, digit: 7, gap: 6 };

/** The last step stands for all later seconds. @param {Replay} replay @param {number} wanted */
function stepAt(replay, wanted) {
  const second = Math.min(wanted, replay.steps.length - 1);
  const [row, column, index] = replay.steps[second];
  const moment = replay.moments[index];
  return { ...moment, second, row, column, fatal: ["wall", "body"].includes(moment.event) };
}

/** The snake's cells, tail first. @param {Replay} replay @param {Step} step */
function bodyAt(replay, step) {
  // A snake that keeps the rules lies on its head's latest cells, as many as it is long.
  const end = step.second + (step.fatal ? 0 : 1);
  return replay.bodies[step.second] ?? replay.steps.slice(end - step.length, end);
}

/** @param {number[]} cell */
const nameOf = ([row, column]) => `(${row}, ${column})`;

/** The grid, with a wall wherever the board ends. @param {View} view @param {number} size */
function drawFrame({ top, left, cells }, size) {
  const [x, y] = [left - 0.5, top - 0.5];
  let grid = `M${x} ${y + cells}h${cells}v${-cells}`;
  for (let i = 0; i < cells; i += cells <= 50 ? 1 : 10) {
    grid += `M${x} ${y + i}h${cells}M${x + i} ${y}v${cells}`;
  }
  let walls = top === 1 ? `M${x} ${y}h${cells}` : "";
  if (left === 1) walls += `M${x} ${y}v${cells}`;
  if (top + cells > size) walls += `M${x} ${y + cells}h${cells}`;
  if (left + cells > size) walls += `M${x + cells} ${y}v${cells}`;
  return [shape("path", { class: "grid", d: grid }), shape("path", { class: "wall", d: walls })];
}

/** As many numbers of rows and columns as fit without touching. @param {View} view
 * @param {number} pixel In cells. @param {number} room For the widest number, in pixels. */
function drawNumbers({ top, left, cells }, pixel, room) {
  const every = [1, 2, 5, 10, 20].find((gap) => gap / pixel >= room + 2) ?? 50;
  const rows = shape("g", { "text-anchor": "end" });
  // Drawn in pixels, since browsers round or refuse tiny fonts.
  const numbers = shape("g", { class: "numbers", transform: `scale(${pixel})` }, rows);
  const [x, y] = [(left - 0.5) / pixel - NUMBER.gap, (top - 0.5) / pixel - NUMBER.height];
  for (let row = top, column = left; row < top + cells; row++, column++) {
    if (row % every === 0) rows.append(shape("text", { x, y: row / pixel }, `${row}`));
    if (column % every === 0) numbers.append(shape("text", { x: column / pixel, y }, `${column}`));
  }
  return numbers;
}

/** Joins the cells that are neighbours, and leaves the others as dots. @param {number[][]} body */
function drawBody(body) {
  const pieces = body.map(([row, column], i) => {
    const gap = i > 0 && Math.abs(row - body[i - 1][0]) + Math.abs(column - body[i - 1][1]);
    return gap === 1 ? `L${column} ${row}` : `M${column} ${row}h0`;
  });
  return shape("path", { class: "body", d: pieces.join("") });
}

/** @param {SVGElement} svg @param {Replay} replay @param {Step} step @param {number} cells */
function drawBoard(svg, replay, step, cells) {
  /** @param {number} centre */
  const firstOf = (centre) => Math.max(1, Math.min(centre - (cells >> 1), replay.size - cells + 1));
  const view = { top: firstOf(step.row), left: firstOf(step.column), cells };
  /** @param {number[]} cell */
  const inView = ([row, column]) =>
    [row - view.top, column - view.left].every((offset) => offset >= 0 && offset < cells);
  /** @param {string} id @param {number[]} cell @param {string} [more] */
  const symbol = (id, [row, column], more = "") =>
    shape("use", { href: `#${id}`, transform: `translate(${column} ${row}) ${more}` });
  /** What is off the board is drawn on the wall. @param {string} id @param {number[]} cell */
  const landmark = (id, cell, angle = 0) => {
    const place = cell.map((value) => Math.max(0.5, Math.min(value, replay.size + 0.5)));
    // On a big board it is drawn larger than a cell, to be found at all.
    const scale = inView(cell) ? Math.max(1, cells / 35) : Math.max(0.6, cells / 25);
    return symbol(id, place, `rotate(${angle}) scale(${scale})`);
  };

  const body = bodyAt(replay, step);
  const covered = new Set(body.map(nameOf));
  /** An apple that the body lies over is drawn small, on top. @param {number[]} cell */
  const appleScale = (cell) => (covered.has(nameOf(cell)) ? 0.5 : cells > 35 ? 1.6 : 1);

  // The margin holds the numbers, and half a mark on the wall.
  const room = `${replay.size}`.length * NUMBER.digit + NUMBER.gap;
  const side = Math.max(Math.min(svg.clientWidth, svg.clientHeight) || PICTURE.board, 4 * room);
  const marginPixels = Math.max(room, 2 * NUMBER.height) + 1;
  const margin = Math.max(0.28, (cells * marginPixels) / (side - 2 * marginPixels));
  const corner = { x: view.left - 0.5, y: view.top - 0.5, width: cells, height: cells };
  const clipping = { ...corner, viewBox: Object.values(corner).join(" ") };
  const span = cells + 2 * margin;
  svg.setAttribute("viewBox", `${corner.x - margin} ${corner.y - margin} ${span} ${span}`);
  svg.replaceChildren(
    ...drawFrame(view, replay.size),
    drawNumbers(view, span / side, room),
    shape("svg", clipping, drawBody(body), symbol("tail", body[0])),
    ...replay.apples
      .filter(([cell, goneAt]) => step.second < goneAt && inView(cell))
      .map(([cell]) => symbol("apple", cell, `scale(${appleScale(cell)})`)),
    landmark("head", body[body.length - 1], ANGLES[step.heading]),
    ...(step.fatal ? [landmark("hit", [step.row, step.column])] : []),
  );
}

/** A game's title, and room for its board and for its longest sentence. @param {Replay} replay */
function drawFigure({ title, size, moments, afterwards }) {
  const longest = moments
    .map(({ sentence }) => sentence.replace("{cell}", nameOf([size + 1, size + 1])))
    .reduce((one, other) => (other.length > one.length ? other : one), afterwards);
  const sentences = [element("span", "longest", ...prose(longest)), element("span", "sentence")];
  const parts = [element("h2", "", ...prose(title)), shape("svg", { class: "board", role: "img" })];
  return element("figure", "", ...parts, element("figcaption", "", ...sentences));
}

/** @param {Element} figure @param {Replay} replay @param {number} second
 * @param {number} mostCells A larger board is shown through a window round the head. */
function drawSecond(figure, replay, second, mostCells) {
  const step = stepAt(replay, second);
  const told = step.sentence.replace("{cell}", nameOf([step.row, step.column]));
  const sentence = step.second < second ? replay.afterwards : told;
  const board = pick(".board", SVGElement, figure);
  drawBoard(board, replay, step, Math.min(replay.size, mostCells));
  board.setAttribute("aria-label", sentence);
  pick(".sentence", Element, figure).replaceChildren(...prose(sentence));
}

/** The body as a deque, head first, and the turns as a queue, with this second's push and pops.
 * @param {Element} panel @param {Replay} replay @param {number} second
 * @param {Element[]} turns The input's lines. @param {number} made How many have been made. */
function drawDeque(panel, replay, second, turns, made) {
  const step = stepAt(replay, second);
  const cells = bodyAt(replay, step).map((cell) => element("span", "", nameOf(cell)));
  cells.reverse();
  if (second > 0 && !step.fatal) cells[0] = element("ins", "", "push ", cells[0]);
  const oldTail = step.event === "move" && replay.steps[second - step.length];
  const popped = oldTail ? [element("del", "", `pop ${nameOf(oldTail)}`)] : [];
  pick(".popped", Element, panel).replaceChildren(...popped);
  pick(".cells", Element, panel).replaceChildren(...cells);

  const waiting = turns.slice(made).map((line) => element("span", "", `${line.textContent}`));
  if (step.turn) waiting.unshift(element("del", "", `pop ${turns[made - 1].textContent}`));
  pick(".turns", Element, panel).replaceChildren(...waiting);
}

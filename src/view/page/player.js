// The page's controls. All text goes in as text, never as markup.
/* global drawBoard, shape, stepAt */
"use strict";

/**
 * @typedef {object} PageData
 * @property {string} language
 * @property {string} title
 * @property {string[]} remarks
 * @property {string} input
 * @property {number | null} parting The first second at which the games differ.
 * @property {Replay[]} games The right one, then the mistaken one if there is one.
 * @property {Record<string, string>} words
 */

const WHOLE_BOARD = 101;
const WINDOW = 15;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
function pick(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} name @param {string} text @returns {HTMLElement} */
function textElement(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

/** @type {PageData} */
const data = JSON.parse(pick("#data", HTMLElement).textContent ?? "");
const lastSecond = Math.max(...data.games.map((game) => game.steps.length - 1));
const rightSteps = data.games[0].steps.map((_, second) => stepAt(data.games[0], second));
const turnSeconds = rightSteps.filter((step) => step.turn).map((step) => step.second);
const timeline = pick("#timeline", HTMLInputElement);
const speed = pick("#speed", HTMLSelectElement);
const follow = pick("#follow", HTMLInputElement);
const playButton = pick("#play", HTMLElement);
const inputBox = pick("#input", HTMLElement);
const inputLines = data.input.trimEnd().split("\n");
const firstTurnLine = Number(inputLines[1]) + 3;
const figures = data.games.map((game) => {
  const figure = document.importNode(pick("#game", HTMLTemplateElement).content, true).children[0];
  pick("h2", HTMLElement, figure).textContent = game.title;
  return figure;
});

let now = 0;
/** The pending animation frame, or 0 while paused. */
let frame = 0;

/** Marks the latest turn made, and keeps it in sight without scrolling the page. */
function markTurn() {
  inputBox.querySelector(".active")?.classList.remove("active");
  const made = turnSeconds.filter((second) => second <= now).length;
  const line = inputBox.children[firstTurnLine + made - 1];
  if (made === 0 || !(line instanceof HTMLElement)) return;
  line.classList.add("active");
  inputBox.scrollTop = line.offsetTop - inputBox.clientHeight / 2;
}

/** @param {number} second */
function show(second) {
  now = Math.max(0, Math.min(second, lastSecond));
  timeline.valueAsNumber = now;
  pick("#clock", HTMLElement).textContent = data.words.clock
    .replace("{0}", `${now}`)
    .replace("{1}", `${lastSecond}`);
  data.games.forEach((game, i) => {
    const step = stepAt(game, now);
    const sentence =
      step.second < now
        ? game.afterwards
        : step.sentence.replace("{cell}", `(${step.row}, ${step.column})`);
    const board = pick(".board", SVGElement, figures[i]);
    drawBoard(board, game, now, follow.checked ? WINDOW : WHOLE_BOARD);
    board.setAttribute("aria-label", sentence);
    pick("figcaption", HTMLElement, figures[i]).textContent = sentence;
  });
  markTurn();
}

function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  playButton.textContent = data.words.play;
  pick("#games", HTMLElement).setAttribute("aria-live", "polite");
}

function play() {
  if (now === lastSecond) show(0);
  playButton.textContent = data.words.pause;
  pick("#games", HTMLElement).setAttribute("aria-live", "off");
  let position = now;
  let before = performance.now();
  frame = requestAnimationFrame(function advance(time) {
    // A hidden tab gets no frames, and should not leap ahead when it is shown again.
    position += (Math.max(0, Math.min(time - before, 250)) / 1000) * Number(speed.value);
    before = time;
    if (Math.floor(position) > now) show(Math.floor(position));
    if (now === lastSecond) pause();
    else frame = requestAnimationFrame(advance);
  });
}

/** @param {number} second */
function jumpTo(second) {
  pause();
  show(second);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
}

function markTimeline() {
  const marks = pick("#marks", SVGElement);
  const drawn = new Set();
  for (const step of rightSteps) {
    // Marks closer than a thousandth of the line would only cover each other.
    const x = `${((100 * step.second) / lastSecond).toFixed(1)}%`;
    const symbol = step.fatal ? "hit" : step.event === "eat" ? "apple" : null;
    if (step.turn && !drawn.has(`turn${x}`)) {
      marks.append(shape("line", { class: "turn", x1: x, x2: x, y1: 17, y2: 26 }));
      drawn.add(`turn${x}`);
    }
    if (symbol && !drawn.has(symbol + x)) {
      const use = shape("use", { href: `#${symbol}`, transform: "scale(17)" });
      marks.append(shape("svg", { x, y: 8, overflow: "visible" }, use));
      drawn.add(symbol + x);
    }
  }
}

function fillPage() {
  document.documentElement.lang = data.language;
  document.title = `${data.title} · snake`;
  pick("#title", HTMLElement).textContent = data.title;
  pick("#remarks", HTMLElement).append(...data.remarks.map((text) => textElement("p", text)));
  pick("#games", HTMLElement).append(...figures);
  for (const line of inputLines) inputBox.append(textElement("div", line));
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = data.words[element.getAttribute("data-word") ?? ""];
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = data.words[element.getAttribute("data-label") ?? ""];
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
  const size = data.games[0].size;
  timeline.max = `${lastSecond}`;
  follow.checked = size > 3 * WINDOW;
  pick("#follow-label", HTMLElement).hidden = size <= WINDOW || size > WHOLE_BOARD;
  pick("#parting", HTMLElement).hidden = data.parting === null;
  markTimeline();
}

function listen() {
  /** @type {Record<string, () => void>} */
  const buttons = {
    first: () => jumpTo(0),
    back: () => jumpTo(now - 1),
    play: () => (frame ? pause() : play()),
    forward: () => jumpTo(now + 1),
    last: () => jumpTo(lastSecond),
    parting: () => jumpTo(data.parting ?? now),
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    " ": buttons.play,
    ArrowRight: buttons.forward,
    End: buttons.last,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  };
  for (const [id, action] of Object.entries(buttons)) {
    pick(`#${id}`, HTMLElement).addEventListener("click", action);
  }
  timeline.addEventListener("input", () => jumpTo(timeline.valueAsNumber));
  follow.addEventListener("change", () => show(now));
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    // Space belongs to a control that has the focus, and a modified key to the browser.
    const taken = event.key === " " && document.activeElement?.matches("button, select, #follow");
    if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
}

fillPage();
listen();
jumpTo(data.parting ?? 0);

// The replay's controls, on a saved page and on the site.
/* global copyOnClick, drawDeque, drawFigure, drawSecond, element, keepInSight, pick, putWords */
/* global RunView, saveGif, savePng, shape, stepAt */
/* exported Player */
"use strict";

/**
 * @typedef {object} PlayerOptions
 * @property {boolean} [deque] Shows the right game's body and turns as a solution holds them.
 * @property {boolean} [compact] Leaves out all but the boards and the main controls.
 * @property {Player} [previous] The one that this replaces. On the same game, it goes on from there.
 * @property {Document} [keyboard] Where keys are heard, if not only inside the player.
 * @property {() => Promise<typeof import("modern-gif")>} [loadGif]
 */

/** In cells a side: the most that is ever drawn, and what is drawn when zoomed in. */
const WHOLE_BOARD = 101;
const WINDOW = 15;
/** A hidden tab gets no frames, and should not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

class Player {
  /** The second that is shown. */
  now = 0;
  /** The pending animation frame, or 0 while paused. */
  #frame = 0;
  #root = document.importNode(pick("#player", HTMLTemplateElement).content.children[0], true);
  #timeline = pick(".timeline", HTMLInputElement, this.#root);
  #clock = pick(".clock input", HTMLInputElement, this.#root);
  #speed = pick(".speed", HTMLSelectElement, this.#root);
  /** @type {HTMLElement[]} The input's lines of turns. */
  #turnLines = [];
  #data;
  #run;
  #lastSecond;
  #mostCells;

  /** @param {Element} parent @param {PageData} data With a game. @param {PlayerOptions} options */
  constructor(parent, data, options = {}) {
    const [{ size }] = data.games;
    this.#data = data;
    this.#run = data.run && new RunView(this.#part(".run"), data.run, data);
    this.#lastSecond = Math.max(...data.games.map((game) => game.steps.length - 1));
    this.#mostCells = size > 3 * WINDOW ? WINDOW : WHOLE_BOARD;
    this.#root.classList.toggle("compact", Boolean(options.compact));
    parent.replaceChildren(this.#root);
    putWords(parent, data.words);
    this.#part(".games").append(...data.games.map(drawFigure));
    this.#part(".games").style.setProperty("--size", `${size}`);
    this.#part(".zoom").hidden = size <= WINDOW || size > WHOLE_BOARD;
    this.#part(".parting").hidden = !data.words.parting;
    this.#part(".deque").hidden = !options.deque;
    this.#part(".gif").hidden = !options.loadGif;
    this.#setUpClock();
    this.#setUpEvents();
    this.#listen(options);
    this.#open();
    if (options.previous) this.#goOnFrom(options.previous);
    new ResizeObserver(() => this.#show(this.now)).observe(this.#part(".board"));

    // The keys should work at once, and not press again the button that brought the player.
    const yielding = options.previous ? "body" : "body, button, a";
    const takesFocus = !options.compact && document.activeElement?.matches(yielding);
    if (takesFocus) /** @type {HTMLElement} */ (this.#root).focus({ preventScroll: true });
  }

  /** @param {number} second */
  jumpTo(second) {
    this.pause();
    this.#show(second);
    this.#run?.showSecond(this.now);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#part(".play").textContent = this.#data.words.play;
    this.#part(".games").setAttribute("aria-live", "polite");
  }

  #play() {
    if (this.now === this.#lastSecond) this.jumpTo(0);
    this.#part(".play").textContent = this.#data.words.pause;
    this.#part(".games").setAttribute("aria-live", "off");
    let position = this.now;
    let before = performance.now();
    /** @param {number} time */
    const advance = (time) => {
      const passed = Math.max(0, Math.min(time - before, LONGEST_FRAME_MS));
      position += (passed / 1000) * Number(this.#speed.value);
      before = time;
      if (Math.floor(position) > this.now) {
        this.#show(Math.floor(position));
        this.#run?.showSecond(this.now);
      }
      const isUnseen = this.#root.getClientRects().length === 0;
      if (isUnseen || this.now === this.#lastSecond) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  #open() {
    this.jumpTo(this.#data.opening);
    this.#run?.show(this.#data.run?.opening ?? 0);
  }

  /** Keeps what the user chose, but not a place that they never left. @param {Player} previous */
  #goOnFrom(previous) {
    if (previous.#data.input !== this.#data.input) return;
    this.#speed.value = previous.#speed.value;
    this.#mostCells = previous.#mostCells;
    if (previous.now !== previous.#data.opening) this.jumpTo(previous.now);
    if (previous.#run) this.#run?.show(previous.#run.moment);
    if (previous.#frame) this.#play();
  }

  /** The board follows a move through the program. @param {(run: RunView) => void} move */
  #moveInRun(move) {
    this.pause();
    if (this.#run) move(this.#run);
    if (this.#run?.hasSeconds) this.#show(this.#run.second);
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (pick(selector, Element, this.#root));
  }

  /** @param {number} second */
  #show(second) {
    this.now = Math.max(0, Math.min(second, this.#lastSecond));
    this.#timeline.valueAsNumber = this.now;
    this.#clock.value = `${this.now}`;
    this.#part(".zoom").setAttribute("aria-pressed", `${this.#mostCells === WINDOW}`);
    this.#data.games.forEach((game, i) => {
      drawSecond(this.#part(".games").children[i], game, this.now, this.#mostCells);
    });
    const box = this.#part(".input");
    const latest = this.#turnLines.findLast(({ dataset }) => Number(dataset.second) <= this.now);
    box.querySelector(".active")?.classList.remove("active");
    latest?.classList.add("active");
    keepInSight(box, latest ?? box.firstElementChild);
    if (this.#part(".deque").hidden) return;
    const turns = this.#turnLines.map((line) => `${line.textContent}`);
    drawDeque(this.#part(".deque"), this.#data, this.now, turns);
  }

  #setUpClock() {
    const last = `${this.#lastSecond}`;
    const [before, after] = this.#data.words.clock.replace("{1}", last).split("{0}");
    this.#clock.before(before);
    this.#clock.after(after);
    this.#clock.style.setProperty("--digits", `${last.length}`);
    this.#clock.addEventListener("focus", () => {
      this.pause();
      this.#clock.select();
    });
    this.#clock.addEventListener("change", () => {
      const typed = Number.parseInt(this.#clock.value.replace(/[,\s]/g, ""), 10);
      this.jumpTo(Number.isNaN(typed) ? this.now : typed);
    });
    // So that the next number takes the place of this one.
    this.#clock.addEventListener("keyup", ({ key }) => key === "Enter" && this.#clock.select());
    this.#timeline.max = last;
    this.#timeline.addEventListener("input", () => this.jumpTo(this.#timeline.valueAsNumber));
  }

  /** A meal or a turn has a mark above the timeline and a line of input, which lead to its second. */
  #setUpEvents() {
    const { games, input } = this.#data;
    const steps = games[0].steps.map((_, second) => stepAt(games[0], second));
    const meals = steps.filter((step) => step.event === "eat");
    const turns = steps.filter((step) => step.turn);
    /** @param {Step[]} row @param {string} href @param {number} y */
    const addMarks = (row, href, y) => {
      // Marks within a thousandth of the line would cover each other.
      const places = row.map(({ second }) => ((100 * second) / this.#lastSecond).toFixed(1));
      for (const [x, second] of new Map(places.map((place, i) => [place, row[i].second]))) {
        const use = shape("use", { href, transform: "scale(17)" });
        this.#part(".marks").append(shape("svg", { x: `${x}%`, y, "data-second": second }, use));
      }
    };
    addMarks(turns, "#turn", 22);
    addMarks(meals, "#apple", 8);
    addMarks(steps.slice(-1), "#hit", 8);

    const texts = input.trimEnd().split("\n");
    const firstTurn = Number(texts[1]) + 3;
    const mealAt = new Map(meals.map((step) => [`${step.row} ${step.column}`, step]));
    texts.forEach((text, i) => {
      const line = this.#part(".input").appendChild(element("div", "", text));
      const step = i < firstTurn ? mealAt.get(text) : turns[i - firstTurn];
      if (step) line.dataset.second = `${step.second}`;
      if (i >= firstTurn) this.#turnLines.push(line);
    });
  }

  /** @param {PlayerOptions} options */
  #listen({ keyboard, loadGif }) {
    const { words, input } = this.#data;
    /** @param {number} change */
    const changeSpeed = (change) => {
      const wanted = this.#speed.selectedIndex + change;
      this.#speed.selectedIndex = Math.max(0, Math.min(wanted, this.#speed.length - 1));
    };
    /** @param {Promise<string | void>} saved Gives the reason, if it refuses. */
    const tellOf = async (saved) => {
      this.#part(".saving").textContent = words.saving;
      this.#part(".saving").textContent = (await saved.catch(() => words.not_saved)) ?? "";
    };
    /** By the button's class, each with its keys. @type {Record<string, [() => void, ...string[]]>} */
    const actions = {
      first: [() => this.jumpTo(0), "Home"],
      back: [() => this.jumpTo(this.now - 1), "ArrowLeft"],
      play: [() => (this.#frame ? this.pause() : this.#play()), " "],
      forward: [() => this.jumpTo(this.now + 1), "ArrowRight"],
      last: [() => this.jumpTo(this.#lastSecond), "End"],
      faster: [() => changeSpeed(1), "+", "="],
      slower: [() => changeSpeed(-1), "-"],
      parting: [() => this.#open()],
      zoom: [() => this.#zoom()],
      png: [() => tellOf(savePng(this.#data, this.now, this.#mostCells))],
      gif: [() => loadGif && tellOf(saveGif(this.#data, this.#lastSecond, this.#mostCells, loadGif))],
    };
    if (this.#run) {
      actions.up = [() => this.#moveInRun((run) => run.step(-1)), "ArrowUp"];
      actions.down = [() => this.#moveInRun((run) => run.step(1)), "ArrowDown"];
    }
    copyOnClick(this.#part(".copy"), input, words.copied);
    this.#root.addEventListener("click", ({ target }) => {
      const clicked = /** @type {Element} */ (target).closest("button, [data-second], [data-line]");
      const { second, line } = /** @type {HTMLElement | null} */ (clicked)?.dataset ?? {};
      if (second) this.jumpTo(Number(second));
      else if (line) this.#moveInRun((run) => run.showLine(Number(line)));
      else actions[clicked?.classList[0] ?? ""]?.[0]();
    });
    // Space plays whichever of the player's buttons has the focus; Enter presses that button.
    /** @param {Event} event */
    const onKey = (event) => {
      const { key, altKey, ctrlKey, metaKey, target } = /** @type {KeyboardEvent} */ (event);
      const [action] = Object.values(actions).find((entry) => entry.includes(key)) ?? [];
      const ownsKey = key === " " ? "header *" : ".clock input, select";
      const isOwned = target instanceof Element && target.matches(ownsKey);
      if (!action || isOwned || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      if (event.type === "keydown") action();
    };
    for (const type of ["keydown", "keyup"]) (keyboard ?? this.#root).addEventListener(type, onKey);
  }

  #zoom() {
    this.#mostCells = this.#mostCells === WINDOW ? WHOLE_BOARD : WINDOW;
    this.#show(this.now);
  }
}

// The replay's controls, on a saved page and on the site.

/**
 * @typedef {object} PlayerOptions
 * @property {boolean} [deque] Shows the right game's body and turns as a solution holds them.
 * @property {boolean} [compact] Leaves out all but the boards and the main controls.
 * @property {Player} [previous] The one that this replaces, and goes on from.
 * @property {Document} [keyboard] Where keys are heard, if not only inside the player.
 * @property {() => Promise<typeof import("modern-gif")>} [loadGif]
 */

/** In cells a side: the most that is ever drawn, and what is drawn when zoomed in. */
const WHOLE_BOARD = 101;
const WINDOW = 15;
/** Drawing more often than this would not be seen. */
const MOST_STEPS_A_SECOND = 25;

class Player {
  /** The second that is shown. */
  now = 0;
  /** The timer that plays, or 0 while paused. */
  #timer = 0;
  #root = document.importNode(pick("#player", HTMLTemplateElement).content.children[0], true);
  #timeline = pick(".timeline", HTMLInputElement, this.#root);
  #clock = pick(".clock input", HTMLInputElement, this.#root);
  #speed = pick(".speed", HTMLSelectElement, this.#root);
  #zoom = pick(".zoom input", HTMLInputElement, this.#root);
  /** @param {string} selector */
  #part = (selector) => pick(selector, HTMLElement, this.#root);
  #data;
  #run;

  /** @param {Element} parent @param {PageData} data With a game. @param {PlayerOptions} options */
  constructor(parent, data, options = {}) {
    const [{ size }] = data.games;
    this.#data = data;
    this.#run = data.run && new RunView(this.#part(".run"), data.run, data);
    this.#zoom.checked = size > 3 * WINDOW;
    this.#root.classList.toggle("compact", Boolean(options.compact));
    parent.replaceChildren(this.#root);
    putWords(parent, data.words);
    this.#part(".games").append(...data.games.map(drawFigure));
    this.#part(".games").style.setProperty("--size", `${size}`);
    this.#part(".zoom").hidden = size <= WINDOW || size > WHOLE_BOARD;
    this.#part(".deque").hidden = !options.deque;
    this.#part(".gif").hidden = !options.loadGif;
    this.#setUpClock();
    this.#setUpEvents();
    this.#listen(options);
    this.#open();
    if (options.previous) this.#goOnFrom(options.previous);
    new ResizeObserver(() => this.#show(this.now)).observe(this.#part(".games"));

    // The keys should work at once, and not press again the button that brought the player.
    const isFree = document.activeElement?.matches(options.previous ? "body" : "body, button, a");
    if (isFree && !options.compact) this.#part(".panels").focus({ preventScroll: true });
  }

  get #mostCells() {
    return this.#zoom.checked ? WINDOW : WHOLE_BOARD;
  }

  /** @param {number} second */
  jumpTo(second) {
    this.pause();
    this.#show(second);
    this.#run?.showSecond(this.now);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#part(".play").textContent = this.#data.words.play;
    this.#part(".games").ariaLive = "polite";
  }

  /** Plays until the end, or until the player is out of sight. */
  #play() {
    const isUnseen = document.hidden || this.#root.getClientRects().length === 0;
    if (isUnseen || this.now === this.#data.last) return;
    // At a high speed, each step covers several seconds.
    const speed = Number(this.#speed.value);
    const seconds = Math.ceil(speed / MOST_STEPS_A_SECOND);
    this.#part(".play").textContent = this.#data.words.pause;
    this.#part(".games").ariaLive = "off";
    const advance = () => {
      this.jumpTo(this.now + seconds);
      this.#play();
    };
    this.#timer = window.setTimeout(advance, (1000 * seconds) / speed);
  }

  #playOrPause() {
    if (this.#timer) return this.pause();
    if (this.now === this.#data.last) this.jumpTo(0);
    this.#play();
  }

  #open() {
    this.jumpTo(this.#data.opening);
    this.#run?.show(this.#data.run?.opening ?? 0);
  }

  /** Keeps what the user chose, but not a place that they never left. @param {Player} previous */
  #goOnFrom(previous) {
    if (previous.#data.input !== this.#data.input) return;
    this.#speed.value = previous.#speed.value;
    this.#zoom.checked = previous.#zoom.checked;
    if (previous.now !== previous.#data.opening) this.jumpTo(previous.now);
    if (previous.#run) this.#run?.show(previous.#run.moment);
    if (previous.#timer) this.#play();
  }

  /** The board follows a step through the program. @param {1 | -1} by */
  #stepLine(by) {
    this.pause();
    this.#run?.step(by);
    if (this.#run?.hasSeconds) this.#show(this.#run.second);
    this.#part(".run").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} second */
  #show(second) {
    this.now = Math.max(0, Math.min(second, this.#data.last));
    this.#timeline.value = this.#clock.value = `${this.now}`;
    this.#data.games.forEach((game, i) => {
      drawSecond(this.#part(".games").children[i], game, this.now, this.#mostCells);
    });
    const [box, deque] = [this.#part(".input"), this.#part(".deque")];
    const turns = /** @type {HTMLElement[]} */ ([...box.querySelectorAll(".turn")]);
    const made = turns.filter((line) => Number(line.dataset.second) <= this.now);
    box.querySelector(".active")?.classList.remove("active");
    made.at(-1)?.classList.add("active");
    keepInSight(box, made.at(-1) ?? box.firstElementChild);
    if (!deque.hidden) drawDeque(deque, this.#data.games[0], this.now, turns, made.length);
  }

  #setUpClock() {
    const last = `${this.#data.last}`;
    const [before, after] = this.#data.words.clock.replace("{1}", last).split("{0}");
    this.#clock.before(before);
    this.#clock.after(after);
    this.#clock.style.setProperty("--digits", `${last.length}`);
    this.#clock.onfocus = () => {
      this.pause();
      this.#clock.select();
    };
    this.#clock.onchange = () => {
      const typed = Number.parseInt(this.#clock.value.replace(/[,\s]/g, ""), 10);
      this.jumpTo(Number.isNaN(typed) ? this.now : typed);
    };
    // So that the next number takes the place of this one.
    this.#clock.onkeyup = ({ key }) => key === "Enter" && this.#clock.select();
    this.#timeline.max = last;
    this.#timeline.oninput = () => this.jumpTo(this.#timeline.valueAsNumber);
    this.#zoom.onchange = () => this.#show(this.now);
  }

  /** A meal or a turn has a mark on the timeline and a line of input, which lead to its second. */
  #setUpEvents() {
    const { games, input, last } = this.#data;
    const steps = games[0].steps.map((_, second) => stepAt(games[0], second));
    const meals = steps.filter((step) => step.event === "eat");
    const turns = steps.filter((step) => step.turn);
    const ends = steps.filter((step) => step.fatal);
    for (const [id, events] of Object.entries({ turn: turns, apple: meals, hit: ends })) {
      // Marks within a thousandth of the line would cover each other.
      const places = events.map(({ second }) => `${((100 * second) / last).toFixed(1)}%`);
      for (const [x, second] of new Map(places.map((place, i) => [place, events[i].second]))) {
        const use = shape("use", { href: `#${id}`, transform: "scale(17)" });
        const mark = shape("svg", { x, y: id === "turn" ? 22 : 8, "data-second": second }, use);
        pick(".marks", Element, this.#root).append(mark);
      }
    }
    const [box, texts] = [this.#part(".input"), input.trimEnd().split("\n")];
    const firstTurn = Number(texts[1]) + 3;
    const mealAt = new Map(meals.map((step) => [`${step.row} ${step.column}`, step]));
    texts.forEach((text, i) => {
      const line = box.appendChild(element("div", i < firstTurn ? "" : "turn", text));
      const step = i < firstTurn ? mealAt.get(text) : turns[i - firstTurn];
      if (step) line.dataset.second = `${step.second}`;
    });
  }

  /** @param {PlayerOptions} options */
  #listen({ keyboard, loadGif }) {
    const { words, input } = this.#data;
    /** @param {number} change */
    const changeSpeed = (change) => {
      const { options, selectedIndex } = this.#speed;
      if (options[selectedIndex + change]) this.#speed.selectedIndex += change;
    };
    /** @param {Promise<string | void>} saved Gives the reason, if it refuses. */
    const tell = async (saved) => {
      this.#part(".saving").textContent = words.saving;
      this.#part(".saving").textContent = (await saved.catch(() => words.not_saved)) ?? "";
    };
    /** By their key, or their button's value. @type {Record<string, (() => void) | undefined>} */
    const actions = {
      Home: () => this.jumpTo(0),
      ArrowLeft: () => this.jumpTo(this.now - 1),
      " ": () => this.#playOrPause(),
      ArrowRight: () => this.jumpTo(this.now + 1),
      End: () => this.jumpTo(this.#data.last),
      ArrowUp: this.#run && (() => this.#stepLine(-1)),
      ArrowDown: this.#run && (() => this.#stepLine(1)),
      "+": () => changeSpeed(1),
      "=": () => changeSpeed(1),
      "-": () => changeSpeed(-1),
      parting: () => this.#open(),
      png: () => tell(savePng(this.#data, this.now, this.#mostCells)),
      gif: loadGif && (() => tell(saveGif(this.#data, this.#mostCells, loadGif))),
    };
    copyOnClick(this.#part(".copy"), input, words.copied);
    this.#root.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const second = target.closest("[data-second]")?.getAttribute("data-second");
      if (second) this.jumpTo(Number(second));
      else actions[target.closest("button")?.value ?? ""]?.();
    });
    // Space plays whichever of the player's buttons has the focus; Enter presses that button.
    /** @param {Event} event */
    const onKey = (event) => {
      const { key, altKey, ctrlKey, metaKey, target } = /** @type {KeyboardEvent} */ (event);
      const owners = key === " " ? "header *, .zoom input" : ".clock input, select";
      const isTaken = target instanceof Element && target.matches(owners);
      if (!actions[key] || isTaken || altKey || ctrlKey || metaKey) return;
      event.preventDefault();
      if (event.type === "keydown") actions[key]();
    };
    for (const type of ["keydown", "keyup"]) (keyboard ?? this.#root).addEventListener(type, onKey);
  }
}

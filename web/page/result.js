// The side of a view that answers: cards, a replay, and a mark once they are out of date.
import { inEveryLocale, locale, say } from "./words.js";

/**
 * @typedef {object} Answer
 * @property {(data: PageData | undefined) => HTMLElement[]} cards In the current language.
 * @property {Worded<string>} [page] As in an Outcome.
 * @property {() => string} change The word for what has changed since it was asked for, or "".
 */

export class Result {
  #root;
  #cards;
  /** @type {Answer | undefined} */
  #answer;
  /** @type {Player | undefined} */
  #player;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#cards = pick(".cards", Element, root);
    inEveryLocale(() => this.#answer && this.update(this.#answer));
  }

  /** @param {Answer} answer */
  show(answer) {
    this.#player = undefined;
    this.update(answer);
    this.reveal();
  }

  /** Shows more of the same answer. A replay that the user has moved stays at its second.
   * @param {Answer} answer */
  update(answer) {
    this.#answer = answer;
    /** @type {PageData | undefined} */
    const data = answer.page && JSON.parse(answer.page[locale]);
    this.#cards.replaceChildren(...answer.cards(data));
    this.markIfStale();
    const box = pick(".replay", Element, this.#root);
    const options = { previous: this.#player, loadGif: () => import("modern-gif") };
    box.replaceChildren();
    this.#player = data?.games.length ? new Player(box, data, options) : undefined;
  }

  markIfStale() {
    const word = this.#answer?.change();
    pick(".stale", HTMLElement, this.#root).textContent = word ? say(word) : "";
  }

  /** Takes the welcome's place, and scrolls here if this lies below the screen, as on a phone. */
  reveal() {
    pick(".welcome", HTMLElement, this.#root).hidden = true;
    if (this.#root.getBoundingClientRect().top < innerHeight / 2) return;
    const calm = matchMedia("(prefers-reduced-motion)").matches;
    this.#root.scrollIntoView({ behavior: calm ? "auto" : "smooth" });
  }
}

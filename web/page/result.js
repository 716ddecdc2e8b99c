// The side of a view that answers: cards, a replay, and a mark once they are out of date.
import { bringIntoSight } from "./address.js";
import { inEveryLocale, locale, say } from "./words.js";

/**
 * @typedef {object} Answer
 * @property {(data: PageData | undefined) => HTMLElement[]} cards In the current language.
 * @property {Worded<string>} [page] As in an Outcome.
 * @property {() => string} change The word for what has changed since it was asked for, or "".
 */

export class Result {
  #root;
  /** @type {Answer | undefined} */
  #answer;
  /** @type {Player | undefined} */
  #player;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    inEveryLocale(() => this.#answer && this.update(this.#answer));
  }

  /** Dims the answer until the next one is shown. */
  wait() {
    this.#root.classList.add("waiting");
    bringIntoSight(this.#root);
  }

  /** @param {Answer} answer */
  show(answer) {
    this.#root.classList.remove("waiting");
    pick(".welcome", HTMLElement, this.#root).hidden = true;
    this.#player = undefined;
    this.update(answer);
    const cards = pick(".cards", Element, this.#root);
    bringIntoSight(cards.hasChildNodes() ? cards : this.#root);
  }

  /** Shows more of the same answer. The replay stays as the user has left it.
   * @param {Answer} answer */
  update(answer) {
    this.#answer = answer;
    /** @type {PageData | undefined} */
    const data = answer.page && JSON.parse(answer.page[locale]);
    pick(".cards", Element, this.#root).replaceChildren(...answer.cards(data));
    this.markIfStale();
    const replay = pick(".replay", Element, this.#root);
    const options = { previous: this.#player, loadGif: () => import("modern-gif") };
    replay.replaceChildren();
    this.#player = data?.games.length ? new Player(replay, data, options) : undefined;
  }

  markIfStale() {
    const word = this.#answer?.change();
    pick(".stale", HTMLElement, this.#root).textContent = word ? say(word) : "";
  }
}

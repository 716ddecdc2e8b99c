/** The place of a player, whose game changes. */
export class ReplaySlot {
  #parent;
  /** @type {Player | undefined} */
  #player;
  #owner = {};

  /** @param {Element} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** Showing the same outcome again, in another language, keeps the second.
   * @param {object} outcome @param {PageData} [data] */
  show(outcome, data) {
    const second = outcome === this.#owner ? this.#player?.now : undefined;
    this.#owner = outcome;
    this.#player?.pause();
    this.#player = undefined;
    this.#parent.replaceChildren();
    if (!data?.games.length) return;
    this.#player = new Player(this.#parent, { ...data, opening: second ?? data.opening });
  }
}

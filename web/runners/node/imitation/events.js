/** @typedef {(...values: any[]) => unknown} Listener */

export class EventEmitter {
  /** @type {Record<string, {listener: Listener, once: boolean}[]>} */
  #listeners = {};

  /** @param {string} event @param {Listener} listener */
  on(event, listener, once = false) {
    (this.#listeners[event] ??= []).push({ listener, once });
    return this;
  }

  /** @param {string} event @param {Listener} listener */
  addListener(event, listener) {
    return this.on(event, listener);
  }

  /** @param {string} event @param {Listener} listener */
  once(event, listener) {
    return this.on(event, listener, true);
  }

  /** @param {string} event @param {Listener} listener */
  off(event, listener) {
    this.#listeners[event] = (this.#listeners[event] ?? []).filter(
      (it) => it.listener !== listener,
    );
    return this;
  }

  /** @param {string} event @param {Listener} listener */
  removeListener(event, listener) {
    return this.off(event, listener);
  }

  /** @param {string} event */
  removeAllListeners(event) {
    this.#listeners[event] = [];
    return this;
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    const listeners = this.#listeners[event] ?? [];
    this.#listeners[event] = listeners.filter(({ once }) => !once);
    for (const { listener } of listeners) listener.apply(this, values);
    return listeners.length > 0;
  }
}

/**
 * The values of an event, for `for await`.
 * @param {EventEmitter} emitter
 * @param {string} event
 * @param {string} lastEvent
 */
export function valuesOf(emitter, event, lastEvent) {
  /** @type {unknown[]} */
  const values = [];
  let ended = false;
  let wake = () => {};
  emitter.on(event, (value) => (values.push(value), wake()));
  emitter.on(lastEvent, () => ((ended = true), wake()));
  return (async function* () {
    while (values.length > 0 || !ended) {
      if (values.length > 0) yield values.shift();
      else await new Promise((resolve) => (wake = () => resolve(undefined)));
    }
  })();
}

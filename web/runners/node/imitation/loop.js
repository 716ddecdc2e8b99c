/** The event loop. Its clock jumps to the next timer, so nothing waits. */
export class Loop {
  /** @type {{id: number, time: number, task: () => unknown}[]} */
  #tasks = [];
  #now = 0;
  #count = 0;

  /** @param {() => unknown} task @param {number} [delay] @param {number} [id] */
  later(task, delay = 0, id = ++this.#count) {
    const time = this.#now + delay;
    const after = this.#tasks.findLastIndex((other) => other.time <= time);
    this.#tasks.splice(after + 1, 0, { id, time, task });
    return id;
  }

  /** Runs the next task, and says whether there was one. */
  step() {
    const next = this.#tasks.shift();
    this.#now = next?.time ?? this.#now;
    next?.task();
    return next !== undefined;
  }

  get isIdle() {
    return this.#tasks.length === 0;
  }

  timers() {
    /** @param {number} id */
    const clear = (id) => void (this.#tasks = this.#tasks.filter((task) => task.id !== id));
    /** @param {boolean} repeats */
    const timer =
      (repeats) =>
      /** @param {Function} task @param {unknown} delay @param {unknown[]} values */
      (task, delay, ...values) => {
        const wait = Math.max(Number(delay) || 0, 1);
        const fire = () => {
          if (repeats) this.later(fire, wait, id);
          task(...values);
        };
        const id = this.later(fire, wait);
        return id;
      };
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      /** @param {Function} task @param {unknown[]} values */
      setImmediate: (task, ...values) => this.later(() => task(...values)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }
}

// Time in the judge's seconds, where work cannot be counted. The clock says little on a slow or busy
// machine, so it is compared with a task whose cost on the judge is known.

/** Rounds of the task's loop in a second, on a 2.4 GHz EPYC core, taken for the judge. */
const ROUNDS_PER_SECOND = 3e8;
/** Longer than the turns that a system gives its threads, so that it sees the waits between them. */
export const TASK_SECONDS = 0.05;
/** Of the clock. The task then takes a tenth of a long run, and nothing of a short one. */
const SECONDS_BETWEEN_TASKS = 0.5;
/** Of the clock. In a longer lap the machine may have been asleep. */
const LONGEST_LAP_SECONDS = 2;

const cells = new Int32Array(1024);
/** The judge's seconds to one of the clock, when last measured. */
let speed = 1;

const now = () => performance.now() / 1000;

/** Works for TASK_SECONDS of the judge. */
export function doKnownTask() {
  let value = 1;
  for (let round = 0; round < TASK_SECONDS * ROUNDS_PER_SECOND; round++) {
    const at = value >>> 22;
    cells[at] = value = (Math.imul(value, 1664525) + cells[at] + round) | 0;
  }
}

/** Measures the work of its own thread. */
export class Stopwatch {
  #lapStarted = now();
  #lastTask = this.#lapStarted;

  /** The judge's seconds since the last lap. */
  lap() {
    const ended = now();
    const seconds = Math.min(ended - this.#lapStarted, LONGEST_LAP_SECONDS);
    this.#lapStarted = ended;
    if (ended - this.#lastTask > SECONDS_BETWEEN_TASKS) {
      doKnownTask();
      this.#lapStarted = this.#lastTask = now();
      speed = TASK_SECONDS / Math.max(this.#lastTask - ended, TASK_SECONDS / 2);
    }
    return seconds * speed;
  }
}

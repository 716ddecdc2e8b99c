// The browser's engine has no limit on time or memory, short of crashing the tab. So a copy of the
// program calls a meter at each turn of a loop, and shows it its variables from time to time.
import { Stopwatch } from "../pace.js";
import { Ended } from "../run.js";

/** The copy is at most this much slower than the source on the judge's Node. */
const SLOWDOWN = 2;
/** The clock is slow to read. */
const TURNS_PER_LOOK = 128;
/** In this long a program can fill no more than some hundreds of megabytes. */
const MS_BETWEEN_WEIGHINGS = 100;
/** As in Node: an object without its members, and each member. */
const [OBJECT_BYTES, MEMBER_BYTES] = [32, 8];
const MOST_PLACES = 1 << 14;

/** @param {import("../../../src/run/helpers/instrument.cjs").Place} place */
export const meterCall = ({ number, locals, globals }) =>
  `snakeMeter.turn(${number % MOST_PLACES})&&snakeMeter.weigh(${locals},${globals})`;

/** @param {object} object @returns {unknown[]} */
function membersOf(object) {
  if (object instanceof Map || object instanceof Set) return [...object.keys(), ...object.values()];
  const isDense = Array.isArray(object) && (object.length >> 1) in object;
  return isDense ? object : ArrayBuffer.isView(object) ? [] : Object.values(object);
}

/** Reading it also joins its pieces, which take far more than its letters. @param {string} text */
const textBytes = (text) => text.length * (/[^\0-\xff]/.test(text) ? 2 : 1);

export class Meter {
  hasStopped = false;
  #turnsLeft = 0;
  #stopwatch = new Stopwatch();
  #lookedAt = Date.now();
  #weighsAt = this.#lookedAt + MS_BETWEEN_WEIGHINGS;
  /** In each weighing, every place that is reached shows its variables once. */
  #isDue = new Uint8Array(MOST_PLACES);
  #counted = new Set();
  #bytes = 0;

  /** @param {import("../run.js").Run} run @param {number} mostBytes */
  constructor(run, mostBytes) {
    this.run = run;
    this.mostBytes = mostBytes;
    this.#watchNewArrays();
  }

  /** Says whether to show the variables. @param {number} place */
  turn(place) {
    if (--this.#turnsLeft < 0) this.#look();
    return this.#isDue[place] > 0 && this.#isDue[place]--;
  }

  #look() {
    this.#stopIfOver(0);
    this.#turnsLeft = TURNS_PER_LOOK;
    if (Date.now() === this.#lookedAt) return;
    this.#lookedAt = Date.now();
    this.run.count(this.#stopwatch.lap() / SLOWDOWN);
    if (this.#lookedAt < this.#weighsAt) return;
    [this.#weighsAt, this.#bytes] = [this.#lookedAt + MS_BETWEEN_WEIGHINGS, 0];
    this.#counted.clear();
    this.#isDue.fill(1);
  }

  /** @param {number} bytes That the program holds at least. */
  #stopIfOver(bytes) {
    if (bytes > this.mostBytes) this.run.end("memory");
    if (!this.run.isOver()) return;
    [this.hasStopped, this.#turnsLeft] = [true, 0];
    throw new Ended();
  }

  /** Counts all that the variables lead to, undeclared ones too. @param {object[]} variables */
  weigh(...variables) {
    const began = Date.now();
    this.run.count(this.#stopwatch.lap() / SLOWDOWN);
    for (let found = [...variables, globalThis], object; (object = found.pop());) {
      const members = membersOf(object);
      this.#stopIfOver((this.#bytes += members.length * MEMBER_BYTES));
      for (const member of members) {
        if (typeof member === "string") this.#bytes += textBytes(member);
        if (!member || typeof member !== "object" || this.#counted.has(member)) continue;
        this.#bytes += ArrayBuffer.isView(member) ? member.byteLength : OBJECT_BYTES;
        this.#counted.add(member);
        found.push(member);
      }
    }
    // That was not the program's work, and the longer it took, the later it is done again.
    this.#stopwatch.lap();
    this.#weighsAt += 1.5 * (Date.now() - began);
  }

  /** No variable holds a grid until `Array.from` or `map` has made all its rows. */
  #watchNewArrays() {
    let [nesting, bytes] = [0, 0];
    /** @param {any} owner @param {string} name */
    const watch = (owner, name) => {
      owner[name] = new Proxy(owner[name], {
        apply: (method, self, values) => {
          const length = (name === "from" ? values[0] : self)?.length ?? 0;
          this.#stopIfOver((bytes = (nesting > 0 ? bytes : 0) + length * MEMBER_BYTES));
          nesting++;
          try {
            return method.apply(self, values);
          } finally {
            nesting--;
          }
        },
      });
    };
    watch(Array, "from");
    for (const name of ["fill", "map"]) watch(Array.prototype, name);
  }
}

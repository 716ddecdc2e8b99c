// The browser's engine has no limit on time or memory, short of crashing the tab. So a copy of the
// program calls a meter at each turn of a loop, and shows it its variables from time to time.
import { Ended } from "../run.js";

/** Apart from its counting, the copy is at most this much slower than the judge's Node. */
const SLOWDOWN = 2;
/** Of a turn: the least that it takes on the judge, and about what counting it takes. */
const [LEAST_SECONDS, COUNTING_SECONDS] = [0.6e-9, 3e-9];
/** Between two looks. Primes, so that each loop of a nest has its share of the looks. */
const [SLOW_TURNS, QUICK_TURNS] = [7, 251];
/** The copy can be far slower than that. So after this share of the time it hands over to the source,
 * if it has used less than this share of the memory: the source is then unlikely to fill the tab. */
const [HANDOVER_TIME, HANDOVER_MEMORY] = [1 / 5, 1 / 16];
/** In this long a program can fill no more than some hundreds of megabytes. */
const MS_BETWEEN_WEIGHINGS = 100;
/** As in Node: an object without its members, and each member. */
const [OBJECT_BYTES, MEMBER_BYTES] = [32, 8];
const globals = /** @type {any} */ (globalThis);

/** @param {import("../../../src/run/helpers/instrument.cjs").Place} place */
export const meterCall = ({ number, locals, globals }) =>
  `--snakeTurns<1&&snakeMeter.look(${number})&&snakeMeter.weigh(${locals},${globals})`;

/** @param {object} object @returns {unknown[]} */
function membersOf(object) {
  if (object instanceof Map || object instanceof Set) return [...object.keys(), ...object.values()];
  const isDense = Array.isArray(object) && (object.length >> 1) in object;
  return isDense ? object : ArrayBuffer.isView(object) ? [] : Object.values(object);
}

/** Reading a text also joins its pieces, which take far more. @param {object | string} value */
function ownBytes(value) {
  if (typeof value === "string") return value.length * (/[^\0-\xff]/.test(value) ? 2 : 1);
  return ArrayBuffer.isView(value) ? value.byteLength : OBJECT_BYTES;
}

export class Meter {
  hasStopped = false;
  /** It was stopped early, and only the source can tell whether there is time enough. */
  handsOver = false;
  #turns = 0;
  #lookedAt = 0;
  #weighsAt = Date.now() + MS_BETWEEN_WEIGHINGS;
  /** What this weighing has counted: objects, and the places that have shown their variables.
   * @type {Set<unknown> | undefined} */
  #counted;
  #bytes = 0;
  #mostHeld = 0;

  /** @param {import("../run.js").Run} run @param {RunRequest} request */
  constructor(run, { memoryBytes, seconds, givesVerdict }) {
    this.run = run;
    this.mostBytes = memoryBytes;
    this.handoverSeconds = givesVerdict ? seconds * HANDOVER_TIME : Infinity;
    this.#watchNewArrays();
    Object.assign(globals, { snakeMeter: this, snakeTurns: 0 });
  }

  /** Says whether to show the variables. @param {number} place */
  look(place) {
    this.#stopIfOver(0);
    const isSlow = Date.now() !== this.#lookedAt;
    if (isSlow) this.#countTime();
    globals.snakeTurns = isSlow ? SLOW_TURNS : QUICK_TURNS;
    this.#turns += globals.snakeTurns;
    if (this.#lookedAt >= this.#weighsAt) {
      this.#weighsAt = this.#lookedAt + MS_BETWEEN_WEIGHINGS;
      [this.#counted, this.#bytes] = [new Set([this]), 0];
    }
    return this.#counted && !this.#counted.has(place) && this.#counted.add(place);
  }

  #countTime() {
    const seconds = this.run.stopwatch.lap() - this.#turns * COUNTING_SECONDS;
    this.run.count(Math.max(this.#turns * LEAST_SECONDS, seconds / SLOWDOWN));
    [this.#turns, this.#lookedAt] = [0, Date.now()];
    if (this.run.isOver() || this.run.seconds < this.handoverSeconds) return;
    this.handoverSeconds = Infinity;
    // Nothing would end the source at the limit on its output.
    this.handsOver = this.#mostHeld < this.mostBytes * HANDOVER_MEMORY && !this.run.reply().output;
    if (this.handsOver) this.run.end("time");
  }

  /** @param {number} bytes That the program holds at least. */
  #stopIfOver(bytes) {
    this.#mostHeld = Math.max(this.#mostHeld, bytes);
    if (bytes > this.mostBytes) this.run.end("memory");
    if (!this.run.isOver()) return;
    this.hasStopped = true;
    throw new Ended();
  }

  /** Counts all that the variables lead to, undeclared ones too. @param {object[]} variables */
  weigh(...variables) {
    this.#countTime();
    for (let found = [...variables, globals], object; (object = found.pop());) {
      const members = membersOf(object);
      this.#stopIfOver((this.#bytes += members.length * MEMBER_BYTES));
      for (const member of members) {
        const isObject = member !== null && typeof member === "object";
        if (!(isObject || typeof member === "string") || this.#counted?.has(member)) continue;
        this.#counted?.add(member);
        this.#bytes += ownBytes(member);
        if (isObject) found.push(member);
      }
    }
    // That was not the program's work, and the longer it took, the later it is done again.
    this.run.stopwatch.lap();
    this.#weighsAt += 1.5 * (Date.now() - this.#lookedAt);
  }

  /** No variable holds a grid until `Array.from` or `map` has made all its rows. */
  #watchNewArrays() {
    let [nesting, bytes] = [0, 0];
    /** @type {(method: any, self: any, values: any[]) => unknown} */
    const apply = (method, self, values) => {
      const length = (self === Array ? values[0] : self)?.length ?? 0;
      this.#stopIfOver((bytes = (nesting > 0 ? bytes : 0) + length * MEMBER_BYTES));
      nesting++;
      try {
        return method.apply(self, values);
      } finally {
        nesting--;
      }
    };
    Array.from = new Proxy(Array.from, { apply });
    Array.prototype.fill = new Proxy(Array.prototype.fill, { apply });
    Array.prototype.map = new Proxy(Array.prototype.map, { apply });
  }
}

// Writes a recording, whose format docs/architecture.md has. The page uses it for C, C++ and Java
// as well as JavaScript, so it needs nothing but the language.
"use strict";

/** @typedef {Record<string, unknown>} Variables With values as a recording holds them. */
/** @typedef {{mostItems: number, mostVisits: number}} Detail */

/** Values nested deeper are left out, and so are longer texts. */
const [MOST_DEPTH, MOST_TEXT_LENGTH] = [4, 199];

class Recording {
  /** Each variable's JSON, by function. @type {Map<string, Map<string, string>>} */
  #locals = new Map();
  /** @type {Map<string, string>} */
  #globals = new Map();
  /** By place. @type {Map<unknown, number>} */
  #visits = new Map();

  /** @param {Detail} detail @param {(entry: string) => void} write */
  constructor(detail, write) {
    this.detail = detail;
    this.write = write;
  }

  /** Counts a visit, and says whether to note it. @param {unknown} place @param {number} line */
  follows(place, line) {
    const visits = (this.#visits.get(place) ?? 0) + 1;
    this.#visits.set(place, visits);
    if (visits === this.detail.mostVisits + 1) this.write(`[${line}]\n`);
    return visits <= this.detail.mostVisits;
  }

  /**
   * Notes a line that is about to run.
   * @param {{line: number, depth: number, name: string, owner?: string}} visit
   *   The names are those of its function and of the class of `this`.
   * @param {Variables} locals
   * @param {Variables} globals One that is left out keeps its value.
   */
  note({ line, depth, name, owner }, locals, globals) {
    const before = this.#locals.get(name) ?? new Map();
    this.#locals.set(name, before);
    const outOfSight = Object.fromEntries([...before.keys()].map((local) => [local, null]));
    const own = changes(before, { ...outOfSight, ...locals });
    const self = locals.this ? { [`this@${owner}`]: locals.this } : {};
    const shared = changes(this.#globals, { ...globals, ...self });
    this.write(`[${line},${depth},${JSON.stringify(name)},{${own}},{${shared}}]\n`);
  }
}

/** Brings `known` up to date, and gives what changed as members of a JSON object.
 * @param {Map<string, string>} known @param {Variables} variables */
function changes(known, variables) {
  return Object.entries(variables).flatMap(([name, value]) => {
    const json = JSON.stringify(value);
    if (json === (known.get(name) ?? "null")) return [];
    known.set(name, json);
    return `${JSON.stringify(name)}:${json}`;
  });
}

/** @param {string} text */
const shortText = (text) => (text.length <= MOST_TEXT_LENGTH ? text : null);

module.exports = { MOST_DEPTH, Recording, shortText };

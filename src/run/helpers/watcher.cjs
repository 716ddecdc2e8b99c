// Watches a JavaScript program, in the command and in the page, by calls in a copy of its source.
"use strict";

const { MOST_DEPTH, shortText } = require("./recording.cjs");

/** @param {any} value @param {number} most Items of a container. @returns {unknown} */
function plain(value, most, depth = 0) {
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return value;
  if (typeof value === "string") return shortText(value);
  if (value === undefined || Number.isNaN(value)) return { "?": String(value) };
  if (Object(value) !== value || depth === MOST_DEPTH) return null;
  /** @param {unknown} part */
  const inner = (part) => plain(part, most, depth + 1);
  /** @param {any} list */
  const items = (list) =>
    Array.from({ length: Math.min(list.length, most) }, (_, i) => inner(list[i]));
  if (value instanceof Map) return { "{}": items([...value]) };
  if (value instanceof Set) return items([...value]);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return items(value);
  // A getter must not run. A function has fields if it is a class with static ones.
  const all = Object.entries(Object.getOwnPropertyDescriptors(value));
  const fields = all.filter(([, field]) => field.enumerable).slice(0, most);
  const isLibrary = "on" in value || fields.some(([, field]) => typeof field.value === "function");
  if (isLibrary || (typeof value === "function" && fields.length === 0)) return null;
  return Object.fromEntries(fields.map(([name, field]) => [name, inner(field.value)]));
}

/** The calls under way in the program's own file. */
function callDepth() {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = Infinity;
  const { stack } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack?.match(/main\.[cm]js:/g)?.length ?? 0;
}

/** What to put before a line of the copy. @param {import("./instrument.cjs").Place} place */
const watcherCall = ({ number, line, name, locals, globals }) =>
  `snakeWatcher.follows(${number},${line})&&` +
  `snakeWatcher.note(${line},"${name}",${locals},${globals})`;

/** The copy's `snakeWatcher`. @param {import("./recording.cjs").Recording} recording */
function watcherFor(recording) {
  /** @param {Record<string, unknown>} variables */
  function shown(variables) {
    const assigned = Object.entries(variables).filter(([, value]) => value !== undefined);
    const { mostItems } = recording.detail;
    return Object.fromEntries(assigned.map(([name, value]) => [name, plain(value, mostItems)]));
  }
  return {
    follows: recording.follows.bind(recording),
    /** @param {number} line @param {string} name @param {any} locals @param {any} globals */
    note(line, name, locals, globals) {
      const owner = locals.this?.constructor?.name;
      if (owner === "Object" || locals.this === globalThis) delete locals.this;
      recording.note({ line, depth: callDepth(), name, owner }, shown(locals), shown(globals));
    },
  };
}

module.exports = { watcherCall, watcherFor };

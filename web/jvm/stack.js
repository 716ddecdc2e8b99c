// The program's calls: their frames, and a stack on the heap for those that recurse deeply.
import { Stop } from "./stop.js";

/** About 300 MB of them. With a large stack, HotSpot too ends endless recursion for memory. */
const MOST_DEEP_CALLS = 1_000_000;

/** @type {{top: import("./types.js").Frame | null}} */
export const stack = { top: null };

/** The innermost first. */
export function* frames() {
  for (let frame = stack.top; frame; frame = frame.caller) yield frame;
}

/** Runs a generator that yields another for each call that it makes. @param {Generator} first */
export function runDeep(first) {
  const calls = [first];
  /** What the innermost call gets next: a result, or something thrown. @type {any} */
  let value;
  let isThrown = false;
  for (let call; (call = calls.at(-1));) {
    try {
      /** @type {IteratorResult<any>} */
      const step = isThrown ? call.throw(value) : call.next(value);
      [value, isThrown] = [step.value, false];
      if (step.done) calls.pop();
      else if (calls.length < MOST_DEEP_CALLS) calls.push(value);
      else throw new Stop("memory");
    } catch (error) {
      if (error instanceof Error) throw error; // No call could catch it.
      [value, isThrown] = [error, true];
      calls.pop();
    }
  }
  if (isThrown) throw value;
  return value;
}

// Reads a watched C or C++ program's variables, as the calls of instrumented.h describe them.
import { MOST_DEPTH, shortText } from "../../../src/run/helpers/recording.cjs";

/** Inside two containers, as in a grid's cell, a container holds a cell or a pair. */
const FEW_ITEMS = 4;

// As in instrumented.h.
const [UNKNOWN, SIGNED, UNSIGNED, FLAG, TEXT] = [0, -1, -2, -3, -4];
const [WRAPPER, LIST, RECORD, MAP, POINTER] = [0, 1, 2, 3, 4];
const SIGNED_ARRAYS = [Int8Array, Int16Array, Int32Array, BigInt64Array];
const UNSIGNED_ARRAYS = [Uint8Array, Uint16Array, Uint32Array, BigUint64Array];
const decoder = new TextDecoder();

/**
 * @param {Record<string, any>} program Its exports, once it runs.
 * @param {import("../../../src/run/helpers/recording.cjs").Recording} recording
 * @returns {Record<string, (...values: any[]) => unknown>} What the program imports.
 */
export function recorderFor(program, recording) {
  /** Each frame's variables by slot, as in __SNAKE_VALUE. Frame 0 has the globals.
   * @type {Record<number, number[][]>} */
  const frames = {};
  /** What the reader under way has told so far. `around` has the shapes that its value lies in.
   * @type {{shape: number, around: number[], parts: [name: string, value: any][]}} */
  let told;

  /** @param {number[]} around */
  const mostItemsIn = (around) =>
    around.filter((shape) => shape === LIST).length < 2 ? recording.detail.mostItems : FEW_ITEMS;

  /** An inner variable hides an outer one. @param {number} frame @param {number} [inSight] */
  function variablesOf(frame, inSight) {
    const variables = frames[frame]?.slice(0, inSight).flatMap(([name, ...place]) => {
      try {
        return [[textAt(name), read(place, [])]];
      } catch {
        return []; // It is not made yet, or has been overwritten.
      }
    });
    return Object.fromEntries(variables ?? []);
  }

  /** @param {number} at Where a string of C starts. */
  function textAt(at) {
    const bytes = new Uint8Array(program.memory.buffer, at);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number[]} place Address, kind, sizes. @param {number[]} around @returns {unknown} */
  function read([at, kind, size, ...itemSizes], around) {
    const [step, innerStep] = itemSizes;
    if (kind === TEXT) return shortText(textAt(at));
    if (kind < UNKNOWN && !step) return numbers(at, kind, size, 1)[0];
    if (around.length >= MOST_DEPTH || (kind === UNKNOWN && !step)) return null;
    if (!step) return ask(kind, at, around);
    const length = Math.min(size / step, mostItemsIn(around));
    if (kind < UNKNOWN && !innerStep) return numbers(at, kind, step, length);
    const inside = [...around, LIST];
    return Array.from({ length }, (_, i) => read([at + i * step, kind, ...itemSizes], inside));
  }

  /** @param {number} at @param {number} kind @param {number} size @param {number} count */
  function numbers(at, kind, size, count) {
    const Numbers = (kind === SIGNED ? SIGNED_ARRAYS : UNSIGNED_ARRAYS)[Math.log2(size)];
    const all = Array.from(new Numbers(program.memory.buffer, at, count), Number);
    if (kind === FLAG) return all.map(Boolean);
    if (kind === UNSIGNED || size > 1) return all;
    return all.map((code) => (code >= 32 && code < 127 ? String.fromCharCode(code) : code));
  }

  /** @param {number} reader @param {number} at @param {number[]} around */
  function ask(reader, at, around) {
    const outer = told;
    told = { shape: WRAPPER, around, parts: [] };
    program.__indirect_function_table.get(reader)(at);
    const { shape, parts } = told;
    told = outer;
    const items = parts.map(([, value]) => value);
    if (shape === LIST) return items;
    if (shape === MAP) return { "{}": items.map((pair) => Object.values(pair ?? {})) };
    return shape === RECORD ? Object.fromEntries(parts) : (items[0] ?? null);
  }

  return {
    declare: (frame, slot, ...variable) => ((frames[frame] ??= [])[slot] = variable),
    shape: (shape) => (told.shape = shape),
    part(name, ...place) {
      const { shape, around, parts } = told;
      // A variable that points at an object, as `this` does, stands for it.
      const isSame = shape === WRAPPER || (shape === POINTER && around.length === 0);
      const value = read(place, isSame ? around : [...around, shape]);
      return parts.push([shape === RECORD ? textAt(name) : "", value]) < mostItemsIn(around);
    },
    record(site, line, functionAt, inSight, frame) {
      if (!recording.follows(site, line)) return;
      const name = textAt(functionAt);
      const visit = { line, depth: -frame, name, owner: name.split("::")[0] };
      recording.note(visit, variablesOf(frame, inSight), variablesOf(0));
    },
  };
}

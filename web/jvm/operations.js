// What translated code may use. Each export is in its scope, by the same name.
import { classOfType } from "./classes.js";
import { bytesOf } from "./descriptors.js";
import { heap } from "./heap.js";
import { dottedName, javaException, newArray, raise } from "./objects.js";
import { stack } from "./stack.js";
import { implement } from "./translate.js";
import { CALL_STEPS, tick, work } from "./work.js";

/** @import { JavaClass } from "./classes.js" */
/** @import { JavaObject, Method } from "./types.js" */

export { javaException, newArray, stack, tick, work };

/** @param {Method} method @param {unknown[]} held */
export function enter(method, held) {
  const caller = stack.top;
  const frame = (stack.top = { caller, depth: (caller?.depth ?? 0) + 1, method, line: 0, held });
  if ((work.fuel -= CALL_STEPS) < 0) tick();
  return frame;
}

/** The generator of a call, for `runDeep`.
 * @param {Method} method @param {unknown} receiver @param {unknown[]} values */
export function deepCall(method, receiver, ...values) {
  const run = implement(method);
  const plainCall = { next: () => ({ done: true, value: run.apply(receiver, values) }) };
  return method.generator?.apply(receiver, values) ?? plainCall;
}

export const nullPointer = () => raise("NullPointerException");
export const divisionByZero = () => raise("ArithmeticException", "/ by zero");
/** @param {number} index @param {number} length */
export const badIndex = (index, length) =>
  raise("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${length}`);

/** @param {JavaObject} object @param {string} className */
export function badCast(object, className) {
  const [from, to] = [dottedName(object.class), className.replaceAll("/", ".")];
  raise("ClassCastException", `class ${from} cannot be cast to class ${to}`);
}

/** @param {JavaObject} array @param {JavaObject | null} item */
export function checkStore(array, item) {
  if (item === null || item.class.ancestors.has(classOfType(array.class.itemType))) return;
  raise("ArrayStoreException", dottedName(item.class));
}

/** @param {number} real */
export const toInt = (real) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, real)) | 0;

/** @param {number} real */
export function toLong(real) {
  if (real >= 2 ** 63) return 2n ** 63n - 1n;
  return Number.isNaN(real) ? 0n : BigInt(Math.trunc(Math.max(real, -(2 ** 63))));
}

/** @param {JavaClass} type @param {number[]} lengths */
export function newGrid(type, lengths) {
  // The heap is not weighed until the whole grid is made.
  const cellBytes = bytesOf(type.name.slice(lengths.length));
  const bytes = lengths.reduceRight((row, length) => heap.arrayBytes(length * row), cellBytes);
  if (bytes > heap.limit) raise("OutOfMemoryError", "Java heap space");
  const [length, ...rest] = lengths;
  const grid = newArray(type, length);
  for (let i = 0; rest.length > 0 && i < length; i++) {
    grid.items[i] = newGrid(classOfType(type.itemType), rest);
  }
  return grid;
}

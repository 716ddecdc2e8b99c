// The methods written in JavaScript: the library's native ones, and some that stand in for its own.

/** @import { Callable, JavaObject, Method } from "../types.js" */

/** @type {Map<string, Callable>} */
const natives = new Map();

/** The library can live with what these answer here, but a program would be misled. */
export const MISLEADING =
  /ClassLoader$|Class\.get(Resource|Module|Package$|Declared|Constructor)|Thread\.getStackTrace/;

export const nothing = () => {};

/** A key is a name, or several with spaces between. With no descriptor it means all overloads.
 * @param {string} className
 * @param {Record<string, (this: JavaObject, ...values: any[]) => unknown>} methods */
export function define(className, methods) {
  for (const [names, run] of Object.entries(methods)) {
    for (const name of names.split(" ")) natives.set(`${className}.${name}`, run);
  }
}

/** @param {Method} method @returns {Callable | undefined} */
export function nativeFor({ owner, name, key }) {
  if (owner.isProgram) return undefined;
  if (["registerNatives", "initIDs", "initNative"].includes(name)) return nothing;
  const native = natives.get(`${owner.name}.${key}`) ?? natives.get(`${owner.name}.${name}`);
  if (!native || !key.endsWith(")Z")) return native;
  return function (...values) {
    return native.apply(this, values) ? 1 : 0;
  };
}

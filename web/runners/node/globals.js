// A program shares this worker's globals, so they are made like Node's and restored after each run.
import nodeNames from "built:node-names";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const CLASSES = [Object, Function, Array, String, Number, BigInt, Map, Set, Date, Error, Promise];

/** What programs add to, with its properties as they were. @type {[object, any][]} */
let originals = [];

/** An undeclared `name` or `location` must be the program's own. */
export function removeBrowserGlobals() {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!nodeNames.globalThis.includes(name)) deleteProperty(owner, name);
    }
  }
  const owners = [globalThis, Math, JSON, ...CLASSES, ...CLASSES.map(({ prototype }) => prototype)];
  originals = owners.map((owner) => [owner, Object.getOwnPropertyDescriptors(owner)]);
}

/** Returns false if the program has made a change that cannot be undone. */
export function restoreGlobals() {
  return originals.every(([owner, before]) =>
    ownKeys(owner).every((key) => {
      if (!Object.hasOwn(before, key)) return deleteProperty(owner, key);
      const isSame = Object.is(getOwnPropertyDescriptor(owner, key)?.value, before[key].value);
      return isSame || defineProperty(owner, key, before[key]);
    }),
  );
}

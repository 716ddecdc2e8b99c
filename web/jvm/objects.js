// Making and reading Java's values. A long is a BigInt, and every other primitive is a number.
import { TAG } from "./class-file.js";
import { classOfType, load, tagOf } from "./classes.js";
import { bytesOf, isReference, PRIMITIVES, STRING, zeroOf } from "./descriptors.js";
import { heap } from "./heap.js";
import { spendOnBytes } from "./work.js";

/** @import { Pool } from "./class-file.js" */
/** @import { JavaClass } from "./classes.js" */
/** @import { JavaObject } from "./types.js" */

/** A typed array costs about 200 bytes by itself, so a shorter one is a plain array. */
const LEAST_TYPED_LENGTH = 48;
/** V8 makes a longer `new Array(length)` a hash table. */
const MOST_DENSE_LENGTH = 2 ** 24;

/** @type {Map<string, JavaObject>} */
const interned = new Map();
/** Every class is said to be in this one module. @type {JavaObject | undefined} */
let module;

/** With no constructor run. @param {JavaClass} type @returns {JavaObject} */
export const allocate = (type) => new (type.initialise().Instance)();

/** @param {string} className @param {string} parameters Their types. @param {unknown[]} values */
export function construct(className, parameters, ...values) {
  const object = allocate(load(className));
  object.class.method(`<init>(${parameters})V`).run.apply(object, values);
  return object;
}

/** @param {string} className @param {string} key @param {unknown[]} values */
export function callStatic(className, key, ...values) {
  const method = load(className).initialise().method(key);
  return method.run(...values);
}

/** @param {JavaObject} object @param {string} className */
export const isInstance = (object, className) => object[tagOf(className)] === true;
/** @param {JavaClass} type */
export const dottedName = (type) => type.name.replaceAll("/", ".");

/** @param {string} name In java.lang, unless it has a slash. @returns {never} */
export function raise(name, message = "") {
  const className = name.includes("/") ? name : `java/lang/${name}`;
  throw construct(className, STRING, message ? javaString(message) : null);
}

/** @param {JavaObject | null} object */
export const nonNull = (object) => (object === null ? raise("NullPointerException") : object);

/** Throws on what Java may not catch: a Stop, a full stack, or a fault of this JVM.
 * @param {any} thrown @returns {JavaObject} */
export function javaException(thrown) {
  if (!thrown?.class) throw thrown;
  return thrown;
}

/** @param {number} length @param {unknown} value @returns {unknown[]} */
function filled(length, value) {
  if (length <= MOST_DENSE_LENGTH) return new Array(length).fill(value);
  return filled(MOST_DENSE_LENGTH, value).concat(filled(length - MOST_DENSE_LENGTH, value));
}

/** @param {JavaClass} type @param {number} length @returns {JavaObject} */
export function newArray({ itemType, Instance }, length) {
  if (length < 0) raise("NegativeArraySizeException", String(length));
  const bytes = heap.arrayBytes(length * bytesOf(itemType));
  if (bytes > heap.limit) raise("OutOfMemoryError", "Java heap space");
  heap.allocated += bytes;
  spendOnBytes(bytes);
  const Store = length >= LEAST_TYPED_LENGTH && PRIMITIVES[itemType]?.Store;
  return new Instance(Store ? new Store(length) : filled(length, zeroOf(itemType)));
}

/** @param {any} from @param {number} start @param {any} to @param {number} at */
export function copyItems(from, start, to, at, count = from.length) {
  spendOnBytes(count * (from.BYTES_PER_ELEMENT ?? 4));
  if (count >= LEAST_TYPED_LENGTH && from.subarray && to.subarray) {
    to.set(from.subarray(start, start + count), at);
  } else if (from === to && start < at) {
    for (let i = count - 1; i >= 0; i--) to[at + i] = from[start + i];
  } else {
    for (let i = 0; i < count; i++) to[at + i] = from[start + i];
  }
}

/** @param {string} itemType @param {ArrayLike<unknown>} items */
export function javaArray(itemType, items) {
  const array = newArray(load(`[${itemType}`), items.length);
  copyItems(items, 0, array.items, 0);
  return array;
}

/** Java's bytes are signed. @param {Uint8Array | Uint16Array} bytes */
export const signed = (bytes) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** @param {string} text @returns {JavaObject} */
export function javaString(text) {
  const isWide = /[\u0100-\uffff]/.test(text);
  const units = new (isWide ? Uint16Array : Uint8Array)(text.length);
  for (let i = 0; i < text.length; i++) units[i] = text.charCodeAt(i);
  const string = new (load("java/lang/String").Instance)();
  return Object.assign(string, { _value: javaArray("B", signed(units)), _coder: Number(isWide) });
}

/** @param {JavaObject} string */
export function textOf(string) {
  const bytes = Uint8Array.from(string._value.items);
  const units = string._coder ? new Uint16Array(bytes.buffer) : bytes;
  return Array.from(units, (unit) => String.fromCharCode(unit)).join("");
}

/** @param {string} text @param {JavaObject} [string] The one to keep, if it is the first. */
export function intern(text, string) {
  if (!interned.has(text)) interned.set(text, string ?? javaString(text));
  return interned.get(text);
}

/** @param {JavaClass} type @returns {JavaObject} */
export function mirrorOf(type) {
  return (type.mirror ??= Object.assign(new (load("java/lang/Class").Instance)(), {
    mirrored: type,
    _componentType: type.itemType ? mirrorOf(classOfType(type.itemType)) : null,
    _module: (module ??= new (load("java/lang/Module").Instance)()),
  }));
}

/** @param {string} type @param {unknown} value */
export function box(type, value) {
  if (isReference(type)) return value;
  const wrapper = PRIMITIVES[type].box;
  return callStatic(wrapper, `valueOf(${type})L${wrapper};`, value);
}

/** @param {Pool} pool @param {number} index */
export function constantOf(pool, index) {
  if (pool.tag(index) === TAG.string) return intern(pool.name(index));
  return pool.tag(index) === TAG.class ? mirrorOf(load(pool.name(index))) : pool.number(index);
}

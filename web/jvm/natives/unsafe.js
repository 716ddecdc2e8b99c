// Unsafe and VarHandle, by which the library reaches fields and items without naming them.
import { load } from "../classes.js";
import { bytesOf, OBJECT, PRIMITIVES } from "../descriptors.js";
import { allocate, textOf } from "../objects.js";
import { gap } from "../stop.js";
import { work } from "../work.js";
import { define, nothing } from "./table.js";

/** @import { Callable, JavaObject } from "../types.js" */
/** @typedef {[holder: any, key: any]} Variable */

/** A field's offset is the place of its key here. An item's is its first byte. @type {string[]} */
const keys = [];
/** @param {JavaObject} mirror @param {JavaObject} name */
const keyOf = (mirror, name) => mirror.mirrored.field(textOf(name)).key;

/** @param {JavaObject | null} object @param {bigint} offset @param {string} type
 * @returns {Variable} */
function variableAt(object, offset, type) {
  if (object && !object.class.itemType) return [object, keys[Number(offset)]];
  if (!object || bytesOf(object.class.itemType) !== bytesOf(type)) gap("sun.misc.Unsafe");
  return [object.items, Number(offset) / bytesOf(type)];
}

/** Does one of VarHandle's kinds of access. With one thread at a time, its ordering is moot.
 * @param {string} how @param {Variable} variable @param {any[]} values */
function access(how, [holder, key], ...values) {
  const before = holder[key];
  if (/compareAnd/i.test(how)) {
    if (before === values[0]) holder[key] = values[1];
    return how.includes("Exchange") ? before : Number(before === values[0]);
  }
  if (/^(set|put|getAndSet)/.test(how)) holder[key] = values[0];
  else if (how.includes("And")) gap(`java.lang.invoke.VarHandle.${how}`);
  return before;
}

for (const type of [OBJECT, ..."ZBCSIJFD"]) {
  const name = PRIMITIVES[type]?.name.replace(/^./, (first) => first.toUpperCase()) ?? "Reference";
  for (const how of ["get", "put", "compareAndSet", "compareAndExchange"]) {
    define("jdk/internal/misc/Unsafe", {
      [`${how}${name} ${how}${name}Volatile`]: (object, offset, ...values) =>
        access(how, variableAt(object, offset, type), ...values),
    });
  }
}
define("jdk/internal/misc/Unsafe", {
  arrayBaseOffset0: () => 0,
  arrayIndexScale0: (array) => bytesOf(array.mirrored.itemType),
  objectFieldOffset0: (field) => BigInt(keys.push(keyOf(field._clazz, field._name)) - 1),
  objectFieldOffset1: (mirror, name) => BigInt(keys.push(keyOf(mirror, name)) - 1),
  "loadFence storeFence fullFence": nothing,
});
define("jdk/internal/util/ArraysSupport", {
  vectorizedMismatch(one, offset, other, otherOffset, length, logOfItemBytes) {
    const [start, otherStart] = [offset, otherOffset].map((at) => Number(at) >> logOfItemBytes);
    for (let i = 0; i < length; i++, work.fuel--) {
      if (!Object.is(one.items[start + i], other.items[otherStart + i])) return i;
    }
    return -1;
  },
});

define("java/lang/invoke/VarHandle", { "<clinit> acquireFence releaseFence fullFence": nothing });
define("java/lang/invoke/MethodHandles", {
  "<clinit>": nothing,
  lookup: () => allocate(load("java/lang/invoke/MethodHandles$Lookup")),
  "privateLookupIn arrayElementVarHandle": () => gap("threads"),
});
define("java/lang/invoke/MethodHandles$Lookup", {
  "<clinit>": nothing,
  ensureInitialized: (mirror) => mirror.mirrored.initialise().mirror,
  findStaticVarHandle: () => gap("threads"),
  // Translated code calls this function for each of a VarHandle's methods.
  findVarHandle(mirror, name) {
    const key = keyOf(mirror, name);
    /** @type {Callable} */
    return (how, object, ...values) => access(how, [object, key], ...values);
  },
});

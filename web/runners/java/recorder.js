// Notes a program's variables before each line, as the command's Recorder.java does.
import { MOST_DEPTH, shortText } from "../../../src/run/helpers/recording.cjs";
import { STATIC, SYNTHETIC } from "../../jvm/class-file.js";
import { isReference, OBJECT, unboxedType } from "../../jvm/descriptors.js";
import { dottedName, isInstance, textOf } from "../../jvm/objects.js";
import { stack } from "../../jvm/stack.js";
import { reportWork } from "../../jvm/work.js";

/** @import { JavaClass } from "../../jvm/classes.js" */
/** @import { JavaObject, Place } from "../../jvm/types.js" */

/** @param {JavaObject} collection @returns {JavaObject[]} */
const itemsOf = (collection) => collection[`toArray()[${OBJECT}`]().items;

/** @param {import("../../../src/run/helpers/recording.cjs").Recording} recording
 * @returns {(place: Place, values: unknown[]) => void} */
export function recorderFor(recording) {
  /** The classes whose static fields are followed. @type {Set<JavaClass>} */
  const started = new Set();

  /** @param {JavaClass} type @param {Record<string, unknown>} holder An instance or statics. */
  function fieldsOf(type, holder, depth = 0) {
    const wanted = holder === type.statics ? STATIC : 0;
    return type.fields
      .filter(({ flags }) => (flags & (STATIC | SYNTHETIC)) === wanted)
      .map(({ name, descriptor, key }) => [name, plain(descriptor, holder[key], depth)]);
  }

  /** @param {string} type @param {any} value @returns {unknown} */
  function plain(type, value, depth = 0) {
    if (value === null || type === "F" || type === "D") return null;
    if (type === "C" && value >= 32) return String.fromCharCode(value);
    if (!isReference(type)) return type === "Z" ? value !== 0 : Number(value);
    const { name, isProgram, itemType } = value.class;
    if (name === "java/lang/String") return shortText(textOf(value));
    if (isInstance(value, "java/lang/Enum")) return plain(OBJECT, value._name, depth);
    const unboxed = unboxedType(name);
    if (unboxed) return plain(unboxed, value._value, depth);
    if (depth >= MOST_DEPTH) return null;
    /** @param {unknown[]} items */
    const list = (items, of = OBJECT) =>
      Array.from(items.slice(0, recording.detail.mostItems), (item) => plain(of, item, depth + 1));
    if (itemType) return list(value.items, itemType);
    const showsFields = isProgram || name === "java/awt/Point";
    if (showsFields) return Object.fromEntries(fieldsOf(value.class, value, depth + 1));
    if (isInstance(value, "java/util/Collection")) return list(itemsOf(value));
    if (!isInstance(value, "java/util/Map")) return null;
    const entries = itemsOf(value["entrySet()Ljava/util/Set;"]());
    const pairs = entries.slice(0, recording.detail.mostItems).map((entry) => {
      return list([entry[`getKey()${OBJECT}`](), entry[`getValue()${OBJECT}`]()]);
    });
    return { "{}": pairs };
  }

  return (place, values) => {
    const { method, line, variables } = place;
    place.isFollowed = recording.follows(place, line);
    if (!place.isFollowed) return;
    const { owner } = method;
    if (owner.isInitialised) started.add(owner);
    const statics = [...started].flatMap((type) => fieldsOf(type, type.statics));
    const own = variables.map(({ name, type }, i) => [name, plain(type, values[i])]);
    const name = `${dottedName(owner)}.${method.name}`;
    const visit = { line, depth: stack.top?.depth ?? 0, name, owner: owner.name };
    recording.note(visit, Object.fromEntries(own), Object.fromEntries(statics));
    reportWork(); // A note is slow, and the run must not seem to have stalled.
  };
}

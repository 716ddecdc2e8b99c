// Notes a program's variables before each line, as src/run/helpers/Recorder.java does for the
// command. docs/architecture.md has the format.
import { STATIC, SYNTHETIC } from "../../jvm/class-file.js";
import { isReference, OBJECT, unboxedType } from "../../jvm/descriptors.js";
import { dottedName, isInstance, textOf } from "../../jvm/objects.js";
import { stack } from "../../jvm/stack.js";
import { reportWork } from "../../jvm/work.js";

/** @import { JavaClass } from "../../jvm/classes.js" */
/** @import { JavaObject, Place } from "../../jvm/types.js" */
/** @typedef {[name: string, json: string][]} Members */

const [MOST_DEPTH, MOST_TEXT_LENGTH] = [4, 199]; // As in Recorder.java.

/** @param {string} text */
const quoted = (text) =>
  text.length <= MOST_TEXT_LENGTH && /^[ !#-[\]-\uffff]*$/.test(text) ? `"${text}"` : "null";
/** @param {Members} members */
const object = (members) => `{${members.map(([name, json]) => `"${name}":${json}`)}}`;
/** @param {JavaObject} collection @returns {JavaObject[]} */
const itemsOf = (collection) => collection[`toArray()[${OBJECT}`]().items;

export class Recorder {
  text = "";
  /** Of work since the last note. */
  quietSeconds = 0;
  /** @type {Map<Place, number>} */
  #visits = new Map();
  /** The classes whose static fields are followed. @type {Set<JavaClass>} */
  #started = new Set();
  /** By scope. @type {Map<string, Map<string, string>>} */
  #seen = new Map();

  /** @param {NonNullable<RunRequest["watch"]>} limits */
  constructor(limits) {
    this.limits = limits;
  }

  /** @param {Place} place @param {unknown[]} values */
  note(place, values) {
    const { method, line, variables } = place;
    const visits = (this.#visits.get(place) ?? 0) + 1;
    this.#visits.set(place, visits);
    place.isFollowed = visits <= this.limits.mostVisits;
    if (!place.isFollowed) return void (this.text += `[${line}]\n`);

    if (method.owner.isInitialised) this.#started.add(method.owner);
    const statics = [...this.#started].flatMap((type) => this.#fields(type, type.statics, 0));
    const shared = this.#changes("", statics);
    /** @type {Members} */
    const own = variables.flatMap(({ name, type }, i) => {
      const isShown = values[i] !== null && !"FD".includes(type) && !name.startsWith("this$");
      return isShown ? [[name, this.#json(type, values[i], 0)]] : [];
    });
    const [self, json] = [`this@${method.owner.name}`, new Map(own).get("this")];
    if (json) shared.push(...this.#changes(self, [[self, json]]));
    const name = `${dottedName(method.owner)}.${method.name}`;
    const locals = object(this.#changes(name, own));
    this.text += `[${line},${stack.top?.depth},${quoted(name)},${locals},${object(shared)}]\n`;
    this.quietSeconds = 0;
    reportWork(); // A note is slow, and the run must not seem to have stalled.
  }

  /** @param {string} scope @param {Members} now @returns {Members} */
  #changes(scope, now) {
    const before = this.#seen.get(scope) ?? new Map();
    this.#seen.set(scope, new Map(now));
    const all = new Map([...before.keys()].map((name) => [name, "null"]));
    for (const [name, json] of now) all.set(name, json);
    return [...all].filter(([name, json]) => before.get(name) !== json);
  }

  /** @param {JavaClass} type @param {Record<string, unknown>} holder An instance, or the statics.
   * @param {number} depth @returns {Members} */
  #fields(type, holder, depth) {
    const wanted = holder === type.statics ? STATIC : 0;
    return type.fields
      .filter(({ flags }) => (flags & (STATIC | SYNTHETIC)) === wanted)
      .map(({ name, descriptor, key }) => [name, this.#json(descriptor, holder[key], depth)]);
  }

  /** @param {string} type @param {any} value @param {number} depth @returns {string} */
  #json(type, value, depth) {
    if (value === null || type === "F" || type === "D") return "null";
    if (type === "Z") return String(value !== 0);
    if (type === "C" && value >= 32) return quoted(String.fromCharCode(value));
    if (!isReference(type)) return String(value);
    const { name, isProgram, itemType } = value.class;
    if (name === "java/lang/String") return quoted(textOf(value));
    if (isInstance(value, "java/lang/Enum")) return this.#json(OBJECT, value._name, depth);
    const unboxed = unboxedType(name);
    if (unboxed) return this.#json(unboxed, value._value, depth);
    if (depth === MOST_DEPTH) return "null";
    if (itemType) return this.#list(itemType, value.items, depth);
    const showsFields = isProgram || name === "java/awt/Point";
    if (showsFields) return object(this.#fields(value.class, value, depth + 1));
    if (isInstance(value, "java/util/Collection")) return this.#list(OBJECT, itemsOf(value), depth);
    if (!isInstance(value, "java/util/Map")) return "null";
    const entries = itemsOf(value["entrySet()Ljava/util/Set;"]()).slice(0, this.limits.mostItems);
    const pairs = entries.map((entry) => {
      const pair = [entry[`getKey()${OBJECT}`](), entry[`getValue()${OBJECT}`]()];
      return depth + 1 === MOST_DEPTH ? "null" : this.#list(OBJECT, pair, depth + 1);
    });
    return `{"{}":[${pairs}]}`;
  }

  /** @param {string} type @param {unknown[]} items @param {number} depth */
  #list(type, items, depth) {
    const first = items.slice(0, this.limits.mostItems);
    return `[${Array.from(first, (item) => this.#json(type, item, depth + 1))}]`;
  }
}

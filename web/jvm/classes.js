// Loading, linking and initialising classes, and finding their members.
import { ABSTRACT, INTERFACE, PRIVATE, PUBLIC, STATIC } from "./class-file.js";
import { Pool, readClass, Reader } from "./class-file.js";
import { bytesOf, isReference, PRIMITIVES, zeroOf } from "./descriptors.js";
import { heap } from "./heap.js";
import { library } from "./library.js";
import { constantOf, construct, isInstance, javaException } from "./objects.js";
import { stack } from "./stack.js";
import { gap } from "./stop.js";
import { implement } from "./translate.js";

/** @import { ClassFile, Member } from "./class-file.js" */
/** @import { Callable, Field, Method, Program } from "./types.js" */

/** @type {Map<string, JavaClass>} */
export const classes = new Map();
/** @type {Program} */
export let program = { classFiles: new Map(), mainClass: "" };

/** An instance of a class has this property, on its prototype. @param {string} className */
export const tagOf = (className) => `is ${className}`;

export class JavaClass {
  /** It may be used: its initialiser has begun. */
  isReady = false;
  isInitialised = false;
  /** @type {Record<string, any>} */
  statics = {};
  /** Its java.lang.Class, once asked for. @type {any} */
  mirror = null;
  /** The type of its items, if it is an array. */
  itemType = "";
  /** @type {any} */
  #Instance;

  /** @param {ClassFile} file @param {boolean} isProgram Or else it is the library's. */
  constructor(file, isProgram) {
    this.file = file;
    this.name = file.name;
    this.isProgram = isProgram;
    /** @type {JavaClass | undefined} */
    this.superclass = file.superName ? load(file.superName) : undefined;
    const parents = [this.superclass ?? [], file.interfaceNames.map(load)].flat();
    /** Itself, and all that it extends or implements. @type {Set<JavaClass>} */
    this.ancestors = new Set([this, ...parents.flatMap((parent) => [...parent.ancestors])]);
    /** An instance's fields, the inherited ones included. @type {Field[]} */
    this.layout = [...(this.superclass?.layout ?? [])];
    this.fields = file.fields.map((member) => this.#linkField(member));
    const methods = file.methods.map((member) => this.#linkMethod(member));
    this.methods = new Map(methods.map((method) => [method.key, method]));
    const fieldBytes = this.layout.reduce((sum, field) => sum + bytesOf(field.descriptor), 0);
    this.instanceBytes = heap.objectBytes(fieldBytes);
    this.references = this.layout.filter((field) => isReference(field.descriptor));
    this.reset();
  }

  /** @param {Member} member @returns {Field} */
  #linkField(member) {
    const key = `_${member.name.replace(/[^\w$]/g, (letter) => `$${letter.charCodeAt(0)}`)}`;
    const field = { ...member, owner: this, key };
    if (member.flags & STATIC) return field;
    while (this.layout.some((inherited) => inherited.key === field.key)) field.key += "$";
    this.layout.push(field);
    return field;
  }

  /** @param {Member} member @returns {Method} */
  #linkMethod(member) {
    /** @type {Callable} */
    function run(...values) {
      return implement(method).apply(this, values);
    }
    const method = { ...member, owner: this, key: member.name + member.descriptor, run };
    return method;
  }

  /** Makes it as it was before its first use, but for the translations of its methods. */
  reset() {
    this.isReady = this.isInitialised = false;
    for (const { flags, key, descriptor } of this.fields) {
      if (flags & STATIC) this.statics[key] = zeroOf(descriptor);
    }
    if (this.mirror) this.mirror._enumConstantDirectory = null;
  }

  initialise() {
    if (this.isReady) return this;
    const frame = stack.top;
    try {
      this.isReady = true;
      this.superclass?.initialise();
      for (const { flags, key, attributes } of this.fields) {
        if (!(flags & STATIC && attributes.ConstantValue)) continue;
        const index = new Reader(this.file.pool.bytes, attributes.ConstantValue).u2();
        this.statics[key] = constantOf(this.file.pool, index);
      }
      this.methods.get("<clinit>()V")?.run();
    } catch (error) {
      this.isReady = false; // The next run must not find it half made.
      if (isInstance(javaException(error), "java/lang/Error")) throw error;
      stack.top = frame;
      throw construct("java/lang/ExceptionInInitializerError", "Ljava/lang/Throwable;", error);
    }
    this.isInitialised = true;
    return this;
  }

  /** The JavaScript constructor of its instances. An array's takes the items. */
  get Instance() {
    if (this.#Instance) return this.#Instance;
    const fields = this.layout.map(({ key, descriptor }) => {
      return `this.${key}=${descriptor === "J" ? "0n" : zeroOf(descriptor)};`;
    });
    const rest = this.itemType ? "this.items=items" : `heap.allocated+=${this.instanceBytes}`;
    const source = `return function(items){this.hash=0;this.mark=0;${fields.join("")}${rest}}`;
    const Instance = new Function("heap", source)(heap);
    Instance.prototype = this.#prototype();
    return (this.#Instance = Instance);
  }

  /** It holds the virtual methods, by key. Each is put in place by its first call. */
  #prototype() {
    const prototype = Object.create(this.superclass?.Instance.prototype ?? null);
    prototype.class = this;
    for (const ancestor of this.ancestors) {
      if (this.superclass?.ancestors.has(ancestor)) continue;
      prototype[tagOf(ancestor.name)] = true;
      for (const [key, method] of ancestor.methods) {
        const isVirtual = !(method.flags & (PRIVATE | STATIC)) && method.name !== "<init>";
        if (!isVirtual || this.findMethod(key) !== method) continue;
        /** @type {Callable} */
        prototype[key] = function (...values) {
          return (prototype[key] = implement(method)).apply(this, values);
        };
      }
    }
    return prototype;
  }

  /** A class's own or inherited method, or else that of the most specific interface.
   * @param {string} key Its name and descriptor. */
  findMethod(key) {
    /** @type {Method | undefined} */
    let best;
    for (const ancestor of this.ancestors) {
      const method = ancestor.methods.get(key);
      if (!method) continue;
      if (ancestor === this || !(ancestor.file.flags & INTERFACE)) return method;
      if (method.flags & (PRIVATE | STATIC) || best?.owner.ancestors.has(ancestor)) continue;
      if (!best || best.flags & ABSTRACT || ancestor.ancestors.has(best.owner)) best = method;
    }
    return best;
  }

  /** @param {string} key */
  method(key) {
    return this.findMethod(key) ?? gap(`${this.name}.${key.replace(/\(.*/, "")}`);
  }

  /** @param {string} name */
  field(name) {
    const fields = [...this.ancestors].flatMap((ancestor) => ancestor.fields);
    return fields.find((field) => field.name === name) ?? gap(`${this.name}.${name}`);
  }
}

/** An array, a primitive type or a lambda.
 * @param {string} name @param {Partial<ClassFile>} parts */
export function classWithoutFile(name, parts, isProgram = false) {
  const pool = new Pool(new Reader(new Uint8Array(2)));
  const members = { interfaceNames: [], fields: [], methods: [], attributes: {} };
  const file = { pool, flags: PUBLIC, name, superName: "java/lang/Object", ...members, ...parts };
  return new JavaClass(file, isProgram);
}

/** @param {string} type @returns {JavaClass} */
export const classOfType = (type) =>
  load(type[0] === "L" ? type.slice(1, -1) : (PRIMITIVES[type]?.name ?? type));

/** @param {string} name */
export const primitiveNamed = (name) =>
  Object.keys(PRIMITIVES).find((type) => PRIMITIVES[type].name === name);

/** @param {JavaClass} item */
export const arrayOf = ({ name, itemType }) =>
  load(`[${primitiveNamed(name) ?? (itemType ? name : `L${name};`)}`);

/** @param {string} name */
export const canLoad = (name) => program.classFiles.has(name) || library.has(name);

/** @param {string} name Such as java/lang/String, [I or int. @returns {JavaClass} */
export function load(name) {
  let loaded = classes.get(name);
  if (!loaded) classes.set(name, (loaded = name[0] === "[" ? linkArray(name) : link(name)));
  return loaded;
}

/** @param {string} name */
function link(name) {
  if (primitiveNamed(name)) return classWithoutFile(name, { superName: "" });
  const own = program.classFiles.get(name);
  return new JavaClass(readClass(own ?? library.get(name) ?? gap(name)), own !== undefined);
}

/** @param {string} name */
function linkArray(name) {
  const item = classOfType(name.slice(1));
  const interfaceNames = ["java/lang/Cloneable", "java/io/Serializable"];
  const array = classWithoutFile(name, { interfaceNames }, item.isProgram);
  array.itemType = name.slice(1);
  for (const ancestor of [...item.ancestors].slice(1)) array.ancestors.add(arrayOf(ancestor));
  return array;
}

/** Gives the next run fresh classes. The same program keeps its translations.
 * @param {Program} next */
export function useProgram(next) {
  for (const loaded of classes.values()) {
    if (loaded.isProgram && next === program) loaded.reset();
    else if (loaded.isProgram) classes.delete(loaded.name);
  }
  program = next;
}

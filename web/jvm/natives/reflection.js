// Classes as Java objects, with as much reflection as the library needs for itself.
import { INTERFACE, PUBLIC, SUPER } from "../class-file.js";
import { arrayOf, canLoad, load, primitiveNamed } from "../classes.js";
import { STRING } from "../descriptors.js";
import { allocate, construct, dottedName, intern, javaArray } from "../objects.js";
import { javaString, mirrorOf, newArray, raise, textOf } from "../objects.js";
import { define } from "./table.js";

/** @import { JavaClass } from "../classes.js" */
/** @import { JavaObject } from "../types.js" */

/** @param {JavaObject} dotted */
function findMirror(dotted) {
  const name = textOf(dotted).replaceAll(".", "/");
  return name[0] === "[" || canLoad(name) ? mirrorOf(load(name)) : null;
}

/** What a nested class says of itself. @param {JavaClass} type */
function nestingOf({ name, file: { pool, attributes } }) {
  const rows = pool.table(attributes.InnerClasses, (row) => {
    return { inner: row.u2(), outer: row.u2(), simpleName: row.u2(), flags: row.u2() };
  });
  return rows.find(({ inner }) => pool.name(inner) === name);
}

/** A field or a constructor, with no more than its class and its name.
 * @param {string} kind @param {JavaClass} type @param {JavaObject} [_name] */
function reflected(kind, { mirror }, _name) {
  const member = allocate(load(`java/lang/reflect/${kind}`));
  return Object.assign(member, { _clazz: mirror, _name, _modifiers: PUBLIC });
}

/** Natives of Class, each given the class that it mirrors.
 * @type {Record<string, (type: JavaClass, value: any) => unknown>} */
const QUESTIONS = {
  isInstance: (type, object) => object?.class.ancestors.has(type),
  isAssignableFrom: (type, other) => other.mirrored.ancestors.has(type),
  isInterface: (type) => type.file.flags & INTERFACE,
  isArray: (type) => type.itemType,
  isPrimitive: (type) => primitiveNamed(type.name),
  isLocalOrAnonymousClass: (type) => type.file.attributes.EnclosingMethod,
  "isHidden desiredAssertionStatus": () => false,
  initClassName: (type) => (type.mirror._name = intern(dottedName(type))),
  getSuperclass: ({ superclass, file }) =>
    superclass && !(file.flags & INTERFACE) ? mirrorOf(superclass) : null,
  getInterfaces0: ({ file }) =>
    javaArray("Ljava/lang/Class;", file.interfaceNames.map(load).map(mirrorOf)),
  getModifiers: (type) => (nestingOf(type) ?? type.file).flags & ~SUPER,
  getDeclaringClass0(type) {
    const outer = nestingOf(type)?.outer;
    return outer ? mirrorOf(load(type.file.pool.name(outer))) : null;
  },
  getSimpleBinaryName0(type) {
    const index = nestingOf(type)?.simpleName;
    return index ? javaString(type.file.pool.text(index)) : null;
  },
  getGenericSignature0({ file }) {
    const signature = file.pool.textAt(file.attributes.Signature);
    return signature ? javaString(signature) : null;
  },
  getEnumConstantsShared: (type) =>
    type.initialise().methods.get(`values()[L${type.name};`)?.run() ?? null,
  getDeclaredField: (type, name) => reflected("Field", type, name),
  "getDeclaredConstructor getConstructor": (type) => reflected("Constructor", type),
};
for (const [names, answer] of Object.entries(QUESTIONS)) {
  define("java/lang/Class", {
    [names](value) {
      return answer(this.mirrored, value);
    },
  });
}
define("java/lang/Class", {
  getPrimitiveClass: (name) => mirrorOf(load(textOf(name))),
  [`forName(Ljava/lang/Module;${STRING})Ljava/lang/Class;`]: (_, name) => findMirror(name),
  forName0(name, initialises) {
    const mirror = findMirror(name) ?? raise("ClassNotFoundException", textOf(name));
    if (initialises) mirror.mirrored.initialise();
    return mirror;
  },
});
define("java/lang/reflect/Constructor", {
  "newInstance newInstanceWithCaller"() {
    return construct(this._clazz.mirrored.name, "");
  },
});
define("java/lang/reflect/AccessibleObject", { checkCanSetAccessible: () => true });
define("java/lang/reflect/Array", {
  newArray: (item, length) => newArray(arrayOf(item.mirrored), length),
});
define("jdk/internal/reflect/Reflection", {
  getCallerClass: () => mirrorOf(load("java/lang/Object")),
});

// What invokedynamic stands for: lambdas, the methods of records, and joining strings. HotSpot
// builds these from method handles, which this JVM lacks.
import { PRIVATE, PUBLIC } from "./class-file.js";
import { classWithoutFile, load } from "./classes.js";
import { isReference, OBJECT, signatureOf, STRING, unboxedType } from "./descriptors.js";
import { allocate, box, callStatic, javaString, mirrorOf, nonNull, textOf } from "./objects.js";
import { gap } from "./stop.js";

/** @import { Pool } from "./class-file.js" */
/** @import { JavaClass } from "./classes.js" */
/** @import { Callable, Field, JavaObject } from "./types.js" */
/** @typedef {ReturnType<Pool["member"]>} Site */

/** Kinds of method handle. */
const [STATIC_CALL, SPECIAL_CALL, CONSTRUCTION] = [6, 7, 8];
const [HASH_CODE, EQUALS] = [`hashCode(${OBJECT})I`, `equals(${OBJECT}${OBJECT})Z`];

/** @param {Pool} pool @param {number} index */
function handleAt(pool, index) {
  const entry = pool.entry(index);
  return { kind: entry.u1(), ...pool.member(entry.u2()) };
}

/** @param {JavaClass} caller @param {Site} site @returns {Callable} */
export function linkCallSite(caller, site) {
  const { pool, attributes } = caller.file;
  const { bootstrap, indices } = pool.table(attributes.BootstrapMethods, (row) => {
    return { bootstrap: row.u2(), indices: row.table(() => row.u2()) };
  })[site.from];
  const factory = pool.name(handleAt(pool, bootstrap).from);
  if (factory.endsWith("/LambdaMetafactory")) return linkLambda(caller, site, indices);
  const isJoining = factory.endsWith("/StringConcatFactory") && indices.length === 1;
  if (isJoining) return linkJoining(site, pool.name(indices[0]));
  if (!factory.endsWith("/ObjectMethods")) gap(factory);
  const fields = indices.slice(2).map((index) => caller.field(handleAt(pool, index).name));
  return recordMethods(caller, fields)[site.name];
}

/** @param {string} key @param {unknown[]} values */
const ask = (key, ...values) => callStatic("java/util/Objects", key, ...values);
/** @param {unknown} value */
const shown = (value) => textOf(ask(`toString(${OBJECT})${STRING}`, value));

/** @param {Site} site @param {string} recipe U+0001 stands for a value. @returns {Callable} */
function linkJoining(site, recipe) {
  const { parameters } = signatureOf(site.descriptor);
  return (...values) => {
    const texts = values.map((value, i) => shown(box(parameters[i], value)));
    return javaString(String.raw({ raw: recipe.split("\x01") }, ...texts));
  };
}

/** @param {JavaClass} type @param {Field[]} fields @returns {Record<string, Callable>} */
function recordMethods(type, fields) {
  /** @param {JavaObject} record */
  const valuesOf = (record) => fields.map(({ descriptor, key }) => box(descriptor, record[key]));
  return {
    toString(/** @type {JavaObject} */ record) {
      const parts = valuesOf(record).map((value, i) => `${fields[i].name}=${shown(value)}`);
      const name = textOf(mirrorOf(type)[`getSimpleName()${STRING}`]());
      return javaString(`${name}[${parts.join(", ")}]`);
    },
    hashCode: (record) =>
      valuesOf(record).reduce((hash, value) => (31 * hash + ask(HASH_CODE, value)) | 0, 0),
    equals(record, other) {
      const others = other?.class === type && valuesOf(other);
      return Number(others && valuesOf(record).every((value, i) => ask(EQUALS, value, others[i])));
    },
  };
}

/** The expression that boxes, unboxes or widens a value as a lambda must.
 * @param {string} value @param {string} from @param {string} type */
function adapted(value, from, type) {
  if (from === type || type === "V" || (isReference(from) && isReference(type))) return value;
  if (isReference(type)) return `box("${unboxedType(type.slice(1, -1)) ?? from}",${value})`;
  const plain = isReference(from) ? `nonNull(${value})._value` : value;
  if (type === "J") return `BigInt(${plain})`;
  return type === "F" ? `Math.fround(Number(${plain}))` : `Number(${plain})`;
}

/** Makes a class for the lambda, and gives the function that makes one from what it captures.
 * @param {JavaClass} caller @param {Site} site @param {number[]} indices @returns {Callable} */
function linkLambda(caller, site, [erasedType, handleIndex, exactType, moreFlags]) {
  const { pool } = caller.file;
  const { kind, from, name, descriptor } = handleAt(pool, handleIndex);
  const owner = load(pool.name(from));
  const target = owner.method(name + descriptor);
  const { parameters: captured, result: face } = signatureOf(site.descriptor);
  const [exact, wanted] = [signatureOf(pool.name(exactType)), signatureOf(descriptor)];
  if (kind === CONSTRUCTION) wanted.result = OBJECT;
  else if (kind !== STATIC_CALL) wanted.parameters.unshift(OBJECT);

  const fields = captured.map((_, i) => `_captured${i}`);
  const parameters = exact.parameters.map((_, i) => `parameter${i}`);
  const types = [...captured, ...exact.parameters];
  const values = [...fields.map((field) => `this.${field}`), ...parameters].map((value, i) => {
    return adapted(value, types[i], wanted.parameters[i]);
  });
  let call = `nonNull(${values[0]})[target.key](${values.slice(1)})`;
  if (kind === STATIC_CALL) call = `(target.owner.initialise(),target.run(${values}))`;
  else if (kind === CONSTRUCTION) call = `(target.run.call(made=allocate(owner),${values}),made)`;
  else if (kind === SPECIAL_CALL || target.flags & PRIVATE) {
    call = `target.run.call(nonNull(${values[0]}),${values.slice(1)})`;
  }

  const lambda = classWithoutFile(`${caller.name}$$Lambda`, {
    interfaceNames: [face.slice(1, -1), ...(moreFlags ? ["java/io/Serializable"] : [])],
    fields: captured.map((type, i) => member(`captured${i}`, type)),
    methods: [member(site.name, pool.name(erasedType))],
  });
  const scope = { target, owner, box, nonNull, allocate, Lambda: lambda.Instance };
  const stores = fields.map((field) => `made.${field}=${field};`).join("");
  const source = `return [
    function(${parameters}){let made;return ${adapted(call, wanted.result, exact.result)}},
    function(${fields}){const made=new Lambda;${stores}return made}]`;
  const [run, make] = new Function(Object.keys(scope).join(), source)(...Object.values(scope));
  for (const method of lambda.methods.values()) Object.assign(method, { run, isImplemented: true });
  return make;
}

/** @param {string} name @param {string} descriptor */
const member = (name, descriptor) => ({ flags: PUBLIC, name, descriptor, attributes: {} });

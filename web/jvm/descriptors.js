// Types, as class files write them: I, [J, Ljava/lang/String; and (II)V.

/** @type {Record<string, {name: string, box: string, Store?: any}>} */
export const PRIMITIVES = {
  Z: { name: "boolean", box: "java/lang/Boolean", Store: Int8Array },
  B: { name: "byte", box: "java/lang/Byte", Store: Int8Array },
  C: { name: "char", box: "java/lang/Character", Store: Uint16Array },
  S: { name: "short", box: "java/lang/Short", Store: Int16Array },
  I: { name: "int", box: "java/lang/Integer", Store: Int32Array },
  J: { name: "long", box: "java/lang/Long", Store: BigInt64Array },
  F: { name: "float", box: "java/lang/Float", Store: Float32Array },
  D: { name: "double", box: "java/lang/Double", Store: Float64Array },
  V: { name: "void", box: "java/lang/Void" },
};
export const OBJECT = "Ljava/lang/Object;";
export const STRING = "Ljava/lang/String;";

/** @param {string} type */
export const isReference = (type) => type.length > 1;
/** How much of the operand stack, or of the locals, a value takes. @param {string} type */
export const slotsOf = (type) => (type === "J" || type === "D" ? 2 : type === "V" ? 0 : 1);
/** How much of HotSpot's heap a field or an item takes. @param {string} type @returns {number} */
export const bytesOf = (type) => PRIMITIVES[type]?.Store.BYTES_PER_ELEMENT ?? 4;
/** @param {string} type */
export const zeroOf = (type) => (isReference(type) ? null : type === "J" ? 0n : 0);
/** The primitive type that a class wraps, if any. @param {string} className */
export const unboxedType = (className) =>
  Object.keys(PRIMITIVES).find((type) => PRIMITIVES[type].box === className);

/** @param {string} descriptor Of a method. */
export function signatureOf(descriptor) {
  const types = descriptor.match(/\[*(?:L[^;]+;|[A-Z])/g) ?? [];
  return { parameters: types.slice(0, -1), result: types[types.length - 1] };
}

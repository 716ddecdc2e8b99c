// Objects, arrays, numbers, clocks and stack traces.
import { isReference, STRING } from "../descriptors.js";
import { heap } from "../heap.js";
import { construct, copyItems, dottedName, intern, isInstance, javaArray } from "../objects.js";
import { javaString, mirrorOf, nonNull, raise, textOf } from "../objects.js";
import { frames } from "../stack.js";
import { secondsWorked } from "../work.js";
import { define, nothing } from "./table.js";

/** @import { Frame, JavaObject } from "../types.js" */

const MOST_TRACED_CALLS = 1024; // As in HotSpot.
let [lastHash, startedAt] = [1, Date.now()];

/** Each run gets the same identity hashes, as it does on HotSpot. */
export function startLang() {
  [lastHash, startedAt] = [1, Date.now()];
}

/** Park and Miller's random numbers. @param {JavaObject} object */
const identityHash = (object) => (object.hash ||= lastHash = (lastHash * 48271) % (2 ** 31 - 1));

define("java/lang/Object", {
  getClass() {
    return mirrorOf(this.class);
  },
  hashCode() {
    return identityHash(this);
  },
  clone() {
    if (this.class.itemType) return javaArray(this.class.itemType, this.items);
    const isAllowed = isInstance(this, "java/lang/Cloneable");
    if (!isAllowed) raise("CloneNotSupportedException", dottedName(this.class));
    return Object.assign(new this.class.Instance(), this, { hash: 0, mark: 0 });
  },
});

const nanoseconds = () => 1_000_000n * BigInt(startedAt) + BigInt(Math.ceil(1e9 * secondsWorked()));
define("java/lang/System", {
  identityHashCode: (object) => (object === null ? 0 : identityHash(object)),
  currentTimeMillis: () => nanoseconds() / 1_000_000n,
  nanoTime: nanoseconds,
  [`getenv(${STRING})${STRING}`]: () => null,
  arraycopy(source, start, target, at, count) {
    const [from, to] = [nonNull(source).class, nonNull(target).class];
    const areObjects = isReference(from.itemType) && isReference(to.itemType);
    if (!areObjects && (from !== to || !from.itemType)) raise("ArrayStoreException", "arraycopy");
    const isPastEnd = start + count > source.items.length || at + count > target.items.length;
    if (isPastEnd || (start | at | count) < 0) raise("ArrayIndexOutOfBoundsException", "arraycopy");
    copyItems(source.items, start, target.items, at, count);
  },
});
define("jdk/internal/misc/VM", {
  getNanoTimeAdjustment: (second) => nanoseconds() - second * 1_000_000_000n,
});
define("java/lang/Runtime", {
  availableProcessors: () => 1,
  "maxMemory totalMemory freeMemory": () => BigInt(Math.min(heap.limit, 2 ** 31)),
  gc: nothing,
});
define("java/lang/ref/Reference", {
  refersTo0(object) {
    return this._referent === object;
  },
  clear0() {
    this._referent = null;
  },
});
define("java/lang/String", {
  intern() {
    return intern(textOf(this), this);
  },
});

const bits = new DataView(new ArrayBuffer(8));
define("java/lang/Float", {
  floatToRawIntBits: (value) => (bits.setFloat32(0, value), bits.getInt32(0)),
  intBitsToFloat: (value) => (bits.setInt32(0, value), bits.getFloat32(0)),
});
define("java/lang/Double", {
  doubleToRawLongBits: (value) => (bits.setFloat64(0, value), bits.getBigInt64(0)),
  longBitsToDouble: (value) => (bits.setBigInt64(0, value), bits.getFloat64(0)),
});
const { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh } = Math;
const { sqrt, log, log10, log1p, expm1 } = Math;
define("java/lang/StrictMath", { sin, cos, tan, asin, acos, atan, atan2, sinh, cosh, tanh });
define("java/lang/StrictMath", { sqrt, log, log10, log1p, expm1 });

define("java/lang/Throwable", {
  "fillInStackTrace(I)Ljava/lang/Throwable;"() {
    this.trace = [];
    for (const { method, line } of frames()) {
      const isOwnConstructor = method.name === "<init>" && this.class.ancestors.has(method.owner);
      if (isOwnConstructor && this.trace.length === 0) continue;
      if (this.trace.push({ method, line }) === MOST_TRACED_CALLS) break;
    }
    return Object.assign(this, { _backtrace: this, _depth: this.trace.length });
  },
});
define("java/lang/NullPointerException", { getExtendedNPEMessage: () => null });

/** @param {Frame} frame */
function traceElement({ method: { owner, name }, line }) {
  const file = owner.file.pool.textAt(owner.file.attributes.SourceFile);
  const texts = [dottedName(owner), name, file].map(javaString);
  return construct("java/lang/StackTraceElement", `${STRING.repeat(3)}I`, ...texts, line);
}
define("java/lang/StackTraceElement", {
  "of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement;": ({ trace = [] }) =>
    javaArray("Ljava/lang/StackTraceElement;", trace.map(traceElement)),
});

// The JavaScript of each instruction, in the order of chapter 7 of the JVM specification. Types
// are letters, as in descriptors, with A for any reference.
import { PRIVATE } from "./class-file.js";
import { arrayOf, load, tagOf } from "./classes.js";
import { signatureOf } from "./descriptors.js";
import { linkCallSite } from "./dynamic.js";
import { MISLEADING } from "./natives/table.js";
import { constantOf } from "./objects.js";
import { gap } from "./stop.js";

/** @import { JavaClass } from "./classes.js" */
/** @import { Translation } from "./translate.js" */

/** By opcode. The missing jsr and ret are no longer made by javac.
 * @type {((to: Translation) => void)[]} */
export const INSTRUCTIONS = [];

/** Defines the opcodes from `first` on, one for each variant.
 * @template T @param {number} first @param {Iterable<T>} variants
 * @param {(to: Translation, variant: T) => void} translate */
function family(first, variants, translate) {
  [...variants].forEach((variant, i) => (INSTRUCTIONS[first + i] = (to) => translate(to, variant)));
}
/** @param {number} opcode @param {(to: Translation) => void} translate */
const single = (opcode, translate) => (INSTRUCTIONS[opcode] = translate);
const quoted = JSON.stringify;

// nop, aconst_null, iconst, lconst, fconst, dconst, bipush, sipush, ldc, ldc_w, ldc2_w
single(0, () => {});
single(1, (to) => to.push("A", "null"));
family(2, [-1, 0, 1, 2, 3, 4, 5], (to, value) => to.push("I", value));
family(9, ["0n", "1n"], (to, value) => to.push("J", value));
family(11, [0, 1, 2], (to, value) => to.push("F", value));
family(14, [0, 1], (to, value) => to.push("D", value));
single(16, (to) => to.push("I", to.operands.s1()));
single(17, (to) => to.push("I", to.operands.s2()));
single(18, (to) => pushConstant(to, "I", to.operands.u1()));
family(19, "IJ", (to, type) => pushConstant(to, type, to.operands.u2()));

/** @param {Translation} to @param {string} type @param {number} index */
function pushConstant(to, type, index) {
  const value = constantOf(to.pool, index);
  if (typeof value === "number") to.push(type, Object.is(value, -0) ? "-0" : value);
  else to.push(type, typeof value === "bigint" ? `${value}n` : to.constant(value));
}

// Loads, then stores: of a local, of the first four locals, and of an array's item.
const FIRST_LOCALS = [..."IJFDA"].flatMap((type) => [0, 1, 2, 3].map((slot) => ({ type, slot })));
/** @param {Translation} to */
const slotOperand = (to) => (to.isWide ? to.operands.u2() : to.operands.u1());
family(21, "IJFDA", (to, type) => to.push(type, `l${slotOperand(to)}`));
family(26, FIRST_LOCALS, (to, { type, slot }) => to.push(type, `l${slot}`));
family(46, "IJFDABCS", (to, type) => to.push(type, popItem(to)));
family(54, "IJFDA", (to, type) => store(to, type, slotOperand(to)));
family(59, FIRST_LOCALS, (to, { type, slot }) => store(to, type, slot));
family(79, "IJFDABCS", (to, type) => {
  const [value, item] = [to.pop(type), popItem(to)];
  if (type === "A" && to.isProgram) to.emit(`checkStore(s${to.depth},${value})`);
  to.emit(`${item}=${value}`);
});

/** @param {Translation} to @param {string} type @param {number} slot */
function store(to, type, slot) {
  const held = type === "A" && to.isProgram ? `frame.held[${slot}]=` : "";
  to.emit(`${held}l${slot}=${to.pop(type)}`);
}

/** @param {Translation} to */
function popItem(to) {
  const [index, array] = [to.pop(), to.popObject()];
  to.emit(`spare=${array}.items;if(${index}>>>0>=spare.length)badIndex(${index},spare.length)`);
  return `spare[${index}]`;
}

// pop, pop2; dup and dup2, which put the copy under 0, 1 or 2 more slots; swap
family(87, "IJ", (to, type) => to.pop(type));
family(89, [0, 1, 2], (to, under) => duplicate(to, 1, under));
family(92, [0, 1, 2], (to, under) => duplicate(to, 2, under));
single(95, (to) => {
  const [lower, upper] = [`s${to.depth - 2}`, `s${to.depth - 1}`];
  to.emit(`spare=${upper};${upper}=${lower};${lower}=spare`);
});

/** @param {Translation} to @param {number} slots @param {number} under */
function duplicate(to, slots, under) {
  const top = to.depth;
  for (let i = top - 1; i >= top - slots - under; i--) to.emit(`s${i + slots}=s${i}`);
  for (let i = top; under > 0 && i < top + slots; i++) to.emit(`s${i - slots - under}=s${i}`);
  to.depth += slots;
}

/** Brings a result into its type's range. @type {Record<string, (value: string) => string>} */
const NARROWED = {
  I: (value) => `(${value})|0`,
  J: (value) => `BigInt.asIntN(64,${value})`,
  F: (value) => `Math.fround(${value})`,
  D: (value) => value,
  B: (value) => `${value}<<24>>24`,
  C: (value) => `${value}&65535`,
  S: (value) => `${value}<<16>>16`,
};

/** @param {string[]} operators @param {string} types */
const eachOn = (operators, types) =>
  operators.flatMap((operator) => [...types].map((type) => ({ operator, type })));

// add, sub, mul, div, rem, neg, shl, shr, ushr, and, or, xor, iinc
family(96, eachOn(["+", "-", "*", "/", "%"], "IJFD"), (to, { operator, type }) => {
  const [right, left] = [to.pop(type), to.pop(type)];
  if ("/%".includes(operator) && "IJ".includes(type)) to.emit(`if(!${right})divisionByZero()`);
  const isImul = operator === "*" && type === "I";
  to.push(type, isImul ? `Math.imul(${left},${right})` : NARROWED[type](left + operator + right));
});
family(116, "IJFD", (to, type) => to.push(type, NARROWED[type](`-${to.pop(type)}`)));
family(120, eachOn(["<<", ">>", ">>>"], "IJ"), (to, { operator, type }) => {
  const [count, value] = [to.pop(), to.pop(type)];
  const long = operator === ">>>" ? `BigInt.asUintN(64,${value})>>` : value + operator;
  const shifted = type === "I" ? value + operator + count : `${long}BigInt(${count}&63)`;
  to.push(type, NARROWED[type](shifted));
});
family(126, eachOn(["&", "|", "^"], "IJ"), (to, { operator, type }) => {
  to.push(type, to.pop(type) + operator + to.pop(type));
});
single(132, (to) => {
  const local = `l${slotOperand(to)}`;
  to.emit(`${local}=${local}+${to.isWide ? to.operands.s2() : to.operands.s1()}|0`);
});

// i2l to i2s
family(133, "IJ IF ID JI JF JD FI FJ FD DI DJ DF IB IC IS".split(" "), (to, [from, type]) => {
  to.push(type, converted(to.pop(from), from, type));
});

/** The expression for a primitive value in another type.
 * @param {string} value @param {string} from @param {string} type */
function converted(value, from, type) {
  const isReal = "FD".includes(from);
  if (type === "J") return isReal ? `toLong(${value})` : `BigInt(${value})`;
  if (type === "I") return isReal ? `toInt(${value})` : `Number(BigInt.asIntN(32,${value}))`;
  return NARROWED[type](from === "J" ? `Number(${value})` : value);
}

// lcmp, fcmpl, fcmpg, dcmpl, dcmpg. With a NaN, those ending in l give -1 and the others 1.
family(148, ["Jl", "Fl", "Fg", "Dl", "Dg"], (to, [type, ending]) => {
  const [right, left] = [to.pop(type), to.pop(type)];
  const unequal = ending === "l" ? `${left}>${right}?1:-1` : `${left}<${right}?-1:1`;
  to.push("I", `${left}===${right}?0:${unequal}`);
});

// if, if_icmp, if_acmp, goto, tableswitch, lookupswitch, return; ifnull, ifnonnull, goto_w
const COMPARISONS = ["===", "!==", "<", ">=", ">", "<="];
/** @param {Translation} to @param {string} test Of the value that is popped. */
const branch = (to, test) => to.emit(`if(${to.pop()}${test})${to.jump(to.operands.s2())}`);
family(153, COMPARISONS, (to, comparison) => branch(to, `${comparison}0`));
family(159, [...COMPARISONS, "===", "!=="], (to, comparison) => branch(to, comparison + to.pop()));
single(167, (to) => to.emitLast(to.jump(to.operands.s2())));
family(170, [true, false], (to, isTable) => {
  const { operands } = to;
  operands.at = 4 * Math.ceil(operands.at / 4);
  const [value, otherwise] = [to.pop(), to.jump(operands.s4())];
  const low = isTable ? operands.s4() : 0;
  const length = isTable ? operands.s4() - low + 1 : operands.s4();
  const cases = Array.from({ length }, (_, i) => {
    return `case ${isTable ? low + i : operands.s4()}:${to.jump(operands.s4())}`;
  });
  to.emitLast(`switch(${value}){${cases.join("")}default:${otherwise}}`);
});
family(172, "IJFDAV", (to, type) => {
  if (to.isProgram) to.emit("stack.top=frame.caller");
  to.emitLast(type === "V" ? "return" : `return ${to.pop(type)}`);
});
family(198, ["===null", "!==null"], branch);
single(200, (to) => to.emitLast(to.jump(to.operands.s4())));

/** @param {Translation} to */
const classOperand = (to) => to.pool.name(to.operands.u2());

/** The program's classes are initialised again in each run.
 * @param {Translation} to @param {JavaClass} type */
function initialise(to, type) {
  if (type.isInitialised && !type.isProgram) return;
  to.emit(`${to.constant(type)}.isReady||${to.constant(type)}.initialise()`);
}

family(178, ["getstatic", "putstatic", "getfield", "putfield"], (to, kind) => {
  const { from, name, descriptor } = to.pool.member(to.operands.u2());
  const { owner, key } = load(to.pool.name(from)).field(name);
  const value = kind.startsWith("put") && to.pop(descriptor);
  const isStatic = kind.endsWith("static");
  if (isStatic) initialise(to, owner);
  const field = `${isStatic ? to.constant(owner.statics) : to.popObject()}.${key}`;
  if (value) to.emit(`${field}=${value}`);
  else to.push(descriptor, field);
});

/** @param {Translation} to @param {string} descriptor */
function popArguments(to, descriptor) {
  const { parameters, result } = signatureOf(descriptor);
  const values = parameters.reverse().map((type) => to.pop(type));
  return { values: values.reverse(), result };
}

// invokevirtual, invokespecial, invokestatic, invokeinterface, invokedynamic
family(182, ["virtual", "special", "static", "interface"], (to, kind) => {
  const { from, name, descriptor } = to.pool.member(to.operands.u2());
  if (kind === "interface") to.operands.u2(); // Unused.
  const { values, result } = popArguments(to, descriptor);
  const receiver = kind === "static" ? "null" : to.popObject();
  const [type, key] = [load(to.pool.name(from)), name + descriptor];
  if (type.name === "java/lang/invoke/VarHandle" && kind === "virtual") {
    return to.push(result, `${receiver}(${[quoted(name), ...values]})`);
  }
  if (to.isProgram && MISLEADING.test(`${type.name}.${name}`)) gap(`${type.name}.${name}`);
  const method = type.method(key);
  if (kind === "static") initialise(to, method.owner);
  const isVirtual = kind !== "static" && kind !== "special" && !(method.flags & PRIVATE);
  if (to.isDeep && method.owner.isProgram) {
    const chosen = isVirtual ? `${receiver}.class.method(${quoted(key)})` : to.constant(method);
    to.push(result, `yield deepCall(${[chosen, receiver, ...values]})`);
  } else if (isVirtual) {
    to.push(result, `${receiver}[${quoted(key)}](${values})`);
  } else if (kind === "static") {
    to.push(result, `${to.constant(method)}.run(${values})`);
  } else if (method.owner.superclass || name !== "<init>") {
    to.push(result, `${to.constant(method)}.run.call(${[receiver, ...values]})`);
  }
});
single(186, (to) => {
  const member = to.pool.member(to.operands.u2());
  to.operands.u2(); // Unused.
  const { values, result } = popArguments(to, member.descriptor);
  const { owner } = to.method;
  /** @type {{run: import("./types.js").Callable}} */
  const site = { run: (...first) => (site.run = linkCallSite(owner, member))(...first) };
  to.push(result, `${to.constant(site)}.run(${values})`);
});

// new, newarray, anewarray, arraylength, athrow, checkcast, instanceof
single(187, (to) => {
  const type = load(classOperand(to));
  initialise(to, type);
  to.push("A", `new ${to.constant(type.Instance)}`);
});
/** @param {Translation} to @param {JavaClass} type */
const pushArray = (to, type) => to.push("A", `newArray(${to.constant(type)},${to.pop()})`);
single(188, (to) => pushArray(to, load(`[${"ZCFDBSIJ"[to.operands.u1() - 4]}`)));
single(189, (to) => pushArray(to, arrayOf(load(classOperand(to)))));
single(190, (to) => to.push("I", `${to.popObject()}.items.length`));
single(191, (to) => to.emitLast(`throw ${to.popObject()}`));
single(192, (to) => {
  const [name, object] = [classOperand(to), `s${to.depth - 1}`];
  const isOther = `${object}!==null&&${object}[${quoted(tagOf(name))}]!==true`;
  to.emit(`if(${isOther})badCast(${object},${quoted(name)})`);
});
single(193, (to) => {
  const [tag, object] = [quoted(tagOf(classOperand(to))), to.pop()];
  to.push("I", `${object}!==null&&${object}[${tag}]===true?1:0`);
});

// monitorenter and monitorexit, which need no lock as one thread runs at a time
family(194, ["enter", "exit"], (to) => to.popObject());

// wide, multianewarray
single(196, (to) => {
  to.isWide = true;
  INSTRUCTIONS[to.operands.u1()](to);
});
single(197, (to) => {
  const type = to.constant(load(classOperand(to)));
  const lengths = Array.from({ length: to.operands.u1() }, () => to.pop());
  to.push("A", `newGrid(${type},[${lengths.reverse()}])`);
});

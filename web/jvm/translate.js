// Turns a method into a JavaScript function, when it is first called.
//
// Slot n of the operand stack becomes the variable sn, and local n becomes ln. A jump sets
// `label`, and goes round a loop that switches on it.
import { readCode, Reader, STATIC } from "./class-file.js";
import { program, tagOf } from "./classes.js";
import { isReference, signatureOf, slotsOf } from "./descriptors.js";
import { INSTRUCTIONS } from "./instructions.js";
import { nativeFor } from "./natives/table.js";
import * as operations from "./operations.js";
import { runDeep } from "./stack.js";
import { gap, Stop } from "./stop.js";
import { CALL_STEPS, loopSteps } from "./work.js";

/** @import { Callable, Method } from "./types.js" */

/** Gives the method its code, if it has none yet. @param {Method} method @returns {Callable} */
export function implement(method) {
  if (method.isImplemented) return method.run;
  const { owner, name, attributes } = method;
  const native = nativeFor(method);
  if (native || !attributes.Code) {
    method.run = native ?? gap(name[0] === "<" ? owner.name : `${owner.name}.${name}`);
  } else if (owner.isProgram && program.isDeep) {
    const generator = (method.generator = new Translation(method, attributes.Code).finish());
    method.run = function (...values) {
      return runDeep(generator.apply(this, values));
    };
  } else {
    method.run = new Translation(method, attributes.Code).finish();
  }
  method.isImplemented = true;
  return method.run;
}

export class Translation {
  /** The instruction in hand: its position, the stack's depth, and its JavaScript so far. */
  position = 0;
  depth = 0;
  source = "";
  goesOn = true;
  isWide = false;
  /** By position. @type {string[]} */
  #sources = [];
  /** The values that the code names k0, k1 and so on. @type {unknown[]} */
  #constants = [];
  /** The positions that begin a `case`, which is numbered densely to get a jump table. */
  #labels;
  /** Where to translate from, and the stack's depth there. */
  #pending;

  /** @param {Method} method @param {number} codeStart */
  constructor(method, codeStart) {
    this.method = method;
    this.pool = method.owner.file.pool;
    this.isProgram = method.owner.isProgram;
    this.isDeep = this.isProgram && program.isDeep;
    this.code = readCode(this.pool, codeStart);
    this.operands = new Reader(this.code.instructions);
    this.locals = Array.from({ length: this.code.localSlots }, (_, slot) => `l${slot}`);
    const { handlers } = this.code;
    this.#labels = [...new Set([0, ...handlers.flatMap((h) => [h.from, h.to, h.target])])];
    this.#pending = [[0, 0], ...handlers.map(({ target }) => [target, 1])];
  }

  /** @param {string} statement */
  emit(statement) {
    this.source += `${statement};`;
  }

  /** A statement after which the next instruction does not run. @param {string} statement */
  emitLast(statement) {
    this.emit(statement);
    this.goesOn = false;
  }

  /** @param {string} type @param {string | number} expression */
  push(type, expression) {
    this.emit(type === "V" ? `${expression}` : `s${this.depth}=${expression}`);
    this.depth += slotsOf(type);
  }

  pop(type = "I") {
    return `s${(this.depth -= slotsOf(type))}`;
  }

  /** A null is tested for, and never left to JavaScript, whose TypeError may be a fault of ours. */
  popObject() {
    const object = this.pop();
    this.emit(`if(${object}===null)nullPointer()`);
    return object;
  }

  /** A name by which the code can reach the value. @param {unknown} value */
  constant(value) {
    const index = this.#constants.indexOf(value);
    return `k${index >= 0 ? index : this.#constants.push(value) - 1}`;
  }

  /** The statement that jumps so far from this instruction. @param {number} offset */
  jump(offset) {
    const target = this.position + offset;
    if (!this.#labels.includes(target)) this.#labels.push(target);
    this.#pending.push([target, this.depth]);
    const shown = this.isProgram ? "" : this.locals;
    const step = `if((work.fuel-=${loopSteps(-offset)})<0)tick(${shown});`;
    return `{${offset <= 0 ? step : ""}label=${this.#labels.indexOf(target)};continue}`;
  }

  /** @returns {Callable} */
  finish() {
    for (let next; (next = this.#pending.pop());) this.#translateFrom(next[0], next[1]);
    const source = this.#wholeFunction();
    const names = [...Object.keys(operations), ...this.#constants.map((_, index) => `k${index}`)];
    const make = new Function(names.join(), `"use strict";return(${source})`);
    return make(...Object.values(operations), ...this.#constants);
  }

  /** @param {number} start @param {number} depth */
  #translateFrom(start, depth) {
    [this.operands.at, this.depth, this.goesOn] = [start, depth, true];
    while (this.goesOn && this.#sources[this.operands.at] === undefined) {
      [this.position, this.source, this.isWide] = [this.operands.at, "", false];
      try {
        INSTRUCTIONS[this.operands.u1()](this);
      } catch (error) {
        // What is missing matters only if this instruction is reached.
        if (!(error instanceof Stop && error.result.ending === "gap")) throw error;
        this.emitLast(`throw ${this.constant(error)}`);
      }
      this.#sources[this.position] = this.source;
    }
  }

  #wholeFunction() {
    const { flags, descriptor } = this.method;
    const receiver = flags & STATIC ? [] : ["l0"];
    const [parameters, held] = /** @type {string[][]} */ ([[], [...receiver]]);
    let slot = receiver.length;
    for (const type of signatureOf(descriptor).parameters) {
      parameters.push(`l${slot}`);
      if (isReference(type)) held[slot] = `l${slot}`;
      slot += slotsOf(type);
    }
    const operands = Array.from({ length: this.code.stackSlots }, (_, index) => `s${index}`);
    const variables = ["label=0", "position", "spare", ...this.locals, ...operands];
    if (receiver.length > 0) variables.push("l0=this");

    let entry = `work.fuel-=${CALL_STEPS};const frame=stack.top;`;
    if (this.isProgram) entry = `const frame=enter(${this.constant(this.method)},[${held}]);`;
    const keyword = this.isDeep ? "function*" : "function";
    return `${keyword}(${parameters}){var ${variables};${entry}${this.#body()}}`;
  }

  #body() {
    const { handlers, lines } = this.code;
    let body = "";
    let line = 0;
    this.#sources.forEach((source, position) => {
      const label = this.#labels.indexOf(position);
      if (label >= 0) body += `case ${label}:${handlers.length > 0 ? `position=${position};` : ""}`;
      line = lines.get(position) ?? line;
      if (this.isProgram && (label >= 0 || lines.has(position))) body += `frame.line=${line};`;
      if (this.isProgram && lines.has(position)) body += this.#probe(position, line);
      body += source;
    });
    body = `switch(label){${body}}`;
    if (handlers.length === 0) return `for(;;)${body}`;
    const catches = handlers.map(({ from, to, target, caught }) => {
      const fits = caught ? `&&s0[${JSON.stringify(tagOf(caught))}]` : "";
      const jump = `{stack.top=frame;label=${this.#labels.indexOf(target)};continue}`;
      return `if(position>=${from}&&position<${to}${fits})${jump}`;
    });
    return `for(;;)try{${body}}catch(error){s0=javaException(error);${catches.join("")}throw s0}`;
  }

  /** @param {number} at @param {number} line */
  #probe(at, line) {
    if (!program.onLine || this.method.name === "<clinit>") return "";
    const variables = this.code.variables.filter((v) => v.from <= at && at < v.from + v.length);
    const place = this.constant({ method: this.method, line, variables, isFollowed: true });
    const values = variables.map(({ slot }) => `l${slot}`);
    return `${place}.isFollowed&&${this.constant(program)}.onLine(${place},[${values}]);`;
  }
}

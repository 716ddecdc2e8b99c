// Reads class files, as chapter 4 of the JVM specification describes them.

/** @typedef {Record<string, number | undefined>} Attributes Where each one's content starts. */
/** @typedef {{flags: number, name: string, descriptor: string, attributes: Attributes}} Member */
/** @typedef {ReturnType<typeof readClass>} ClassFile */
/** @typedef {ReturnType<typeof readCode>} Code */

export const [PUBLIC, PRIVATE, STATIC, SUPER] = [0x1, 0x2, 0x8, 0x20];
export const [INTERFACE, ABSTRACT, SYNTHETIC] = [0x200, 0x400, 0x1000];
export const TAG = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8 };
/** The size of a constant after its tag, by tag. A text has its own length as well. */
const CONSTANT_SIZES = [0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/** Reads unsigned (u) and signed (s) numbers of so many bytes, one after another. */
export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }
  u1() {
    return this.bytes[this.at++];
  }
  u2() {
    return (this.u1() << 8) | this.u1();
  }
  s1() {
    return (this.u1() << 24) >> 24;
  }
  s2() {
    return (this.u2() << 16) >> 16;
  }
  s4() {
    return (this.u2() << 16) | this.u2();
  }

  /** A length, then the JVM's kind of UTF-8, which encodes each UTF-16 unit by itself. */
  text() {
    const rest = () => this.u1() & 0x3f;
    let text = "";
    for (const end = this.u2() + this.at; this.at < end;) {
      let unit = this.u1();
      if (unit >= 0xe0) unit = ((unit & 0xf) << 12) | (rest() << 6) | rest();
      else if (unit >= 0x80) unit = ((unit & 0x1f) << 6) | rest();
      text += String.fromCharCode(unit);
    }
    return text;
  }

  /** A count, then as many rows. @template T @param {(reader: Reader) => T} readRow */
  table(readRow) {
    return Array.from({ length: this.u2() }, () => readRow(this));
  }
}

/** The constant pool. Its entries are decoded only when asked for. */
export class Pool {
  /** @type {string[]} */
  #texts = [];
  #starts;

  /** @param {Reader} reader It is left after the pool. */
  constructor(reader) {
    this.bytes = reader.bytes;
    this.#starts = new Int32Array(reader.u2());
    for (let index = 1; index < this.#starts.length; index++) {
      const tag = reader.u1();
      const start = (this.#starts[index] = reader.at);
      reader.at = start + CONSTANT_SIZES[tag] + (tag === TAG.text ? reader.u2() : 0);
      if (tag === TAG.long || tag === TAG.double) index++;
    }
  }

  /** @param {number} index */
  tag = (index) => this.bytes[this.#starts[index] - 1];
  /** @param {number} index */
  entry = (index) => new Reader(this.bytes, this.#starts[index]);
  /** @param {number} index */
  text = (index) => (this.#texts[index] ??= this.entry(index).text());
  /** Of a class, a string or a method type; empty for index 0. @param {number} index */
  name = (index) => (index ? this.text(this.entry(index).u2()) : "");
  /** The text that an attribute names, if it is there. @param {number | undefined} start */
  textAt = (start) => (start ? this.text(new Reader(this.bytes, start).u2()) : "");

  /** A field, a method or a call site. `from` is its class, or its bootstrap method.
   * @param {number} index */
  member(index) {
    const entry = this.entry(index);
    const [from, type] = [entry.u2(), this.entry(entry.u2())];
    return { from, name: this.text(type.u2()), descriptor: this.text(type.u2()) };
  }

  /** @param {number} index */
  number(index) {
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset + this.#starts[index]);
    const tag = this.tag(index);
    if (tag === TAG.int) return view.getInt32(0);
    if (tag === TAG.long) return view.getBigInt64(0);
    return tag === TAG.float ? view.getFloat32(0) : view.getFloat64(0);
  }

  /** The rows of an attribute, if it is there.
   * @template T @param {number | undefined} start @param {(reader: Reader) => T} readRow */
  table(start, readRow) {
    return start ? new Reader(this.bytes, start).table(readRow) : [];
  }
}

/** @param {Reader} reader @param {Pool} pool @returns {Attributes} */
function readAttributes(reader, pool) {
  const rows = reader.table(() => {
    const [name, size] = [pool.text(reader.u2()), reader.s4()];
    reader.at += size;
    return [name, reader.at - size];
  });
  return Object.fromEntries(rows);
}

/** @param {Uint8Array} bytes */
export function readClass(bytes) {
  const reader = new Reader(bytes, 8); // Past the magic number and the version.
  const pool = new Pool(reader);
  /** @returns {Member} */
  const readMember = () => ({
    flags: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
    attributes: readAttributes(reader, pool),
  });
  return {
    pool,
    flags: reader.u2(),
    name: pool.name(reader.u2()),
    superName: pool.name(reader.u2()),
    interfaceNames: reader.table(() => pool.name(reader.u2())),
    fields: reader.table(readMember),
    methods: reader.table(readMember),
    attributes: readAttributes(reader, pool),
  };
}

/** A method's Code attribute. Its positions count from the first instruction.
 * @param {Pool} pool @param {number} start */
export function readCode(pool, start) {
  const reader = new Reader(pool.bytes, start);
  const [stackSlots, localSlots, size] = [reader.u2(), reader.u2(), reader.s4()];
  const instructions = pool.bytes.subarray(reader.at, (reader.at += size));
  const handlers = reader.table((row) => {
    return { from: row.u2(), to: row.u2(), target: row.u2(), caught: pool.name(row.u2()) };
  });
  const { LineNumberTable, LocalVariableTable } = readAttributes(reader, pool);
  const lines = new Map(pool.table(LineNumberTable, (row) => [row.u2(), row.u2()]));
  const variables = pool.table(LocalVariableTable, (row) => {
    const [from, length, name, type] = [row.u2(), row.u2(), row.u2(), row.u2()];
    return { from, length, name: pool.text(name), type: pool.text(type), slot: row.u2() };
  });
  return { stackSlots, localSlots, instructions, handlers, lines, variables };
}

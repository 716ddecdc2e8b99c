// QuickJS has no TextEncoder, but escaping a URI is UTF-8 too.

export class Buffer extends Uint8Array {
  /** @param {any} value */
  static from(value) {
    if (typeof value !== "string") return new Buffer(value);
    const bytes = unescape(encodeURIComponent(value));
    return new Buffer(bytes.length).map((_, i) => bytes.charCodeAt(i));
  }

  /** @param {number} size */
  static alloc(size) {
    return new Buffer(size);
  }

  static allocUnsafe = Buffer.alloc;

  /** @param {Uint8Array[]} parts */
  static concat(parts) {
    return new Buffer(parts.flatMap((part) => [...part]));
  }

  /** @param {string} [_encoding] @param {number} [start] @param {number} [end] */
  toString(_encoding, start, end) {
    let bytes = "";
    for (const byte of this.subarray(start, end)) bytes += String.fromCharCode(byte);
    return decodeURIComponent(escape(bytes));
  }
}

/** @param {unknown} data What Node would write. @returns {string} */
export function textOf(data) {
  if (typeof data === "string") return data;
  if (data instanceof Uint8Array) return new Buffer(data).toString();
  throw new TypeError(
    `The "chunk" argument must be of type string or an instance of Buffer. Received type ${typeof data}`,
  );
}

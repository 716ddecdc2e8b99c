// The module fs, over the few files of a run.
import { Buffer } from "buffer";
import path from "path-browserify";
import { Readable } from "readable-stream";

/**
 * @param {import("../../run.js").Run} run
 * @param {RunRequest} request
 * @param {(task: () => unknown) => unknown} later Runs a task in a later turn of the event loop.
 */
export function fsModule(run, { stdin, folder, files }, later) {
  /** @param {string} file */
  const resolve = (file) => path.resolve(folder, file);
  /** What is left to read, by descriptor. Inputs are ASCII, so a character is a byte. */
  const unread = [stdin, "", ""];

  /** @param {string | number} file @param {number} [most] */
  function take(file, most = Infinity) {
    if (typeof file === "number") {
      const text = unread[file].slice(0, most);
      unread[file] = unread[file].slice(text.length);
      return text;
    }
    if (resolve(file) in files) return files[resolve(file)];
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }

  /** @param {string | number} file @param {any} [options] */
  function readFileSync(file, options) {
    const decodes = typeof options === "string" || options?.encoding;
    return decodes ? take(file) : Buffer.from(take(file));
  }

  /** @param {string | number} file @param {string | Uint8Array} data */
  function write(file, data) {
    const bytes = Buffer.from(data);
    if (file === 1 || file === "/dev/stdout") run.write(1, bytes);
    else if (file === 2 || file === "/dev/stderr") run.write(2, bytes);
    else run.written[file] = bytes.toString();
    return bytes.length;
  }

  const promises = {
    /** @param {string | number} file @param {unknown} [options] */
    readFile: async (file, options) => readFileSync(file, options),
  };
  return {
    promises,
    readFileSync,
    writeSync: write,
    writeFileSync: write,
    closeSync() {},
    /** @param {string} file */
    existsSync: (file) => resolve(file) in files,
    /** @param {string} file */
    openSync: (file) => unread.push(take(file)) - 1,
    /** @param {string | number} file @param {any[]} rest Options, perhaps, and a callback. */
    readFile(file, ...rest) {
      const callback = rest.pop();
      promises.readFile(file, rest[0]).then(
        (data) => later(() => callback(null, data)),
        (error) => later(() => callback(error)),
      );
    },
    /** @param {number} descriptor @param {Uint8Array} buffer */
    readSync(descriptor, buffer, offset = 0, length = buffer.length - offset) {
      const bytes = Buffer.from(take(descriptor, length));
      buffer.set(bytes, offset);
      return bytes.length;
    },
    /** @param {string | number} file */
    createReadStream(file) {
      const fd = typeof file === "number" ? file : unread.push(take(file)) - 1;
      const stream = new Readable({ read: () => later(() => stream.push(take(fd) || null)) });
      return Object.assign(stream, { fd });
    },
  };
}

// The standard streams and the host's files. An open file hangs on its FileDescriptor.
import { load } from "../classes.js";
import { STRING } from "../descriptors.js";
import { library } from "../library.js";
import { construct, copyItems, javaString, raise, signed, textOf } from "../objects.js";
import { reportWork } from "../work.js";
import { define, nothing } from "./table.js";

/** @import { Host, JavaObject } from "../types.js" */

/** As the program is told them. Linux has this name for a process's own folder. */
export const [WORKING_FOLDER, JAVA_HOME] = ["/proc/self/cwd", "/jdk"];
const [CLOSED, OPEN] = [-1, 3];
/** A write is a call to the system, which takes HotSpot about this long. */
const WRITE_SECONDS = 1e-6;
/** The bits of UnixFileSystem for a file that exists and is regular. */
const REGULAR_FILE = 3;

/** @type {Host} */
let host;
const system = () => load("java/lang/System").statics;

/** Gives the run streams of its own, since it may close or replace them. @param {Host} next */
export function startFiles(next) {
  host = next;
  const descriptor = "Ljava/io/FileDescriptor;";
  const [_in, _out, _err] = [0, 1, 2].map((fd) => construct("java/io/FileDescriptor", "I", fd));
  _in.unread = host.stdin;
  [_out.write, _err.write] = [host.create("/dev/stdout"), host.create("/dev/stderr")];
  Object.assign(_in.class.statics, { _in, _out, _err });
  const input = construct("java/io/FileInputStream", descriptor, _in);
  const [output, errors] = [_out, _err].map((file) => {
    const stream = construct("java/io/FileOutputStream", descriptor, file);
    return construct("java/io/PrintStream", "Ljava/io/OutputStream;", stream);
  });
  system()._in = construct("java/io/BufferedInputStream", "Ljava/io/InputStream;", input);
  [system()._out, system()._err] = [output, errors];
}

/** @param {JavaObject} name */
const pathOf = (name) => textOf(name).replace(WORKING_FOLDER, ".");

/** @param {JavaObject} name */
function contentOf(name) {
  const path = pathOf(name);
  return path.startsWith(`${JAVA_HOME}/`) ? library.get(path.slice(1)) : host.read(path);
}

/** @param {JavaObject} stream */
const fileOf = ({ _fd }) =>
  _fd._fd === CLOSED ? raise("java/io/IOException", "Stream Closed") : _fd;

/** @param {JavaObject} stream @param {number} most @returns {Uint8Array} */
function read(stream, most) {
  const file = fileOf(stream);
  const bytes = file.unread.subarray(0, most);
  file.unread = file.unread.subarray(most);
  return bytes;
}

/** @param {JavaObject} stream @param {ArrayLike<number>} bytes */
function write(stream, bytes) {
  fileOf(stream).write(Uint8Array.from(bytes));
  reportWork(WRITE_SECONDS);
}

define("java/lang/System", {
  setIn0: (stream) => (system()._in = stream),
  setOut0: (stream) => (system()._out = stream),
  setErr0: (stream) => (system()._err = stream),
});
define("java/io/FileDescriptor", {
  getHandle: () => -1n,
  getAppend: () => false,
  close0() {
    this._fd = CLOSED;
  },
});
define("java/io/FileCleanable", { "register unregister": nothing });
define("java/io/FileInputStream", {
  open0(name) {
    const missing = `${textOf(name)} (No such file or directory)`;
    const unread = contentOf(name) ?? raise("java/io/FileNotFoundException", missing);
    Object.assign(this._fd, { _fd: OPEN, unread });
  },
  // With no length, readAllBytes reads it as it would a pipe.
  "length0 position0": () => 0n,
  available0() {
    return fileOf(this).unread.length;
  },
  read0() {
    return read(this, 1)[0] ?? -1;
  },
  readBytes(array, at, most) {
    const bytes = read(this, most);
    copyItems(signed(bytes), 0, array.items, at);
    return bytes.length === 0 && most > 0 ? -1 : bytes.length;
  },
});
define("java/io/FileOutputStream", {
  open0(name) {
    Object.assign(this._fd, { _fd: OPEN, write: host.create(pathOf(name)) });
  },
  "write(IZ)V"(byte) {
    write(this, [byte]);
  },
  writeBytes(array, at, count) {
    write(this, array.items.slice(at, at + count));
  },
});
define("java/io/UnixFileSystem", {
  getBooleanAttributes0: (file) => (contentOf(file._path) ? REGULAR_FILE : 0),
});
// These would read through a channel, which needs native memory.
/** @param {JavaObject} path A Path or a File. */
const open = (path) => construct("java/io/FileInputStream", STRING, path[`toString()${STRING}`]());
define("java/nio/file/Files", {
  newInputStream: open,
  readAllBytes: (path) => open(path)["readAllBytes()[B"](),
});
define("java/util/Scanner", {
  "<init>(Ljava/io/File;)V"(file) {
    this.class.method("<init>(Ljava/io/InputStream;)V").run.call(this, open(file));
  },
});
define("sun/nio/fs/UnixNativeDispatcher", {
  init: () => 0,
  getcwd: () => javaString(WORKING_FOLDER)._value,
});

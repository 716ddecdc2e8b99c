// Runs a solution once a request, each time in a new context: host.cjs FILE MEMORY_LIMIT
// It is an os::Server. It exits if it comes near the memory limit, so that a fresh run decides.
"use strict";

const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const { inspect } = require("node:util");
const vm = require("node:vm");

const [REQUESTS, REPLIES] = [3, 4];
const file = path.resolve(process.argv[2]);
// An ES module fails to compile here, and so is always run fresh.
const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const script = new vm.Script(
  `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
  { filename: file },
);
const load = createRequire(file);
const SHARED = {
  ...{ Buffer, TextDecoder, TextEncoder, performance, queueMicrotask, structuredClone },
  ...{ clearImmediate, clearInterval, clearTimeout, setImmediate, setInterval, setTimeout },
};

/** One run, with a `process` of its own. After its exit nothing that it writes gets out. */
class Run {
  exited = false;
  process = Object.assign(new EventEmitter(), {
    ...{ env: process.env, platform: process.platform, argv: [process.execPath, file] },
    ...{ cwd: process.cwd, hrtime: process.hrtime, nextTick: process.nextTick },
    stdin: Object.assign(Readable.from(input(), { objectMode: false }), { fd: 0 }),
    stdout: this.stream(1),
    stderr: this.stream(2),
    exitCode: 0,
    /** @param {number} [code] @returns {never} */
    exit: (code) => {
      this.exit(code);
      throw this;
    },
  });
  console = new Console({ ...this.process, colorMode: false, ignoreErrors: false });

  /** @param {number} fd */
  stream(fd) {
    const writable = new Writable({
      write: (chunk, _encoding, done) => {
        if (!this.exited) fs.writeSync(fd, chunk);
        done();
      },
    });
    return Object.assign(writable, { fd });
  }

  start() {
    const module = { exports: {} };
    /** @type {Record<string, unknown>} */
    const own = { process: this.process, console: this.console };
    /** @param {string} name */
    const require = (name) => own[name.replace("node:", "")] ?? load(name);
    const context = vm.createContext({ ...SHARED, ...own });
    context.global = vm.runInContext("globalThis", context);
    const words = [module.exports, Object.assign(require, { main: module }), module];
    script.runInContext(context).call(module.exports, ...words, file, path.dirname(file));
  }

  /** @param {number} [code] */
  exit(code) {
    if (this.exited) return;
    this.process.exitCode = code ?? this.process.exitCode;
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    for (const listener of listeners) listener(this.process.exitCode);
    this.exited = true;
  }
}

function* input() {
  yield fs.readFileSync(0);
}

/** @type {Run | undefined} */
let run;

/** Called whenever nothing is left to do, which is when Node would have exited. */
function serve() {
  run?.exit();
  if (process.resourceUsage().maxRSS * 1024 > 0.75 * Number(process.argv[3])) process.exit(1);
  fs.writeSync(REPLIES, Buffer.of(run?.process.exitCode ?? 0));
  if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 0) process.exit(0);
  run = new Run();
  setImmediate(() => run?.start());
}

process.on("uncaughtException", (error) => {
  if (run?.exited !== false) return;
  fs.writeSync(2, `${inspect(error)}\n`);
  run.exit(1);
});
process.on("beforeExit", serve);

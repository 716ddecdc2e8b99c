// As much of Node as solutions use.
import { withGlobal } from "@sinonjs/fake-timers";
import nodeNames from "built:node-names";
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import processOfStreams from "process";
import { Writable } from "readable-stream";
import { Ended, isStackOverflow } from "../../run.js";
import { makeConsole } from "./console.js";
import { fsModule } from "./files.js";
import { completed, missing } from "./missing.js";
import { createInterface } from "./readline.js";

/** @import { Run } from "../../run.js" */

const TIMERS = ["Timeout", "Interval", "Immediate"].flatMap((it) => [`set${it}`, `clear${it}`]);
/** It makes only those timers that it is shown. @type {any} */
const fakeTimers = withGlobal({ Date, ...Object.fromEntries(TIMERS.map((it) => [it, () => 0])) });

/** @param {Run} run @param {number} fd */
function outputStream(run, fd) {
  const stream = new Writable({
    write(bytes, _encoding, done) {
      run.write(fd, bytes);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

/** Gives this worker Node's globals, for one run. @param {Run} run @param {RunRequest} request */
export function imitateNode(run, request) {
  const { folder } = request;
  const filename = `${folder}/${request.program.file}`;
  // The event loop. Its clock jumps to the next timer, so nothing waits.
  const clock = fakeTimers.createClock();
  const fs = fsModule(run, request, clock.setImmediate);

  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", filename],
    env: {},
    /** @type {number | undefined} */
    exitCode: undefined,
    stdin: fs.createReadStream(0),
    stdout: outputStream(run, 1),
    stderr: outputStream(run, 2),
    cwd: () => folder,
    /** @param {Function} task @param {unknown[]} values */
    nextTick: (task, ...values) => queueMicrotask(() => guard(() => task(...values))),
    /** @param {number} [code] */
    exit(code) {
      exit(code);
      throw new Ended();
    },
  });
  processOfStreams.nextTick = process.nextTick;

  /** @type {Record<string, any>} */
  const modules = {
    fs,
    "fs/promises": fs.promises,
    path: { ...path, resolve: path.resolve.bind(undefined, folder) },
    readline: { createInterface },
    "readline/promises": { createInterface },
    process,
    console: makeConsole(run),
    timers: Object.fromEntries(TIMERS.map((name) => [name, clock[name]])),
    module: { createRequire: () => require },
    buffer: { Buffer },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format, inspect },
    events: EventEmitter,
  };

  /** @param {string} wanted */
  function require(wanted) {
    const name = wanted.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return completed(run, name, modules[name]);
    if (Object.hasOwn(nodeNames, name)) return missing(run, name);
    throw new Error(`Cannot find module '${wanted}'`);
  }

  /** @param {number} [code] */
  function exit(code) {
    process.exitCode = code ?? process.exitCode;
    const listeners = process.listeners("exit"); // One of them may call process.exit again.
    process.removeAllListeners("exit");
    for (const listener of listeners) listener(process.exitCode ?? 0);
    run.end("exit", { exitCode: process.exitCode ?? 0 });
  }

  /** @param {any} error */
  function crash(error) {
    if (run.isOver()) return;
    const cause = error instanceof Error ? String(error) : `Uncaught ${inspect(error)}`;
    const frames = String(error?.stack ?? "").match(/main\.[cm]js:\d+/g) ?? [];
    run.write(2, `${[cause, ...frames].join("\n    at ")}\n`);
    run.end(isStackOverflow(error) ? "stack" : "exit", { exitCode: 1 });
  }

  /** @param {() => unknown} body */
  function guard(body) {
    try {
      body();
    } catch (error) {
      crash(error);
    }
  }

  // The packages use SharedArrayBuffer if they find it.
  for (const name of nodeNames.globalThis.filter((it) => it !== "SharedArrayBuffer")) {
    if (!(name in globalThis)) Reflect.set(globalThis, name, missing(run, name));
  }
  Object.assign(globalThis, modules.timers, {
    Buffer,
    console: require("console"),
    process: require("process"),
    global: globalThis,
    snakeRequire: require,
    /** @param {string} name */
    snakeImport: async (name) =>
      Object.create(require(name), { default: { value: require(name) } }),
  });

  return {
    crash,
    /** @param {string} source Of a CommonJS module. */
    runMain(source) {
      const module = { exports: {} };
      const values = [module.exports, Object.assign(require, { main: module }), module];
      const main = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
      guard(() => (0, eval)(main).call(module.exports, ...values, filename, folder));
    },
    /** What `import` gets. @param {string} wanted */
    moduleSource(wanted) {
      const names = nodeNames[wanted.replace(/^node:/, "")] ?? [];
      const members = names.map(
        (name, i) => `const member${i} = all.${name}; export { member${i} as ${name} };`,
      );
      return `const all = snakeRequire("${wanted}"); export default all; ${members.join("")}`;
    },
    /** Runs a task, or else exits. */
    step() {
      guard(() => {
        if (clock.countTimers() > 0) return clock.next();
        process.emit("beforeExit", process.exitCode ?? 0);
        if (clock.countTimers() === 0) exit();
      });
    },
  };
}

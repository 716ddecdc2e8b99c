// The worker that runs Python, on one Pyodide interpreter for all games.
import { loadPyodide } from "pyodide";
import host from "text:../../../src/run/helpers/host.py";
import record from "text:../../../src/run/helpers/record.py";
import missing from "text:./missing.py";
import process from "text:./process.py";
import seeded_sets from "text:./seeded_sets.py";
import { serve } from "../../remote.js";
import { isStackOverflow, Run } from "../run.js";
import { fetchFrom, unpacked } from "../unpack.js";

const SIGINT = 2;
/** Python asks for signals very often, and the clock is slow to read. */
const POLLS_PER_LOOK = 8;
/** Pyodide takes at most this many times as long as the judge's CPython. */
const SLOWDOWN = 5;
/** What a new worker costs, so that a check makes few runs that need one. */
const START_SECONDS = 2;
/** Of the nested calls through C that CPython allows, a browser's stack holds only some. At the
 * limit CPython frees the rest of a long chain, such as a traceback, in a loop. */
const C_CALLS_GIVEN_UP = 8000;

/** @type {any} Emscripten's file system. */
let FS;
/** @type {any} The module process.py. */
let processModule;
let interpreterBytes = 0;
let isDying = false;
/** @type {Run | undefined} */
let current;

// The interpreter's memory is a WebAssembly.Memory, so refusing to grow it is a memory limit.
const memoryLimit = { bytes: Infinity, refused: false };
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * 65536 <= memoryLimit.bytes) return grow.call(this, pages);
  memoryLimit.refused = true;
  throw new RangeError("Past the memory limit");
};

/** @param {Packed} files */
async function load(files) {
  fetchFrom(files);
  const script = await unpacked(files["pyodide.asm.js"], "text/javascript").blob();
  await import(URL.createObjectURL(script));
  /** @type {any} */
  const pyodide = await loadPyodide({
    indexURL: location.href.replace(/[^/]*$/, ""),
    env: { PYTHONHASHSEED: "0" },
  });
  FS = pyodide.FS;
  pyodide.setStdout({ write: writerTo(1) });
  pyodide.setStderr({ write: writerTo(2) });
  FS.unlink("/dev/stdin");
  FS.mkdir("/helpers");
  for (const [name, source] of Object.entries({ host, missing, process, record, seeded_sets })) {
    FS.writeFile(`/helpers/${name}.py`, source);
  }
  pyodide.runPython("import sys; sys.path.append('/helpers')");
  processModule = pyodide.pyimport("process");
  interpreterBytes = pyodide._module.HEAPU8.length;
  for (let call = 0; call < C_CALLS_GIVEN_UP; call++) pyodide._module._Py_EnterRecursiveCall(0);

  // Python polls this for signals. A getter needs no shared memory, and so no special headers.
  let polls = 0;
  const signals = {
    get 0() {
      if (++polls % POLLS_PER_LOOK !== 0) return 0;
      current?.count(current.stopwatch.lap() / SLOWDOWN);
      return current?.isOver() ? SIGINT : 0;
    },
    set 0(_handled) {},
  };
  pyodide.setInterruptBuffer(signals);
}

/** @param {number} descriptor */
const writerTo = (descriptor) => (/** @type {Uint8Array} */ bytes) => {
  current?.write(isDying ? 2 : descriptor, bytes);
  return bytes.length;
};

/** Gives the program its files, and descriptors 0, 1 and 2 alone. @param {RunRequest} request */
function prepare({ program, folder, files }) {
  FS.mount(FS.filesystems.MEMFS, {}, "/tmp");
  files[`${folder}/${program.file}`] = program.source;
  for (const [path, text] of Object.entries(files)) {
    FS.mkdirTree(path.replace(/[^/]*$/, ""));
    FS.writeFile(path, text);
  }
  FS.chdir(folder);
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.open("/dev/stdin", "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
}

/** Takes what the program left in its folder, and removes that.
 * @param {Run} run @param {RunRequest} request */
function collect(run, { folder, files }) {
  for (const name of FS.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (path in files || !FS.isFile(FS.lstat(path).mode)) continue;
    run.written[name] = new TextDecoder().decode(FS.readFile(path));
  }
  FS.chdir("/");
  FS.unmount("/tmp");
}

/** @param {BuildRequest} request @returns {Built} */
function build({ file, source }) {
  const messages = processModule.syntax_error(file, source);
  return messages ? { messages } : { messages, program: { file, source } };
}

/** @param {RunRequest} request @param {(progress: RunProgress) => void} report */
function runProgram(request, report) {
  const { program, watch, wholeOutput, hashSeed } = request;
  prepare(request);
  isDying = false;
  Object.assign(memoryLimit, { bytes: interpreterBytes + request.memoryBytes, refused: false });
  const run = (current = new Run(request, report));
  const runner = {
    /** @param {number} code */
    exit: (code) => run.end(code && memoryLimit.refused ? "memory" : "exit", { exitCode: code }),
    /** @param {string} name */
    lacks: (name) => void (run.lacks ||= name),
    overflow: () => run.end("stack", { exitCode: 1 }),
  };
  const detail = watch ? [watch.mostItems, watch.mostVisits] : [];
  try {
    processModule.run(program.file, program.source, runner, wholeOutput, hashSeed, ...detail);
  } catch (error) {
    if (!memoryLimit.refused && !isStackOverflow(error) && !run.ending) throw error;
    if (!memoryLimit.refused) run.write(2, `RecursionError: ${error}\n`);
    run.end(memoryLimit.refused ? "memory" : "stack", { exitCode: 1 });
    run.count(START_SECONDS);
    return { ...run.reply(), spent: true };
  } finally {
    current = undefined;
  }
  collect(run, request);
  return run.reply();
}

// Pyodide logs a fatal error, which here is a result, and then dumps the stack to descriptor 1.
console.error = () => (isDying = true);
serve({ load, build, run: runProgram });

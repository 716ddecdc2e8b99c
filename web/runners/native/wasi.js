// The worker that runs a compiled C or C++ program, in new memory for each game.
import * as shim from "@bjorn3/browser_wasi_shim";
import { Recording } from "../../../src/run/helpers/recording.cjs";
import { serve } from "../../remote.js";
import { Ended, isStackOverflow, Run } from "../run.js";
import { recorderFor } from "./recorder.js";

const SIGABRT = 6;
const SIGSEGV = 11;
/** A tight loop passes this many branches in a second on the judge. */
const BRANCHES_A_SECOND = 3e9;
/** A library's work, as in `memset`, has no branches to count, and is told by its time instead. So
 * that counting itself never decides, a program may be this much slower here than on the judge. */
const SLOWDOWN = 8;
const encoder = new TextEncoder();

/** @param {shim.Directory} root @param {string} path @returns {shim.Directory} */
function makeFolder(root, path) {
  let folder = root;
  for (const name of path.split("/").filter(Boolean)) {
    const inner = folder.contents.get(name) ?? folder.create_entry_for_path(name, true).entry;
    folder = /** @type {shim.Directory} */ (inner);
  }
  return folder;
}

/** @param {RunRequest} request */
function makeFiles({ files }) {
  const root = new shim.PreopenDirectory("/", new Map());
  for (const [path, text] of Object.entries(files)) {
    const slash = path.lastIndexOf("/");
    const file = new shim.File(encoder.encode(text));
    makeFolder(root.dir, path.slice(0, slash)).contents.set(path.slice(slash + 1), file);
  }
  return root;
}

/** As into an empty vector, which no check sees. Only the far end of the stack lies there.
 * @param {WebAssembly.Memory} memory */
const wroteThroughNull = ({ buffer }) => new Uint8Array(buffer, 0, 4096).some(Boolean);

/**
 * @param {RunRequest} request
 * @param {(progress: RunProgress) => void} report
 * @returns {Promise<RunReply>}
 */
async function runProgram(request, report) {
  const run = new Run(request, report);
  /** Its exports. @type {Record<string, any>} */
  const program = {};
  const detail = request.watch ?? { mostItems: 0, mostVisits: 0 };
  const recorder = recorderFor(program, new Recording(detail, run.record));
  const unwindIfOver = () => {
    if (run.isOver()) throw new Ended();
  };
  const root = makeFiles(request);
  const stdin = new shim.OpenFile(new shim.File(encoder.encode(request.stdin)));
  /** @param {number} descriptor @param {Uint8Array} bytes */
  function write(descriptor, bytes) {
    run.write(descriptor, bytes);
    if (run.ending === "output") throw new Ended();
  }
  const pipes = [1, 2].map((to) => new shim.ConsoleStdout((bytes) => write(to, bytes)));
  const environment = [`PWD=${request.folder}`];
  if (request.sanitized) environment.push("SNAKE_SANITIZED=1");
  if (request.watch) environment.push("SNAKE_WATCHED=1");
  // A loop that tests nothing ends only with its worker, and then no buffer can be flushed.
  // Buffering changes the order of the output only where cout has a buffer of its own.
  const isUnsynced = request.program.source.includes("sync_with_stdio");
  if (request.wholeOutput && !isUnsynced) environment.push("SNAKE_UNBUFFERED=1");
  const wasi = new shim.WASI(["main"], environment, [stdin, ...pipes, root], { debug: false });
  let heapBytes = 0;
  /** What support.c imports. @type {Record<string, (value: number) => unknown>} */
  const runner = {
    count_work(branches) {
      run.count(Math.max(branches / BRANCHES_A_SECOND, run.stopwatch.lap() / SLOWDOWN));
      if (run.ending === "time" && request.wholeOutput) program.flush_output();
      unwindIfOver();
    },
    lack_threads: () => (run.lacks = "threads"),
    count_memory(bytes) {
      if ((heapBytes += bytes >>> 0) > request.memoryBytes) run.end("memory");
      unwindIfOver();
    },
    die(signal) {
      run.end("exit", { signal });
      unwindIfOver();
    },
  };
  const module = /** @type {WebAssembly.Module} */ (request.program.module);
  const imports = { runner, recorder, wasi_snapshot_preview1: wasi.wasiImport };
  const instance = await WebAssembly.instantiate(module, imports);
  Object.assign(program, instance.exports);
  try {
    const exitCode = wasi.start(/** @type {any} */ (instance));
    run.end("exit", wroteThroughNull(program.memory) ? { signal: SIGSEGV } : { exitCode });
  } catch (error) {
    if (isStackOverflow(error)) run.end("stack", { signal: SIGSEGV });
    // As AddressSanitizer does, the sanitized run says where it was.
    const line = run.ending || !request.sanitized ? 0 : program.current_line();
    if (line) run.write(2, `    at ${request.program.file}:${line}\n`);
    // Anything else is a trap, or a wild pointer given to a system call.
    run.end("exit", { signal: /unreachable/i.test(String(error)) ? SIGABRT : SIGSEGV });
  }
  for (const [name, entry] of makeFolder(root.dir, request.folder).contents) {
    const isNew = entry instanceof shim.File && !(`${request.folder}/${name}` in request.files);
    if (isNew) run.written[name] = new TextDecoder().decode(entry.data);
  }
  return { ...run.reply(), spent: run.ending === "memory" }; // Or its memory would linger.
}

serve({ load: () => true, run: runProgram });

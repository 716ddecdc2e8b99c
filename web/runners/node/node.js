// The worker that runs JavaScript, on the browser's own engine.
import { parse } from "acorn";
import { instrumented } from "../../../src/run/helpers/instrument.cjs";
import { Recording } from "../../../src/run/helpers/recording.cjs";
import { watcherCall, watcherFor } from "../../../src/run/helpers/watcher.cjs";
import { serve } from "../../remote.js";
import { Run } from "../run.js";
import { removeBrowserGlobals, restoreGlobals } from "./globals.js";
import { imitateNode } from "./imitation/index.js";
import { Meter, meterCall } from "./meter.js";

/** The name of a module, after `import` or `from`. */
const IMPORTED = /(?<=\b(?:from|import)\s*["'])[\w:/]+(?=["'])/g;

/** @type {ReturnType<typeof imitateNode>} */
let node;
let modules = 0;
const tasks = new MessageChannel();

/** Lets promises settle, and the browser report those that were rejected. */
function nextTask() {
  tasks.port2.postMessage(null);
  return new Promise((resolve) => (tasks.port1.onmessage = resolve));
}

/** Resolves once the module has run up to its first `await`. @param {string} code */
function startModule(code) {
  /** A module runs only once for each address. @param {string} text */
  const urlOf = (text) => `data:text/javascript,/*${++modules}*/${encodeURIComponent(text)}`;
  const linked = code.replace(IMPORTED, (name) => urlOf(node.moduleSource(name)));
  return new Promise((snakeStarted) => {
    Object.assign(globalThis, { snakeStarted });
    import(urlOf(`snakeStarted();${linked}`)).catch(node.crash).finally(() => snakeStarted(0));
  });
}

/** @param {string} source @param {Run} run @param {RunRequest} request
 * @returns {Promise<RunReply>} */
async function runSource(source, run, request) {
  const { file } = request.program;
  const named = `${source.replace(/\bimport(?=\s*\()/g, "snakeImport")}\n//# sourceURL=${file}`;
  node = imitateNode(run, request);
  if (file.endsWith(".mjs")) await startModule(named);
  else node.runMain(named);
  await nextTask().then(nextTask);
  while (!run.isOver()) {
    node.step();
    await nextTask().then(nextTask);
  }
  // Until then the meter guards the methods of arrays, and would stop the reply itself.
  const isRestored = restoreGlobals();
  return { ...run.reply(), spent: !isRestored || run.ending === "memory" };
}

/** A refusal is laid out as by `node --check`. @param {BuildRequest} request @returns {Built} */
function build({ file, source }) {
  const program = { file, source: source.replace(/^#!/, "//") };
  try {
    const metered = instrumented(program, parse, { atTurn: meterCall });
    return { messages: "", program: { ...program, metered } };
  } catch (/** @type {any} */ error) {
    const lines = source.trimEnd().split("\n");
    const line = Math.min(error.loc.line, lines.length);
    const cause = String(error).replace(/ \(\d+:\d+\)$/, "");
    return { messages: `${file}:${line}\n${lines[line - 1]}\n\n${cause}\n` };
  }
}

/** The copy runs first. Unless it breaks a limit, the source is safe to run, and decides.
 * @param {RunRequest} request @param {(progress: RunProgress) => void} report */
async function runProgram(request, report) {
  const { program, watch } = request;
  const run = new Run(request, report);
  const meter = new Meter(run, request);
  if (watch) Reflect.set(globalThis, "snakeWatcher", watcherFor(new Recording(watch, run.record)));
  const calls = { atTurn: meterCall, atLine: watcherCall };
  const copy = watch ? instrumented(program, parse, calls) : String(program.metered);
  const reply = await runSource(copy, run, request);
  if (watch || reply.spent || (meter.hasStopped && !meter.handsOver)) return reply;
  const plain = new Run(request, meter.handsOver ? report : undefined);
  return { ...(await runSource(program.source, plain, request)), seconds: run.seconds };
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  node.crash(event.reason);
});
serve({ load: removeBrowserGlobals, build, run: runProgram });

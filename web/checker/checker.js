// The worker that holds the C++ core, and lends it the runtimes.
import loadCore from "built:core";
import { LoadError, serve } from "../remote.js";
import { download } from "./download.js";
import { Runtime } from "./runtime.js";

const runtimes = {
  python: new Runtime("python", "python.js"),
  node: new Runtime("node", "node.js"),
  // The compiler is slow to load, so it is apart from the programs, which may have to be ended.
  native: new Runtime("native", "wasi.js", "clang.js"),
  java: new Runtime("java", "java.js", "javac.js"),
};

/** @type {Core | undefined} */
let core;
let current = new AbortController();
/** The core does one job at a time. @type {Promise<unknown>} */
let queue = Promise.resolve();

async function fetchCore() {
  // Every job needs it, so none stops its download.
  const files = await download("core", () => {}, new AbortController().signal);
  try {
    const bytes = files["core.wasm"].stream().pipeThrough(new DecompressionStream("gzip"));
    return await loadCore({ wasmBinary: await new Response(bytes).arrayBuffer() });
  } catch (error) {
    throw new LoadError(/** @type {Error} */ (error).message);
  }
}

/**
 * @param {Core} loaded
 * @param {CheckJob} job
 * @param {(progress: Progress) => void} report
 * @param {AbortSignal} stop
 */
async function check(loaded, job, report, stop) {
  /** @type {unknown} */
  let trouble;
  /** An exception cannot pass through the suspended core, which is told to stop instead.
   * @param {Runtime} runtime */
  const stopFor = (runtime) => (/** @type {unknown} */ error) => {
    if (!stop.aborted) {
      trouble = error;
      runtime.reset();
    }
    return null;
  };
  const outcome = await loaded.check(job, {
    build(request) {
      const runtime = runtimes[request.runtime];
      // Loaded together, and grown by runaways, they would take a tab past a gigabyte.
      for (const other of Object.values(runtimes)) if (other !== runtime) other.reset();
      return runtime.build(request, report, stop).catch(stopFor(runtime));
    },
    run(request) {
      const runtime = runtimes[request.runtime];
      return runtime.run(request, report, stop).catch(stopFor(runtime));
    },
    progress: (done, total) => report({ stage: "games", done, total }),
    found: (outcome) => report({ stage: "explain", outcome }),
  });
  if (trouble) throw trouble;
  return outcome;
}

serve({
  /** Stops the job before it. @param {Job} job */
  work(job, report) {
    current.abort();
    const { signal } = (current = new AbortController());
    const outcome = queue.then(async () => {
      core ??= await fetchCore();
      if (job.kind === "play") return core.play(job.text, job.index, "");
      return check(core, job, report, signal);
    });
    queue = outcome.catch(() => {});
    return outcome;
  },
  stop: () => current.abort(),
});

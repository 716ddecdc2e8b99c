// The worker that holds the C++ core, and lends it the runtimes.
import loadCore from "built:core";
import { LoadError, serve } from "../remote.js";
import { unpacked } from "../runners/unpack.js";
import { download } from "./download.js";
import { ask, endWorkers } from "./runtime.js";

/** @type {Core | undefined} */
let core;
let current = new AbortController();
/** The core does one job at a time. @type {Promise<unknown>} */
let queue = Promise.resolve();

async function fetchCore() {
  // Every job needs it, so none stops its download.
  const files = await download("core", () => {}, new AbortController().signal);
  try {
    return await loadCore({ wasmBinary: await unpacked(files["core.wasm"]).arrayBuffer() });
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
   * @param {unknown} error */
  function stopCore(error) {
    if (stop.aborted) return null;
    trouble = error;
    endWorkers();
    return null;
  }
  const outcome = await loaded.check(job, {
    build: (request) => ask("build", request, report, stop).catch(stopCore),
    run: (request) => ask("run", request, report, stop).catch(stopCore),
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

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
  const files = await download("core", () => {});
  try {
    return await loadCore({ wasmBinary: await unpacked(files["core.wasm"]).arrayBuffer() });
  } catch (error) {
    throw new LoadError(/** @type {Error} */ (error).message);
  }
}

/** @param {Job} job @param {(progress: Progress) => void} report @param {AbortSignal} stop */
async function doJob(job, report, stop) {
  core ??= await fetchCore();
  if (job.kind === "play") return core.play(job.text, job.index, "");
  /** @type {unknown} */
  let trouble;
  /** An exception cannot pass through the suspended core, which is told to stop instead.
   * @param {unknown} error */
  function stopCore(error) {
    if (!stop.aborted) trouble = error;
    return null;
  }
  const outcome = await core.check(job, {
    build: (request) => ask("build", request, report, stop).catch(stopCore),
    run: (request) => ask("run", request, report, stop).catch(stopCore),
    progress: (done, total) => report({ stage: "games", done, total }),
    found: (outcome) => report({ stage: "explain", outcome }),
  });
  if (!trouble) return outcome;
  endWorkers();
  throw trouble;
}

serve({
  /** Stops the job before it. @param {Job} job */
  work(job, report) {
    current.abort();
    const { signal } = (current = new AbortController());
    const outcome = queue.then(() => doJob(job, report, signal));
    queue = outcome.catch(() => {});
    return outcome;
  },
  stop: () => current.abort(),
});

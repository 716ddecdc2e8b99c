// A runner ends most runaways itself. While it is quiet, the watchdog works beside it, and ends its
// worker after the limit's worth of work. So whatever slows the runner down delays that as much.
import { doKnownTask, TASK_SECONDS } from "../runners/pace.js";
import { Run } from "../runners/run.js";

/** A runner that counts its work reports well within this, unless the machine is very busy. */
const QUIET_MS = 500;
/** What a runner cannot count, such as one call of a library, is at most this much slower here. */
const SLOWDOWNS = { python: 5, node: 1.5, native: 2, java: 3 };
/** Room for a runner's own pauses, which matter when the limit is short. */
const GRACE_SECONDS = 0.5;

/** @param {import("../remote.js").Remote} worker @param {RunRequest} request
 * @returns {Promise<RunReply>} */
export async function runWatched(worker, request) {
  const stalled = new Run(request);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  function work() {
    doKnownTask();
    timer = setTimeout(work);
    stalled.count(TASK_SECONDS / SLOWDOWNS[request.runtime]);
    if (stalled.ending === "time") worker.end();
  }
  /** @param {RunProgress} progress */
  function onProgress({ descriptor, text }) {
    if (descriptor && text) return stalled.write(descriptor, text);
    clearTimeout(timer);
    stalled.seconds = -GRACE_SECONDS / SLOWDOWNS[request.runtime];
    timer = setTimeout(work, QUIET_MS);
  }
  onProgress({});
  try {
    const reply = await worker.call("run", request, onProgress);
    if (reply.spent) worker.end();
    return reply;
  } catch (error) {
    if (stalled.ending !== "time") throw error;
    return stalled.reply();
  } finally {
    clearTimeout(timer);
  }
}

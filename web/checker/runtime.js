// Builds and runs programs, in workers that stay loaded between checks.
import { LoadError, Remote } from "../remote.js";
import { download } from "./download.js";
import { runWatched } from "./watchdog.js";

/** A compiler is slow to load, so it is apart from the programs, which may have to be ended.
 * @type {Record<RuntimeName, {run: string, build?: string}>} */
const SCRIPTS = {
  python: { run: "python.js" },
  node: { run: "node.js" },
  native: { run: "wasi.js", build: "clang.js" },
  java: { run: "java.js", build: "java.js" },
};
/** After Stop, a call that returns within this long saves its worker. */
const STOP_MS = 300;

/** @type {Partial<Record<RuntimeName, Packed>>} */
const files = {};
/** All of one runtime. Loaded together, and grown by runaways, they would pass a gigabyte.
 * @type {{run?: Remote, build?: Remote}} */
const workers = {};
let loaded = "";

/** Frees their memory. The next check starts new ones. */
export function endWorkers() {
  for (const worker of Object.values(workers)) worker.end();
}

/**
 * @param {"build" | "run"} method
 * @param {any} request A BuildRequest or a RunRequest.
 * @param {(progress: Progress) => void} report
 * @param {AbortSignal} stop
 */
export async function ask(method, request, report, stop) {
  const name = /** @type {RuntimeName} */ (request.runtime);
  if (name !== loaded) endWorkers();
  loaded = name;
  const role = SCRIPTS[name][method] ? method : "run";
  files[name] ??= await download(name, report, stop);
  stop.throwIfAborted();

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const hurry = () => (timer = setTimeout(() => workers[role]?.end(stop.reason), STOP_MS));
  stop.addEventListener("abort", hurry);
  try {
    let worker = workers[role];
    if (!worker || worker.ended) {
      report({ stage: "start" });
      worker = workers[role] = new Remote(String(SCRIPTS[name][role]));
      await worker.call("load", files[name]).catch((error) => {
        endWorkers();
        throw new LoadError(error.message);
      });
    }
    if (role === "build") report({ stage: "compile" });
    return await (method === "run" ? runWatched(worker, request) : worker.call(method, request));
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", hurry);
  }
}

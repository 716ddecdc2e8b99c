import downloads from "built:downloads";
import { LoadError } from "../remote.js";

/** A connection that brings nothing for this long is taken to be lost. */
const STALL_MS = 60_000;

/**
 * Fetches a runtime's files. They are gzipped already, as a static host may not do that.
 * @param {RuntimeName} runtime
 * @param {(progress: Progress) => void} report
 * @param {AbortSignal} stop
 * @returns {Promise<Packed>}
 */
export async function download(runtime, report, stop) {
  const sizes = Object.entries(downloads[runtime]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let stall = setTimeout(hangUp, STALL_MS);
  let done = 0;

  /** @param {[string, number]} file @returns {Promise<[string, Blob]>} */
  async function fetchFile([name, size]) {
    const response = await fetch(`runtimes/${name}.bin`, { signal: connection.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    const chunks = [];
    for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
      chunks.push(read.value);
      report({ stage: "download", done: (done += read.value.length), total });
      clearTimeout(stall);
      stall = setTimeout(hangUp, STALL_MS);
    }
    const blob = new Blob(chunks);
    if (blob.size !== size) throw new Error(`${name}: ${blob.size} / ${size} B`);
    return [name, blob];
  }

  stop.addEventListener("abort", hangUp);
  report({ stage: "download", done, total });
  try {
    return Object.fromEntries(await Promise.all(sizes.map(fetchFile)));
  } catch (error) {
    hangUp();
    throw new LoadError(/** @type {Error} */ (error).message);
  } finally {
    clearTimeout(stall);
  }
}

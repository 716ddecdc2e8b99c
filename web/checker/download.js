// The large files. They are kept in the browser's cache storage, since a host such as GitHub Pages
// tells the browser's ordinary cache after each deploy that every file has changed.
import downloads from "built:downloads";
import { LoadError } from "../remote.js";

/** A connection that brings nothing for this long is taken to be lost. */
const STALL_MS = 60_000;
/** Copies of the site on one host have a cache each. */
const CACHE_NAME = `snake ${new URL("..", import.meta.url)}`;

/** @param {{path: string}} file */
const addressOf = ({ path }) => new URL(path, import.meta.url).href;

/** Keeps a file, and removes those of other versions. @param {string} address @param {Blob} blob */
async function keep(address, blob) {
  const cache = await caches.open(CACHE_NAME);
  await cache.put(address, new Response(blob));
  const wanted = Object.values(downloads).flatMap((files) => Object.values(files).map(addressOf));
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}

/**
 * Gets the files of the core or of a runtime. They are gzipped already, as a host may not do that.
 * @param {keyof typeof downloads} part
 * @param {(progress: Progress) => void} report
 * @param {AbortSignal} [stop]
 * @returns {Promise<Packed>}
 */
export async function download(part, report, stop) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  let stall = setTimeout(hangUp, STALL_MS);
  let [done, total] = [0, 0];

  /** @param {[string, {path: string, size: number}]} entry */
  async function get([name, file]) {
    // A browser that refuses to keep files, or a full disk, costs only another download.
    const kept = globalThis.caches?.match(addressOf(file)).then((response) => response?.blob());
    const found = await kept?.catch(() => undefined);
    if (found?.size === file.size) return [name, found];
    report({ stage: "download", done, total: (total += file.size) });
    const response = await fetch(addressOf(file), { signal: connection.signal });
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    const chunks = [];
    for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
      chunks.push(read.value);
      report({ stage: "download", done: (done += read.value.length), total });
      clearTimeout(stall);
      stall = setTimeout(hangUp, STALL_MS);
    }
    const blob = new Blob(chunks);
    if (blob.size !== file.size) throw new Error(`${name}: ${blob.size} / ${file.size} B`);
    await keep(addressOf(file), blob).catch(() => {});
    return [name, blob];
  }

  stop?.throwIfAborted();
  stop?.addEventListener("abort", hangUp);
  try {
    return Object.fromEntries(await Promise.all(Object.entries(downloads[part]).map(get)));
  } catch (error) {
    hangUp();
    throw new LoadError(/** @type {Error} */ (error).message);
  } finally {
    clearTimeout(stall);
  }
}

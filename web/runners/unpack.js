/**
 * Makes `fetch` answer from a runtime's files, and from nowhere else, in this worker.
 * @param {Packed} files
 */
export function fetchFrom(files) {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop() ?? "";
    if (!(name in files)) throw new TypeError(`${name} is not among the runtime's files`);
    const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    const bytes = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(bytes, { headers: { "content-type": type } });
  };
}

/** @param {Blob} gzipped */
export function unpacked(gzipped, type = "application/wasm") {
  const bytes = gzipped.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "content-type": type } });
}

/** Makes this worker's `fetch` answer from a runtime's files, and from nowhere else.
 * @param {Packed} files */
export function fetchFrom(files) {
  globalThis.fetch = async (url) => unpacked(files[String(url).replace(/.*\//, "")]);
}

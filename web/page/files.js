// Files that the user opens or drops.

/** Anything larger is no solution, and no game that can be replayed. */
export const MOST_FILE_BYTES = 4 << 20;

/** As the command reads a source: by its byte-order mark, else as UTF-8, else as CP949.
 * @param {File} file */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-949").decode(bytes);
  }
}

/** Takes a file that is dropped anywhere, even on an editor. @param {(file: File) => void} take */
export function onDrop(take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    /** @param {DragEvent} event */
    const listener = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file) take(file);
    };
    addEventListener(type, listener, { capture: true });
  }
}

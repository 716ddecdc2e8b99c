// Files that the user opens or drops.
import { languageOfFile, languageOfSource } from "./recognise.js";

/** Anything larger is no solution, and no game that can be replayed. */
export const MOST_FILE_MB = 4;
const GAME_NAME = /\.(txt|in|dat)$|^[^.]*$/i;

/** As the command reads a source: by its byte-order mark, else as UTF-8, else as CP949.
 * @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-949").decode(bytes);
  }
}

/** Its name chooses the language, unless the source tells the same.
 * @param {string} file @param {string} text */
export function codeOf(file, text) {
  const byName = languageOfFile(file);
  const language = byName && byName !== languageOfSource(text) ? byName.name : "";
  // As the editor will hold it, so that the two can be compared.
  return { source: text.replace(/\r\n?/g, "\n"), language, file };
}

/** Reads files, and tells solutions from games by what they hold. @param {File[]} files
 * @param {boolean} wantsGame They were dropped where a game goes, so any name will do for one. */
export async function sortFiles(files, wantsGame) {
  const solutions = [];
  const games = [];
  const unreadable = [];
  for (const file of files) {
    const { name } = file;
    const text = file.size > MOST_FILE_MB << 20 ? null : await textOf(file).catch(() => null);
    const mayBeGame = (wantsGame || GAME_NAME.test(name)) && !languageOfFile(name);
    if (text === null || text.includes("\0")) unreadable.push(name);
    else if (mayBeGame && !languageOfSource(text)) games.push(text);
    else solutions.push(codeOf(name, text));
  }
  return { solutions, games, unreadable };
}

/** Takes the files that are dropped anywhere, even on an editor.
 * @param {(files: File[], target: EventTarget | null) => void} take */
export function onDrop(take) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    /** @param {DragEvent} event */
    const listener = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files], event.target);
    };
    addEventListener(type, listener, { capture: true });
  }
}

// The worker that compiles C and C++ to WebAssembly.
import allHeaders from "text:./include/bits/stdc++.h";
import supportSource from "text:./support.c";
import { serve } from "../../remote.js";
import { fetchFrom } from "../unpack.js";
import { headerHidingClashes } from "./clashes.js";

/** What support.c needs. The standard library is left unchecked, which compiles faster. */
const SUPPORT_FLAGS = `
  -Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc
  -Xclang -fsanitize-coverage-no-prune
  -Xclang -fsanitize=array-bounds,null,integer-divide-by-zero
  -Xclang -fsanitize-recover=array-bounds,null,integer-divide-by-zero
  -Xclang -fsanitize-ignorelist=unchecked -isystem include
  -Wl,--wrap=sbrk,--stack-first,-z,stack-size=${64 << 20},--strip-debug support.o`;

/** An object file spells out every zero of a global array, and the compiler's file system is slow
 * to write that. With this there is none. */
const NO_OBJECT_FILE = "-flto -Wl,--lto-O1";

/** @type {typeof import("@yowasp/clang")} */
let llvm;
/** @type {import("@yowasp/clang").Tree} */
const files = { include: { bits: { "stdc++.h": allHeaders } }, unchecked: "src:/usr/*\n" };
/** Checking the same source again, or on a game of one's own, compiles nothing.
 * @type {Map<string, Built>} */
const recent = new Map();

/** @param {"clang" | "clang++"} driver @param {string[]} flags @param {Record<string, string>} source */
async function compile(driver, flags, source) {
  let messages = "";
  const decoder = new TextDecoder();
  /** @param {Uint8Array | null} bytes */
  const print = (bytes) => bytes && (messages += decoder.decode(bytes, { stream: true }));
  const options = { stdout: print, stderr: print, decodeASCII: false };
  try {
    const made = await llvm.commands[driver](
      ["-o", "made", ...flags],
      { ...files, ...source },
      options,
    );
    return { messages, made: /** @type {Uint8Array<ArrayBuffer>} */ (made?.made) };
  } catch (error) {
    if (!(error instanceof llvm.Exit)) throw error;
    return { messages };
  }
}

/** @param {Packed} packed */
async function load(packed) {
  fetchFrom(packed);
  // Only now, since it keeps the `fetch` that it finds.
  llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  const { made, messages } = await compile("clang", ["-O2", "-c", "support.c"], {
    "support.c": supportSource,
  });
  if (!made) throw new Error(messages);
  files["support.o"] = made;
  return true;
}

/** @param {BuildRequest} request @returns {Promise<Built>} */
async function build(request) {
  const { file, source, flags } = request;
  const key = JSON.stringify(request);
  const known = recent.get(key);
  if (known) return known;
  /** @param {string} header Read before the source. */
  const compileAfter = (header) =>
    compile(
      file.endsWith(".c") ? "clang" : "clang++",
      `${file} -include first.h ${flags} ${SUPPORT_FLAGS} ${NO_OBJECT_FILE}`.split(/\s+/),
      { [file]: source, "first.h": header },
    );
  const plain = await compileAfter("");
  const header = plain.made ? "" : headerHidingClashes(source, plain.messages);
  const { made, messages } = header ? await compileAfter(header) : plain;
  const program = made && { file, source: "", module: await WebAssembly.compile(made) };
  if (recent.size >= 8) recent.clear();
  recent.set(key, { messages, program });
  return { messages, program };
}

serve({ load, build });

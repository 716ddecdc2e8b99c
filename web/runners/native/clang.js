// The worker that compiles C and C++ to WebAssembly.
import instrumentedHeader from "text:./instrumented.h";
import supportSource from "text:./support.c";
import { serve } from "../../remote.js";
import { fetchFrom } from "../unpack.js";
import { instrument } from "./instrument.js";

/** The driver offers no sanitizer for WebAssembly, so these go past it. support.c is their runtime.
 * @param {string} checks */
const checking = (checks) => `-Xclang -fsanitize=${checks} -Xclang -fsanitize-recover=${checks}`;

/** For every program. The standard library is left unchecked, which compiles faster. An object file
 * spells out every zero of a global array, and is slow to write here; with LTO there is none. */
const COMPILING = `-stdlib=libstdc++ -D_GLIBCXX_ASSERTIONS -flto
  -Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc
  ${checking("null,integer-divide-by-zero")} -Xclang -fsanitize-ignorelist=unchecked`;
const LINKING = `-o made support.o
  -Wl,--wrap=sbrk,--wrap=pthread_create,--stack-first,-z,stack-size=${64 << 20},--strip-debug
  -lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal`;
/** As most often with GCC, a tail call becomes a loop, and a variable that is never set is 0. */
const PLAIN = "-O1 -Wl,--lto-O2 -ftrivial-auto-var-init=zero";
const INSTRUMENTED = `-O0 -Wl,--lto-O0,--export-table -include instrumented.h
  ${checking("array-bounds")} -Xclang -fsanitize=return`;
/** This slows every access, so it is only for a program that takes blocks from the heap itself. */
const FENCED = `-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
  -Xclang -fsanitize-coverage-trace-loads -Xclang -fsanitize-coverage-trace-stores`;

/** The standard headers at the top of a source, among lines that cannot change them. */
const HEADERS =
  /^(\s|\/\/.*|\/\*[^]*?\*\/|#\s*(include\s*<.*?>|define\s+_CRT_.*|pragma\s+(warning|once|GCC).*))*/;

/** Room for a check's attempts, its copy and the edits that it tries. */
const MOST_RECENT = 8;

/** @type {typeof import("@yowasp/clang")} */
let llvm;
/** @type {import("@yowasp/clang").Tree} */
const files = {
  "instrumented.h": instrumentedHeader,
  unchecked: "src:/usr/*\nsrc:*instrumented.h\n",
};
/** Checking the same source again, or on a game of one's own, compiles nothing.
 * @type {Map<string, Built>} */
const recent = new Map();
/** What files["headers.pch"] was made from. */
let precompiled = "";

/** @param {string} command @param {Record<string, string>} sources */
async function compile(command, sources) {
  const [driver, ...flags] = command.trim().split(/\s+/);
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [output, errors] = [[], []];
  const options = {
    stdout: (/** @type {Uint8Array | null} */ bytes) => void (bytes && output.push(bytes.slice())),
    stderr: (/** @type {Uint8Array | null} */ bytes) => void (bytes && errors.push(bytes.slice())),
    decodeASCII: false,
  };
  let made;
  try {
    const run = llvm.commands[/** @type {"clang" | "clang++"} */ (driver)];
    made = (await run(flags, { ...files, ...sources }, options))?.made;
    made ??= new Uint8Array(await new Blob(output).arrayBuffer());
  } catch (error) {
    if (!(error instanceof llvm.Exit)) throw error;
  }
  const messages = await new Blob(errors).text();
  return { messages, made: /** @type {Uint8Array<ArrayBuffer> | undefined} */ (made) };
}

/** @param {Packed} packed */
async function load(packed) {
  fetchFrom(packed);
  // Only now, since it keeps the `fetch` that it finds.
  llvm = await import("@yowasp/clang");
  await llvm.runLLVM(undefined, {}, { fetchProgress() {} });
  const { made, messages } = await compile("clang -O2 -c support.c -o made", {
    "support.c": supportSource,
  });
  if (!made) throw new Error(messages);
  files["support.o"] = made;
}

/**
 * Most of a C++ compile goes on the headers, so they are read once for both builds and later edits.
 * @param {BuildRequest} request
 * @returns {Promise<string>} The flags that use them.
 */
async function precompileHeaders({ source, flags }) {
  const top = HEADERS.exec(source)?.[0].replace(/\/\/.*|\/\*[^]*?\*\//g, "") ?? "";
  const headers = top.match(/#\s*include\s*<.*?>/g)?.join("\n") ?? "";
  if (precompiled !== flags + headers) {
    // To standard output, since a large file is slow to write here.
    const command = `clang++ -x c++-header headers.h -o - -O1 ${flags} ${COMPILING}`;
    files["headers.h"] = headers;
    const { made } = await compile(command, {});
    precompiled = made ? flags + headers : "";
    if (!made) return "";
    files["headers.pch"] = made;
  }
  return "-include-pch headers.pch -Xclang -fno-validate-pch";
}

/**
 * GCC takes `int row[n] = {0};` and Clang does not, so there the same is said in other words.
 * @param {string} source
 * @param {string} messages Of the compiler that refused it.
 */
function withZerosSpelledOut(source, messages) {
  const lines = source.split("\n");
  for (const [, number] of messages.matchAll(/:(\d+):\d+: error: variable-sized object may not/g)) {
    lines[+number - 1] = lines[+number - 1].replace(
      /(\w+)((?:\[[^\]]+\])+)\s*=?\s*\{[\s{]*(0|false)[\s,}]*\}/g,
      "$1$2, *__snake_$1 = (decltype(__snake_$1))__builtin_memset($1, 0, sizeof $1)",
    );
  }
  return lines.join("\n");
}

/** @param {BuildRequest} request @returns {Promise<Built>} */
async function buildAnew(request) {
  const { file, source, flags, instrumented } = request;
  const isC = file.endsWith(".c");
  const driver = isC ? "clang" : `clang++ ${await precompileHeaders(request)}`;
  const checks = `${INSTRUMENTED} ${/alloc\b|\bnew\b/.test(source) ? FENCED : ""}`;
  const mode = instrumented ? checks : PLAIN;
  const command = [driver, file, flags, COMPILING, LINKING, mode].join(" ");
  const compileCopy = async () => compile(command, { [file]: instrument(source, isC) });
  // If the copy cannot be made, the source itself can still be sanitized.
  const copy = instrumented ? await compileCopy().catch(() => undefined) : undefined;
  const { made, messages } = copy?.made ? copy : await compile(command, { [file]: source });
  if (made) return { messages, program: { file, source, module: await WebAssembly.compile(made) } };
  const reworded = isC ? source : withZerosSpelledOut(source, messages);
  return reworded === source ? { messages } : buildAnew({ ...request, source: reworded });
}

/** @param {BuildRequest} request */
async function build(request) {
  const key = JSON.stringify(request);
  const built = recent.get(key) ?? (await buildAnew(request));
  if (recent.size >= MOST_RECENT) recent.delete([...recent.keys()][0]);
  recent.set(key, built);
  return built;
}

serve({ load, build });

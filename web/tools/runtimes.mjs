import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { builtinModules, createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

/** The files that are fetched only when a language is first needed. */
const RUNTIMES = {
  python: ["pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => `pyodide/${name}`,
  ),
  node: [],
  native: [
    "../build-clang/llvm-resources.tar",
    ...["", 2, 3, 4].map((n) => `@yowasp/clang/gen/llvm.core${n}.wasm`),
  ],
  java: ["../build-jdk/jdk.pack"],
};

/** Gzips the core and the runtimes into a folder, and gives them as `built:downloads` does. Each is
 * named by its content, which must not hold the time of the build, or every deploy would renew it.
 * @param {string} folder @param {string} core */
export async function packRuntimes(folder, core) {
  await mkdir(folder, { recursive: true });
  const leftOver = new Set(await readdir(folder));
  /** @type {Record<string, Record<string, {path: string, size: number}>>} */
  const downloads = {};
  for (const [part, files] of Object.entries({ core: [core], ...RUNTIMES })) {
    downloads[part] = {};
    for (const file of files) {
      const content = await readFile(resolve("node_modules", file));
      const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
      // Not `.gz`, which some hosts would unpack on the way.
      const name = `${basename(file)}-${hash}.bin`;
      if (!leftOver.delete(name)) {
        await writeFile(join(folder, "unfinished"), gzipSync(content));
        await rename(join(folder, "unfinished"), join(folder, name));
      }
      const { size } = await stat(join(folder, name));
      downloads[part][basename(file)] = { path: `../${basename(folder)}/${name}`, size };
    }
  }
  for (const name of leftOver) await rm(join(folder, name), { force: true });
  return downloads;
}

/** The names in each of this Node's modules, and in `globalThis`. By them the page's Node tells what
 * it lacks from what a program has misspelt.
 * @returns {Record<string, string[]>} */
export function nodeNames() {
  const require = createRequire(import.meta.url);
  // Some modules warn that they are deprecated or experimental.
  process.removeAllListeners("warning");
  const modules = builtinModules
    .filter((name) => !name.startsWith("_"))
    .map((name) => [name.replace("node:", ""), Object.keys(require(name))]);
  return { ...Object.fromEntries(modules), globalThis: Object.getOwnPropertyNames(globalThis) };
}

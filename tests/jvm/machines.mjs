// The same Java on our JVM and on HotSpot, both from the pinned JDK.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { compile } from "../../web/jvm/javac.js";
import { boot, run } from "../../web/jvm/jvm.js";

/** @import { SpawnSyncReturns } from "node:child_process" */
/** @import { Program } from "../../web/jvm/types.js" */

export const JAVAC_OPTIONS = ["-g", "-nowarn", "-XDstringConcat=inline"];
const MEGABYTES = 272;
const HOTSPOT_OPTIONS = [
  ...["-Xss512m", `-Xmx${MEGABYTES}m`, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"],
  // Our NullPointerException has no message.
  ...["-XX:-ShowCodeDetailsInExceptionMessages", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"],
];

boot(readFileSync("build-jdk/jdk.pack"), {});

/** @param {string} source @returns {Program} */
export function compiled(source) {
  const mainClass = /public (?:final )?class (\w+)/.exec(source)?.[1] ?? "Main";
  const { messages, classFiles } = compile(`${mainClass}.java`, source, JAVAC_OPTIONS);
  assert.ok(classFiles, messages);
  const packageName = /^package ([\w.]+);/m.exec(source)?.[1];
  return { classFiles, mainClass: packageName ? `${packageName}.${mainClass}` : mainClass };
}

/** @param {Program} program @param {string} input */
export function onOurs(program, input, { seconds = 3, megabytes = MEGABYTES } = {}) {
  /** @type {Record<string, Uint8Array[]>} */
  const files = {};
  let worked = 0;
  const result = run(program, {
    stdin: Buffer.from(input),
    memoryBytes: megabytes << 20,
    read: (path) => (path === "/dev/stdin" ? Buffer.from(input) : undefined),
    create(path) {
      files[path] = [];
      return (bytes) => files[path].push(bytes);
    },
    isOver: (more) => (worked += more) > seconds,
  });
  const [output, errors] = ["/dev/stdout", "/dev/stderr"].map((path) => {
    return String(Buffer.concat(files[path]));
  });
  return { ...result, output, errors, worked };
}

/**
 * Runs one of the JDK's commands in a new folder, and gives what `inspect` makes of it.
 * @template T
 * @param {string[]} command
 * @param {[string, string | Uint8Array][]} files
 * @param {string} input
 * @param {(result: SpawnSyncReturns<string>, folder: string) => T} inspect
 */
export function withJdk([tool, ...words], files, input, inspect) {
  const cwd = mkdtempSync(join(tmpdir(), "jvm-"));
  try {
    for (const [name, content] of [...files, ["stdin", input]]) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content);
    }
    // Node would give it a socket, which cannot be opened as /dev/stdin.
    const script = ["-c", 'exec "$@" <stdin', "sh", resolve("build-emscripten/openjdk/bin", tool)];
    return inspect(spawnSync("sh", [...script, ...words], { cwd, encoding: "utf8" }), cwd);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** @param {Program} program @param {string} input */
export function onHotSpot({ classFiles, mainClass }, input) {
  /** @type {[string, Uint8Array][]} */
  const files = [...classFiles].map(([name, bytes]) => [`${name}.class`, bytes]);
  return withJdk(["java", ...HOTSPOT_OPTIONS, mainClass], files, input, (result) => {
    return { exitCode: result.status, output: result.stdout, errors: result.stderr };
  });
}

/** What both must agree on. Our stack traces leave out the library's methods.
 * @param {{exitCode: number | null, output: string, errors: string}} result */
export function comparable({ exitCode, output, errors }) {
  const lines = errors.split("\n").filter((line) => !/^\t(at java\.base\/|\.\.\. \d)/.test(line));
  return { exitCode, output, errors: lines.join("\n") };
}

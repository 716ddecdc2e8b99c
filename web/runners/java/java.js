// A worker that compiles Java, or that runs it on one JVM for all games.
import { Recording } from "../../../src/run/helpers/recording.cjs";
import { compile } from "../../jvm/javac.js";
import * as jvm from "../../jvm/jvm.js";
import { serve } from "../../remote.js";
import { Run } from "../run.js";
import { unpacked } from "../unpack.js";
import { recorderFor } from "./recorder.js";

/** @import { Host, Program } from "../../jvm/types.js" */

/** The JVM keeps its translations while it is given the same program.
 * @type {Program & {source: string} | undefined} */
let last;

/** @param {Packed} files */
async function load(files) {
  const library = await unpacked(files["jdk.pack"]).arrayBuffer();
  jvm.boot(new Uint8Array(library), { ONLINE_JUDGE: "1", BOJ: "1" });
}

/** @param {BuildRequest} request @returns {Built} */
function build({ file, source, flags, mainClass }) {
  const { messages, classFiles } = compile(file, source, flags.split(" ").filter(Boolean));
  return { messages, program: classFiles && { file, source, java: { classFiles, mainClass } } };
}

/** @param {RunRequest} request @param {Run} run @returns {Host} */
function hostFor({ stdin, folder, files, memoryBytes }, run) {
  const encoder = new TextEncoder();
  /** @param {string} path */
  const whole = (path) => decodeURI(new URL(encodeURI(path), `file://${folder}/`).pathname);
  return {
    stdin: encoder.encode(stdin),
    memoryBytes,
    read: (path) => (whole(path) in files ? encoder.encode(files[whole(path)]) : undefined),
    create(path) {
      const descriptor = ["/dev/stdout", "/dev/stderr"].indexOf(path) + 1;
      if (descriptor > 0) return (bytes) => run.write(descriptor, bytes);
      const [name, decoder] = [whole(path).replace(`${folder}/`, ""), new TextDecoder()];
      run.written[name] = "";
      return (bytes) => (run.written[name] += decoder.decode(bytes, { stream: true }));
    },
    isOver(worked) {
      run.count(worked);
      return run.isOver();
    },
  };
}

/** @param {RunRequest} request @param {(progress: RunProgress) => void} report
 * @returns {RunReply} */
function runProgram(request, report) {
  const { source, java } = request.program;
  if (last?.source !== source) last = { source, .../** @type {Program} */ (java) };
  const run = new Run(request, report);
  const onLine = request.watch && recorderFor(new Recording(request.watch, run.record));
  const result = jvm.run(onLine ? { ...last, onLine } : last, hostFor(request, run));
  const { ending, exitCode, lacks, isLarge } = result;
  if (ending === "stack" && !last.isDeep) {
    last = { ...last, isDeep: true };
    return runProgram(request, report);
  }
  run.end(ending === "memory" || ending === "stack" ? ending : "exit", { exitCode });
  return { ...run.reply(), lacks, spent: isLarge };
}

serve({ load, build, run: runProgram });

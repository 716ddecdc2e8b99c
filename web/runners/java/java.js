// The worker that runs Java, on one JVM for all games.
import * as jvm from "../../jvm/jvm.js";
import { serve } from "../../remote.js";
import { Run } from "../run.js";
import { load } from "./library.js";
import { Recorder } from "./recorder.js";

/** @import { Host, Program } from "../../jvm/types.js" */

/** A watched run that notes nothing for this share of its time has shown all that it will. */
const QUIET_SHARE = 0.01;

/** The JVM keeps its translations while it is given the same program.
 * @type {Program & {source: string} | undefined} */
let last;

/** @param {RunRequest} request @param {Run} run @param {Recorder} [recorder] @returns {Host} */
function hostFor({ stdin, folder, files, memoryBytes, seconds }, run, recorder) {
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
      if (recorder && (recorder.quietSeconds += worked) > seconds * QUIET_SHARE) run.end("time");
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
  const recorder = request.watch && new Recorder(request.watch);
  const program = recorder ? { ...last, onLine: recorder.note.bind(recorder) } : last;
  const { ending, exitCode, lacks, isLarge } = jvm.run(program, hostFor(request, run, recorder));
  if (ending === "stack" && !last.isDeep) {
    last = { ...last, isDeep: true };
    return runProgram(request, report);
  }
  if (ending === "stuck") run.count(request.seconds + 1);
  run.end(ending === "memory" || ending === "stack" ? ending : "exit", { exitCode });
  if (recorder) run.written.recording = recorder.text;
  return { ...run.reply(), lacks, spent: isLarge || undefined };
}

serve({ load, run: runProgram });

// What every runner keeps of a run: its output, its work, and how it ended.
import { Stopwatch } from "./pace.js";

/** Of each end of a long output. */
const KEPT_LENGTH = 8192;
/** How often the watchdog is told that work goes on. */
const REPORT_MS = 100;
/** Each of a program's first writes is sent on at once, in case its worker has to be ended. A flood
 * would be slow that way, and is ended by the runner. */
const MOST_SENT_WRITES = 20_000;
/** A watched run that notes nothing for this long has shown all that it will. */
const QUIET_SECONDS = 0.25;

/** @param {string} text */
function endsOf(text) {
  if (text.length <= 2 * KEPT_LENGTH) return text;
  return `${text.slice(0, KEPT_LENGTH)}\n${text.slice(-KEPT_LENGTH)}`;
}

/** Unwinds a program whose run has ended. */
export class Ended extends Error {}

export class Run {
  /** The first ending counts. @type {Ending | undefined} */
  ending;
  exitCode = 0;
  signal = 0;
  lacks = "";
  seconds = 0;
  /** For work that cannot be counted. */
  stopwatch = new Stopwatch();
  /** @type {RunReply["written"]} */
  written = {};
  #request;
  #report;
  #reportedAt = performance.now();
  #writes = 0;
  /** The recording's length when it was last seen to grow, and the seconds then. */
  #recorded = { length: 0, seconds: Infinity };
  /** By descriptor. */
  #printed = ["", "", ""];
  #decoders = this.#printed.map(() => new TextDecoder("utf-8", { ignoreBOM: true }));

  /** @param {RunRequest} request @param {(progress: RunProgress) => void} [report] */
  constructor(request, report = () => {}) {
    this.#request = request;
    this.#report = report;
  }

  /**
   * Adds work that the program has done. This alone brings it to the time limit. Call it every
   * millisecond or so: the watchdog ends a worker that stays quiet for as long as the limit.
   * @param {number} seconds What the work would take on the judge.
   */
  count(seconds) {
    this.seconds += seconds;
    const { length } = this.written.recording ?? "";
    if (length > this.#recorded.length) this.#recorded = { length, seconds: this.seconds };
    const isQuiet = this.seconds > this.#recorded.seconds + QUIET_SECONDS;
    if (isQuiet || this.seconds > this.#request.seconds) this.end("time");
    // A program that goes on after its end is making no progress.
    if (this.ending || performance.now() - this.#reportedAt < REPORT_MS) return;
    this.#reportedAt = performance.now();
    this.#report({});
  }

  /**
   * Nothing is printed after the end, but out of time a runner may still flush the program's buffers.
   * @param {number} descriptor 1 or 2.
   * @param {Uint8Array | string} data
   */
  write(descriptor, data) {
    if (this.ending && this.ending !== "time") return;
    const decoder = this.#decoders[descriptor];
    const text = typeof data === "string" ? data : decoder.decode(data, { stream: true });
    const { wholeOutput, outputBytes } = this.#request;
    if (wholeOutput && ++this.#writes <= MOST_SENT_WRITES) this.#report({ descriptor, text });
    this.#printed[descriptor] += text.slice(0, outputBytes + 1);
    if (this.#printed[descriptor].length <= outputBytes) return;
    if (descriptor === 1) this.end("output");
    // The judge ignores standard error, however long. Its end has the crash.
    else this.#printed[2] = endsOf(this.#printed[2]);
  }

  /** Adds to the recording of a watched run. @param {string} entry */
  record = (entry) => void (this.written.recording = (this.written.recording ?? "") + entry);

  /** @param {Ending} ending @param {{exitCode?: number, signal?: number}} [how] */
  end(ending, how) {
    if (!this.ending) Object.assign(this, { ending }, how);
  }

  /** Whether the program should go no further. */
  isOver() {
    return this.ending !== undefined;
  }

  /** @returns {RunReply} */
  reply() {
    const { ending = "exit", signal, seconds, lacks, written } = this;
    const [, output, errors] = this.#printed.map(this.#request.wholeOutput ? String : endsOf);
    const exitCode = this.exitCode & 255;
    return { ending, exitCode, signal, output, errors, seconds, lacks, written };
  }
}

/** Whether the browser's own call stack is full. Each browser says so differently.
 * @param {unknown} error */
export function isStackOverflow(error) {
  return /Maximum call stack size|too much recursion/.test(String(error));
}

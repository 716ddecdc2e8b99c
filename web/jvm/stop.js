/** @typedef {"exit" | "stopped" | "memory" | "gap"} StopCause */
/** Ends a run from any depth. Like every error of JavaScript, no Java code can catch it. */
export class Stop extends Error {
  /** @param {StopCause} ending @param {{exitCode?: number, lacks?: string}} [details] */
  constructor(ending, details) {
    super(`${ending} ${details?.lacks ?? ""}`);
    this.result = { ending, exitCode: 1, lacks: "", ...details };
  }
}

/** The program needs a part of Java that this JVM lacks. @param {string} name @returns {never} */
export function gap(name) {
  throw new Stop("gap", { lacks: name.replaceAll("/", ".") });
}

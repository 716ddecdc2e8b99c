/** @typedef {"exit" | "stopped" | "memory" | "gap"} StopCause */
/** Ends a run from any depth. Like every error of JavaScript, no Java code can catch it. */
export class Stop extends Error {
  /** @param {StopCause} cause @param {{exitCode?: number, lacks?: string}} [details] */
  constructor(cause, { exitCode = 1, lacks = "" } = {}) {
    super(`${cause} ${lacks}`);
    this.cause = cause;
    this.exitCode = exitCode;
    this.lacks = lacks;
  }
}

/** The program needs a part of Java that this JVM lacks. @param {string} name @returns {never} */
export function gap(name) {
  throw new Stop("gap", { lacks: name.replaceAll("/", ".") });
}

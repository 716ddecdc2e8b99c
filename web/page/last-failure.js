// The last failing game, for as long as the same program is being mended.

let last = { source: "", input: "" };

/** @param {string} source */
const linesOf = (source) => new Set(source.match(/\S.*\S/g));

/** @param {string} source @param {string} input */
export function rememberFailure(source, input) {
  last = { source, input };
}

/** Nothing for another program, whose verdict must not depend on what was checked before it.
 * @param {string} source */
export function lastFailureOf(source) {
  const [before, now] = [linesOf(last.source), linesOf(source)];
  const kept = [...before].filter((line) => now.has(line)).length;
  return kept > 0 && 2 * kept >= before.size ? last.input : undefined;
}

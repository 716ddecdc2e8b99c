import { format, inspect } from "node-inspect-extracted";
import { tableOf } from "./table.js";

/** Node's console, as it writes to a pipe. @param {import("../../run.js").Run} run */
export function makeConsole(run) {
  const [startTimes, counts] = [new Map(), new Map()];
  let indent = "";
  /** @param {number} descriptor @returns {(...values: unknown[]) => void} */
  function printer(descriptor) {
    return (...values) =>
      run.write(descriptor, `${indent}${format(...values).replaceAll("\n", `\n${indent}`)}\n`);
  }
  const [log, error] = [printer(1), printer(2)];

  /** @param {unknown[]} title */
  function group(...title) {
    if (title.length > 0) log(...title);
    indent += "  ";
  }

  /** @param {unknown[]} values */
  function timeLog(label = "default", ...values) {
    if (!startTimes.has(label)) return error(`Warning: No such label '${label}'`);
    const ms = performance.now() - startTimes.get(label);
    const time = ms < 1000 ? `${Number(ms.toFixed(3))}ms` : `${(ms / 1000).toFixed(3)}s`;
    log("%s: %s", label, time, ...values);
  }

  return {
    ...{ log, info: log, debug: log, error, warn: error, group, groupCollapsed: group, timeLog },
    groupEnd: () => void (indent = indent.slice(2)),
    /** @param {unknown} value @param {object} [options] */
    dir: (value, options) => log(inspect(value, options)),
    /** @param {unknown} data @param {string[]} [columns] */
    table: (data, columns) => log(data && typeof data === "object" ? tableOf(data, columns) : data),
    /** @param {unknown} holds @param {unknown[]} values */
    assert(holds, ...values) {
      if (holds) return;
      error(`Assertion failed${values.length > 0 ? `: ${values[0]}` : ""}`, ...values.slice(1));
    },
    count(label = "default") {
      counts.set(String(label), (counts.get(String(label)) ?? 0) + 1);
      log(`${label}: ${counts.get(String(label))}`);
    },
    countReset: (label = "default") => void counts.delete(String(label)),
    time: (label = "default") => void startTimes.set(label, performance.now()),
    timeEnd(label = "default") {
      timeLog(label);
      startTimes.delete(label);
    },
  };
}

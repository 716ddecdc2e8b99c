// Runs a game again on the browser's own engine, for what QuickJS cannot tell.
import { imitateNode } from "./imitation/index.js";
import { asFunction, hostFor } from "./program.js";

/** Lets promises settle, and the browser report those that were rejected. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @param {import("../run.js").Run} run @param {RunRequest} request @returns {Promise<RunReply>} */
export async function runOnBrowser(run, request) {
  const { file, source } = request.program;
  const node = imitateNode(hostFor(run, request));
  const ourGlobals = new Set(Object.keys(globalThis));
  /** @param {PromiseRejectionEvent} event */
  const onRejection = (event) => {
    event.preventDefault();
    node.crash(event.reason);
  };
  addEventListener("unhandledrejection", onRejection);
  // Node's globals are parameters, so that the worker keeps its own.
  const names = Object.keys(node.globals);
  const main = (0, eval)(`(${names}) => ${asFunction(source)}\n//# sourceURL=${file}`);
  node.runMain(main(...Object.values(node.globals)));
  do await nextTask().then(nextTask);
  while (!run.isOver() && node.step());
  removeEventListener("unhandledrejection", onRejection);
  for (const name of Object.keys(globalThis)) {
    if (!ourGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  return run.reply();
}

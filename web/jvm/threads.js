// Threads, one at a time. A new thread runs when another waits or ends, on top of it on the same
// stack. So one that waits when no new thread is left is dropped, and can never go on.
import { load } from "./classes.js";
import { STRING } from "./descriptors.js";
import { define, nothing } from "./natives/table.js";
import { allocate, construct, javaException, javaString } from "./objects.js";
import { stack } from "./stack.js";
import { gap, Stop } from "./stop.js";
import { reportWork } from "./work.js";

/** @import { JavaObject } from "./types.js" */

const NORMAL_PRIORITY = 5;
/** The fields by which a Thread knows its state. */
const ALIVE = { _eetop: 1n, _threadStatus: 5 };
const TERMINATED = { _eetop: 0n, _threadStatus: 2 };
const DROPPED = new Error("The thread was dropped");

/** `running` has the current one first. `fresh` ones are started, but have not run yet.
 * @type {Record<"running" | "fresh" | "dropped" | "hooks", JavaObject[]>} */
export let threads;

/** Forgets the threads of the run before, and makes a main thread. */
export function startThreads() {
  stack.top = null;
  const group = construct("java/lang/ThreadGroup", "");
  const main = Object.assign(allocate(load("java/lang/Thread")), { _priority: NORMAL_PRIORITY });
  threads = { running: [main], fresh: [], dropped: [], hooks: [] };
  const initialiser = main.class.method(`<init>(Ljava/lang/ThreadGroup;${STRING})V`);
  initialiser.run.call(main, group, javaString("main"));
}

/** Prints it, or gives it to the handler that the program has set. @param {JavaObject} thrown */
export function reportUncaught(thrown) {
  const key = "dispatchUncaughtException(Ljava/lang/Throwable;)V";
  try {
    load("java/lang/Thread").method(key).run.call(threads.running[0], thrown);
  } catch (error) {
    javaException(error); // Java ignores what the handler throws.
  }
}

/** Says whether it ran to its end. @param {JavaObject} thread */
function runThread(thread, body = () => thread["run()V"]()) {
  const frameBelow = stack.top;
  let hasReturned = false;
  threads.running.unshift(Object.assign(thread, ALIVE));
  stack.top = null;
  try {
    body();
    hasReturned = true;
  } catch (error) {
    if (error === DROPPED) threads.dropped.push(thread);
    else reportUncaught(javaException(error));
  }
  if (!threads.dropped.includes(thread)) Object.assign(thread, TERMINATED);
  threads.running.shift();
  stack.top = frameBelow;
  return hasReturned;
}

/** Java lets a wait end for no reason, so its caller looks again at what it waits for. */
function wait() {
  const next = threads.fresh.shift();
  if (!next) throw DROPPED;
  runThread(next);
}

/** @param {number} exitCode @returns {never} */
function exit(exitCode) {
  for (const hook of threads.hooks.splice(0)) runThread(hook);
  throw new Stop("exit", { exitCode });
}

/** Runs the main thread and then the others, and ends with a Stop.
 * @param {() => void} main @returns {never} */
export function runToEnd(main) {
  const hasReturned = runThread(threads.running[0], main);
  while (threads.fresh.some((thread) => !thread._daemon)) wait();
  // A pool that is shut down interrupts its idle threads.
  if (threads.dropped.some((thread) => !thread._daemon && !thread._interrupted)) gap("threads");
  exit(hasReturned ? 0 : 1);
}

define("java/lang/Thread", {
  currentThread: () => threads.running[0],
  "setPriority0 setNativeName interrupt0 clearInterruptEvent yield": nothing,
  "sleep(J)V": (ms) => (threads.fresh.length > 0 ? gap("threads") : reportWork(Number(ms) / 1e3)),
  start0() {
    threads.fresh.push(Object.assign(this, ALIVE));
  },
});
define("java/lang/Object", { "wait(J)V": wait, "notify notifyAll": nothing });
define("jdk/internal/misc/Unsafe", { park: wait, unpark: nothing });
define("java/lang/Runtime", {
  exit,
  addShutdownHook: (hook) => threads.hooks.push(hook),
  halt(exitCode) {
    throw new Stop("exit", { exitCode });
  },
});

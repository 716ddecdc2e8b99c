// Threads, one at a time. A new thread runs when another waits or ends, on top of it on the same
// stack. One that then waits itself is dropped, as an idle worker of a pool can be. So threads that
// must take turns are a gap.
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

/** Gives 1 if it threw, and otherwise 0. @param {JavaObject} thread */
function runThread(thread, body = () => thread["run()V"]()) {
  const frameBelow = stack.top;
  let exitCode = 0;
  threads.running.unshift(Object.assign(thread, ALIVE));
  stack.top = null;
  try {
    body();
  } catch (error) {
    exitCode = 1;
    if (error === DROPPED) threads.dropped.push(thread);
    else reportUncaught(javaException(error));
  }
  threads.running.shift();
  if (!threads.dropped.includes(thread)) Object.assign(thread, TERMINATED);
  stack.top = frameBelow;
  return exitCode;
}

/** Java lets a wait end for no reason, so its caller looks again at what it waits for. */
function wait() {
  if (threads.fresh.length === 0 && threads.running.length > 1) throw DROPPED;
  runThread(threads.fresh.shift() ?? gap("threads"));
}

/** @param {number} exitCode @returns {never} */
function exit(exitCode) {
  for (const hook of threads.hooks.splice(0)) runThread(hook);
  throw new Stop("exit", { exitCode });
}

/** Runs the main thread and then the others. @param {() => void} main @returns {never} */
export function runToEnd(main) {
  const exitCode = runThread(threads.running[0], main);
  while (threads.fresh.some((thread) => !thread._daemon)) wait();
  // It might have had more to do, or have kept the program from ending.
  if (threads.dropped.some((thread) => !thread._daemon)) gap("threads");
  exit(exitCode);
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
define("java/util/concurrent/locks/AbstractQueuedSynchronizer$ConditionObject", {
  "await()V": wait,
});
define("java/util/stream/AbstractPipeline", { isParallel: () => false });
define("jdk/internal/misc/Unsafe", { park: wait, unpark: nothing });
define("java/lang/Runtime", {
  exit,
  addShutdownHook: (hook) => threads.hooks.push(hook),
  halt(exitCode) {
    throw new Stop("exit", { exitCode });
  },
});

// Threads, one at a time. A new thread runs when another waits or ends, on top of it on the same
// stack. So one that must wait for a thread below it is dropped, and can never go on.
import { load } from "./classes.js";
import { STRING } from "./descriptors.js";
import { define, nothing } from "./natives/table.js";
import { allocate, construct, javaException, javaString, raise } from "./objects.js";
import { stack } from "./stack.js";
import { Stop } from "./stop.js";
import { reportWork, secondsWorked } from "./work.js";

/** @import { JavaObject } from "./types.js" */
/** @typedef {{thread: JavaObject, on: unknown, deadline: number, isWoken?: boolean}} Wait */

const [RUNNABLE, TERMINATED, NORMAL_PRIORITY] = [5, 2, 5];
const DROPPED = new Error("The thread was dropped");

/** @type {JavaObject} */
let current;
/** Those started but not yet run, and the shutdown hooks. @type {JavaObject[][]} */
let [fresh, hooks] = [[], []];
/** Of the threads below the current one, and of the dropped ones. @type {Wait[][]} */
let [waits, dropped] = [[], []];

/** Forgets the threads of the run before, and makes a main thread. */
export function startThreads() {
  [fresh, hooks, waits, dropped] = [[], [], [], []];
  stack.top = null;
  const group = construct("java/lang/ThreadGroup", "");
  current = Object.assign(allocate(load("java/lang/Thread")), { _priority: NORMAL_PRIORITY });
  const initialiser = current.class.method(`<init>(Ljava/lang/ThreadGroup;${STRING})V`);
  initialiser.run.call(current, group, javaString("main"));
}

export const allThreads = () => [current, ...fresh, ...waits.map((wait) => wait.thread)];

/** @param {Wait} wait */
const canGoOn = ({ thread, deadline, isWoken }) =>
  isWoken || thread._interrupted || secondsWorked() >= deadline;

/** Whether a thread that had work to do never got its turn. */
export const isThreadStarved = () =>
  fresh.length > 0 ||
  waits.some(canGoOn) ||
  dropped.some((wait) => canGoOn(wait) || wait.deadline < Infinity);

/** @param {unknown} on */
function wake(on) {
  for (const wait of [...waits, ...dropped]) wait.isWoken ||= wait.on === on;
}

/** Prints it, or gives it to the handler that the program has set. @param {JavaObject} thrown */
export function reportUncaught(thrown) {
  const key = "dispatchUncaughtException(Ljava/lang/Throwable;)V";
  try {
    load("java/lang/Thread").method(key).run.call(current, thrown);
  } catch (error) {
    javaException(error); // Java ignores what the handler throws.
  }
}

/** Says whether it "returned", "threw" or was "dropped". @param {JavaObject} thread */
function runThread(thread, body = () => thread["run()V"]()) {
  const [below, frameBelow] = [current, stack.top];
  let ending = "returned";
  current = Object.assign(thread, { _eetop: 1n, _threadStatus: RUNNABLE });
  stack.top = null;
  try {
    body();
  } catch (error) {
    ending = error === DROPPED ? "dropped" : "threw";
    if (ending === "threw") reportUncaught(javaException(error));
  }
  if (ending !== "dropped") wake(Object.assign(thread, { _eetop: 0n, _threadStatus: TERMINATED }));
  [current, stack.top] = [below, frameBelow];
  return ending;
}

/** Lets other threads run until this one is woken. @param {unknown} on @param {number} seconds */
function waitOn(on, seconds) {
  const wait = { thread: current, on, deadline: secondsWorked() + seconds };
  waits.push(wait);
  for (let next; !canGoOn(wait) && (next = fresh.shift());) runThread(next);
  waits.pop();
  if (canGoOn(wait)) return;
  const isNext = waits.every((below) => !canGoOn(below) && below.deadline > wait.deadline);
  if (isNext && seconds < Infinity) return reportWork(wait.deadline - secondsWorked());
  dropped.push(wait);
  throw DROPPED;
}

/** @param {unknown} on @param {number} seconds */
function waitUnlessInterrupted(on, seconds) {
  if (seconds < 0) raise("IllegalArgumentException", "timeout value is negative");
  waitOn(on, seconds);
  if (!current._interrupted) return;
  current._interrupted = 0;
  raise("InterruptedException");
}

/** @param {number} exitCode @returns {never} */
function exit(exitCode) {
  for (const hook of hooks.splice(0)) runThread(hook);
  throw new Stop("exit", { exitCode });
}

/** Runs the main thread and then the others, and ends with a Stop.
 * @param {() => void} main @returns {never} */
export function runToEnd(main) {
  const ending = runThread(current, main);
  const firstAwaited = () => fresh.findIndex((thread) => !thread._daemon);
  while (firstAwaited() >= 0) runThread(fresh.splice(firstAwaited(), 1)[0]);
  // The library's pools outlive a run, so main may be waiting for a thread of an earlier one.
  if (ending === "dropped") throw new Stop("gap", { lacks: "threads" });
  if (dropped.some((wait) => !wait.thread._daemon && !canGoOn(wait))) throw new Stop("stuck");
  exit(ending === "threw" ? 1 : 0);
}

define("java/lang/Thread", {
  currentThread: () => current,
  "setPriority0 setNativeName interrupt0 clearInterruptEvent": nothing,
  yield: () => waitOn(null, 1e-6),
  "sleep(J)V": (milliseconds) => waitUnlessInterrupted(null, Number(milliseconds) / 1e3),
  start0() {
    fresh.push(Object.assign(this, { _eetop: 1n, _threadStatus: RUNNABLE }));
  },
});
define("java/lang/Object", {
  "wait(J)V"(milliseconds) {
    waitUnlessInterrupted(this, Number(milliseconds) / 1e3 || Infinity);
  },
  "notify notifyAll"() {
    wake(this);
  },
});
define("jdk/internal/misc/Unsafe", {
  park(isDate, time) {
    const seconds = isDate ? (Number(time) - Date.now()) / 1e3 : Number(time) / 1e9 || Infinity;
    if (!current.permit?.isGiven) waitOn((current.permit ??= {}), seconds);
    current.permit.isGiven = false;
  },
  unpark: (thread) => wake(Object.assign((thread.permit ??= {}), { isGiven: true })),
});
define("java/lang/Runtime", {
  exit,
  addShutdownHook: (hook) => hooks.push(hook),
  halt(exitCode) {
    throw new Stop("exit", { exitCode });
  },
});

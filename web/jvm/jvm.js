// A JVM for OpenJDK 17's class library: `boot` it once, then `run` programs. See docs/jvm.md.
import { PUBLIC, STATIC } from "./class-file.js";
import { canLoad, classes, load, useProgram } from "./classes.js";
import { OBJECT, STRING } from "./descriptors.js";
import { checkHeap, heap, startHeap } from "./heap.js";
import { unpackLibrary } from "./library.js";
import { startFiles } from "./natives/files.js";
import { startLang } from "./natives/lang.js";
import { properties } from "./natives/platform.js";
import "./natives/reflection.js";
import "./natives/unsafe.js";
import { callStatic, construct, javaArray } from "./objects.js";
import { frames } from "./stack.js";
import { Stop } from "./stop.js";
import { reportUncaught, runToEnd, startThreads, threads } from "./threads.js";
import { startWork, stopWork } from "./work.js";

/** @import { Host, Program, Result } from "./types.js" */

/** The library's classes with settings that a program can change. */
const SETTINGS = ["java/lang/System", "java/lang/Thread", "java/util/Locale"];
/** Their static fields, as they were at boot. @type {object[]} */
let settings;

/** @param {Uint8Array} library The packed JDK. @param {Record<string, string>} defines */
export function boot(library, defines) {
  unpackLibrary(library);
  Object.assign(properties, defines);
  for (const name of ["String", "System", "Class"]) load(`java/lang/${name}`).initialise();
  const machine = { _ADDRESS_SIZE0: 4, _PAGE_SIZE: 4096 };
  Object.assign(load("jdk/internal/misc/UnsafeConstants").initialise().statics, machine);
  startThreads();
  load("java/lang/reflect/AccessibleObject").initialise();
  callStatic("java/lang/System", "initPhase1()V");
  callStatic("jdk/internal/misc/VM", "initLevel(I)V", 4); // Fully booted.
  settings = SETTINGS.map((name) => ({ ...load(name).initialise().statics }));
}

const roots = () => [
  ...Object.values(threads).flat(),
  ...[...classes.values()].flatMap((loaded) => Object.values(loaded.statics)),
  ...[...frames()].flatMap((frame) => frame.held),
];

/** Undoes what the run before has done. @param {Program} program @param {Host} host */
function prepare(program, host) {
  startHeap(host.memoryBytes);
  useProgram(program);
  SETTINGS.forEach((name, i) => Object.assign(load(name).statics, settings[i]));
  const system = load("java/lang/System").statics;
  system._props = system._props[`clone()${OBJECT}`]();
  startLang();
  startThreads();
  startFiles(host);
  startWork(host.isOver, (locals) => checkHeap(roots, locals));
}

/** @param {Program} program @param {Host} host */
function runMain({ mainClass }, host) {
  const name = mainClass.replaceAll(".", "/");
  const main = canLoad(name) && load(name).findMethod(`main([${STRING})V`);
  if (!main || ~main.flags & (PUBLIC | STATIC)) {
    const complaint = `Error: Main method not found in class ${mainClass}\n`;
    host.create("/dev/stderr")(new TextEncoder().encode(complaint));
    throw new Stop("exit");
  }
  load(name).initialise();
  main.run(javaArray(STRING, []));
}

/** Runs a program to its end. A fault of this JVM is thrown, and it must then be used no more.
 * @param {Program} program @param {Host} host @returns {Result} */
export function run(program, host) {
  prepare(program, host);
  try {
    return runToEnd(() => runMain(program, host));
  } catch (error) {
    const isLarge = heap.isWeighed;
    stopWork();
    startHeap(Infinity);
    if (error instanceof Stop) {
      const lacks = error.result.lacks || (threads.fresh.length > 0 ? "threads" : "");
      return { ...error.result, lacks, isLarge };
    }
    // Each browser says so differently.
    if (!/Maximum call stack size|too much recursion/.test(String(error))) throw error;
    reportUncaught(construct("java/lang/StackOverflowError", ""));
    return { ending: "stack", exitCode: 1, lacks: "", isLarge };
  }
}

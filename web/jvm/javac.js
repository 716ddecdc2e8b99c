// The JDK's own javac, run on this JVM. Javac.java is the other half.
import { load } from "./classes.js";
import { STRING } from "./descriptors.js";
import { library, packages } from "./library.js";
import { define, nothing } from "./natives/table.js";
import { callStatic, javaArray, javaString, signed, textOf } from "./objects.js";

/** @type {Map<string, Uint8Array>} */
let classFiles;

/** @param {string[]} texts */
const strings = (texts) => javaArray(STRING, texts.map(javaString));

/** Gives the class files, or else javac's messages. The JVM must be booted.
 * @param {string} fileName @param {string} source @param {string[]} options */
export function compile(fileName, source, options) {
  classFiles = new Map();
  // The library is packed without its modules, so javac is told that they ended with Java 8.
  const statics = (name = "") => load(`com/sun/tools/javac/code/${name}`).initialise().statics;
  statics("Source$Feature")._MODULES._maxLevel = statics("Source")._JDK8;
  const tool = "com/sun/tools/javac/api/JavacTool";
  const key = `compile(Ljavax/tools/JavaCompiler;${STRING}${STRING}[${STRING})${STRING}`;
  const values = [javaString(fileName), javaString(source), strings(["-proc:none", ...options])];
  const refusal = callStatic("jvm/Javac", key, callStatic(tool, `create()L${tool};`), ...values);
  return refusal ? { messages: textOf(refusal) } : { messages: "", classFiles };
}

define("jvm/Javac", {
  classesIn: (name) => strings(packages.get(textOf(name)) ?? []),
  read: (name) => javaArray("B", signed(library.get(textOf(name)) ?? new Uint8Array())),
  write: (name, bytes) => classFiles.set(textOf(name), Uint8Array.from(bytes.items)),
});
define("com/sun/tools/javac/api/BasicJavacTask", { initPlugins: nothing });
define("com/sun/tools/javac/api/ClientCodeWrapper", { isTrusted: () => true });

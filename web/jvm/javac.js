// The JDK's own javac, run on this JVM. Javac.java is the other half.
import { STRING } from "./descriptors.js";
import { libraryFiles, libraryFolders } from "./library.js";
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
  const tool = "com/sun/tools/javac/api/JavacTool";
  const key = `compile(Ljavax/tools/JavaCompiler;${STRING}${STRING}[${STRING})${STRING}`;
  const values = [javaString(fileName), javaString(source), strings(["-proc:none", ...options])];
  const refusal = callStatic("jvm/Javac", key, callStatic(tool, `create()L${tool};`), ...values);
  return refusal ? { messages: textOf(refusal) } : { messages: "", classFiles };
}

define("jvm/Javac", {
  modules: () => strings([...libraryFolders.keys()].filter((folder) => !folder.includes("/"))),
  filesIn: (folder) => strings(libraryFolders.get(textOf(folder)) ?? []),
  read: (path) => javaArray("B", signed(libraryFiles.get(textOf(path)) ?? new Uint8Array())),
  write: (name, bytes) => classFiles.set(textOf(name), Uint8Array.from(bytes.items)),
});
define("com/sun/tools/javac/api/BasicJavacTask", { initPlugins: nothing });
define("com/sun/tools/javac/api/ClientCodeWrapper", { isTrusted: () => true });

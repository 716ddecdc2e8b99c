// The files that scripts/PackJdk.java packed.
import { Reader } from "./class-file.js";

/** By path, such as java.base/java/lang/Object.class. @type {Map<string, Uint8Array>} */
export const libraryFiles = new Map();
/** By name, such as java/lang/Object. @type {Map<string, Uint8Array>} */
export const libraryClasses = new Map();
/** The paths in each folder. @type {Map<string, string[]>} */
export const libraryFolders = new Map();

/** @param {Uint8Array} packed */
export function unpackLibrary(packed) {
  for (const reader = new Reader(packed); reader.at < packed.length;) {
    const path = reader.text().normalize(); // Also joins its pieces, which take much memory.
    const size = reader.s4();
    const bytes = packed.subarray(reader.at, (reader.at += size));
    libraryFiles.set(path, bytes);
    libraryClasses.set(path.slice(path.indexOf("/") + 1, -".class".length), bytes);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!libraryFolders.get(folder)?.push(path)) libraryFolders.set(folder, [path]);
  }
}

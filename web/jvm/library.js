// The files that scripts/PackJdk.java packed.
import { Reader } from "./class-file.js";

/** By name, such as java/lang/Object. @type {Map<string, Uint8Array>} */
export const library = new Map();
/** The names in each package. @type {Map<string, string[]>} */
export const packages = new Map();

/** @param {Uint8Array} packed */
export function unpackLibrary(packed) {
  for (const reader = new Reader(packed); reader.at < packed.length;) {
    const name = reader.text().normalize(); // Also joins its pieces, which take much memory.
    const size = reader.s4();
    library.set(name, packed.subarray(reader.at, (reader.at += size)));
    const folder = name.slice(0, name.lastIndexOf("/"));
    if (!packages.get(folder)?.push(name)) packages.set(folder, [name]);
  }
}

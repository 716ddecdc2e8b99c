import { boot } from "../../jvm/jvm.js";
import { fetchFrom } from "../unpack.js";

/** Starts the JVM of this worker. @param {Packed} files */
export async function load(files) {
  fetchFrom(files);
  const library = new Uint8Array(await (await fetch("jdk.pack")).arrayBuffer());
  boot(library, { ONLINE_JUDGE: "1", BOJ: "1" });
}

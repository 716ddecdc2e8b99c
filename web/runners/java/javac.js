// The worker that compiles Java. It is apart from the programs, as javac is slow until it is warm.
import { compile } from "../../jvm/javac.js";
import { serve } from "../../remote.js";
import { load } from "./library.js";

/** @param {BuildRequest} request @returns {Built} */
function build({ file, source, flags, mainClass }) {
  const { messages, classFiles } = compile(file, source, flags.split(" ").filter(Boolean));
  return { messages, program: classFiles && { file, source, java: { classFiles, mainClass } } };
}

serve({ load, build });

// What an empty editor offers: programs that only read the input.
import java from "text:../../submission/starters/Main.java";
import c from "text:../../submission/starters/starter.c";
import cpp from "text:../../submission/starters/starter.cpp";
import javascript from "text:../../submission/starters/starter.js";
import python from "text:../../submission/starters/starter.py";

const STARTERS = { Python: python, "C++": cpp, Java: java, C: c, JavaScript: javascript };

/** The starter of the language that is chosen, or else all. @param {import("./draft.js").CodeForm} draft */
export function starterButtons(draft) {
  const all = Object.entries(STARTERS);
  const chosen = all.filter(([language]) => language === draft.language?.name);
  return (chosen.length > 0 ? chosen : all).map(([language, source]) => {
    const onclick = () => {
      draft.open({ source, language });
      draft.code.lines().goTo(source.split("\n").findIndex((line) => /answer = 0/.test(line)) + 1);
    };
    return Object.assign(element("button", "", language), { onclick });
  });
}

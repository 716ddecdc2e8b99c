import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const DEBIAN = "/usr/share/doc";

/** @param {string} folder @param {RegExp} name */
const pathsIn = (folder, name) =>
  readdirSync(folder).flatMap((entry) => (name.test(entry) ? join(folder, entry) : []));

/** @param {string} name @returns {[string, string[]]} */
function packageLicence(name) {
  const folder = join("node_modules", name);
  const { version, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  /** These two come without their licence's text. @type {Record<string, string>} */
  const common = { pyodide: "MPL-2.0", "@yowasp/clang": "Apache-2.0" };
  const files =
    name in common
      ? [`/usr/share/common-licenses/${common[name]}`]
      : pathsIn(folder, /^licen[cs]e/i);
  if (files.length === 0) throw new Error(`${name} has no licence to carry`);
  return [`${name} ${version}\nSource: ${repository?.url ?? repository}`, files];
}

/**
 * The licences of all that the site carries, as one text.
 * @param {string[]} bundled The files that went into its scripts.
 * @param {string} prefix Emscripten's, which has the texts for what lies inside the WebAssembly.
 */
export function licencesOf(bundled, prefix) {
  const names = bundled.flatMap(
    (file) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const [emscripten] = pathsIn(join(prefix, "lib"), /^emscripten-/);
  const [python] = pathsIn(join(prefix, "lib"), /^python3\.\d\d$/);
  const [debianPython] = pathsIn(DEBIAN, /^python3\.\d\d$/);
  /** @type {[string, string[]][]} */
  const parts = [
    ["snake", ["LICENSE"]],
    ...[...new Set(names)].sort().map(packageLicence),
    ["CPython, in Pyodide", [join(python, "LICENSE.txt")]],
    ["libffi, in Pyodide", [`${DEBIAN}/libffi8/copyright`]],
    ["expat, in Pyodide", [`${DEBIAN}/libexpat1/copyright`]],
    ["bzip2, in Pyodide", [`${DEBIAN}/libbz2-1.0/copyright`]],
    ["zlib, in Pyodide", [`${DEBIAN}/zlib1g/copyright`]],
    ["mpdecimal, and CPython's other parts, in Pyodide", [join(debianPython, "copyright")]],
    ["Emscripten, in the core and Pyodide", [join(emscripten, "LICENSE")]],
    ["LLVM, Clang, libc++ and wasi-libc", [join(emscripten, "system/lib/libcxx/LICENSE.TXT")]],
    [
      "GCC's libstdc++ 12, under the GPL with the GCC Runtime Library Exception\n" +
        "Source: Debian 12's gcc-12-source, as snake's scripts/compiler-resources edits and builds it",
      ["/usr/share/doc/libstdc++-12-dev/copyright", "/usr/share/common-licenses/GPL-3"],
    ],
    ["musl, in Emscripten and wasi-libc", [join(emscripten, "system/lib/libc/musl/COPYRIGHT")]],
    ["OpenJDK, for Java", ["build-jdk/licence.txt"]],
    ["nlohmann-json, in the core", ["/usr/share/doc/nlohmann-json3-dev/copyright"]],
  ];
  const rule = "=".repeat(80);
  /** @param {string[]} files */
  const textOf = (files) => files.map((file) => `${readFileSync(file, "utf8")}\n`).join("");
  return parts.map(([title, files]) => `${rule}\n${title}\n${rule}\n\n${textOf(files)}`).join("");
}

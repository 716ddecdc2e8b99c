// Makes the site's folder from the sources and the compiled core: bundle.mjs CORE SITE EMSCRIPTEN
// Each is a folder; the last is the prefix that Emscripten is installed in.
// Scripts and runtimes are named by their content, so that two versions of the site never mix.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { licencesOf } from "./licences.mjs";
import { htmlOf } from "./manual.mjs";
import { nodeNames, packRuntimes } from "./runtimes.mjs";

const [coreFolder, site, emscripten] = process.argv.slice(2).map((path) => resolve(path));
const PLAYER = "src/report/page";
const PAGE = ["web/page/page.js", "web/page/site.css", "web/page/icon.svg"];
/** Those that the checker starts. */
const WORKERS = [
  "web/runners/python/python.js",
  "web/runners/node/node.js",
  "web/runners/native/clang.js",
  "web/runners/native/wasi.js",
  "web/runners/java/java.js",
];
/** All that `scripts/run` needs to build the command. */
const COMMAND = "CMakeLists.txt CMakePresets.json LICENSE cmake include packaging scripts src";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** Gives `built:NAME` from `data`, and `text:FILE` as a string. @param {esbuild.PluginBuild} build */
function addMadeModules(build) {
  build.onResolve({ filter: /^built:core$/ }, () => ({ path: join(coreFolder, "core.mjs") }));
  build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "made" }));
  build.onResolve({ filter: /^text:/ }, ({ path, resolveDir }) => {
    return { path: relative(".", join(resolveDir, path.replace("text:", ""))), namespace: "made" };
  });
  build.onLoad({ filter: /./, namespace: "made" }, ({ path }) => {
    return { contents: JSON.stringify(data[path] ?? read(path)), loader: "json" };
  });
}

/** @param {Facts} facts @param {Record<string, string>} scripts */
function indexPage({ words }, scripts) {
  const saved = read(`${PLAYER}/page.html`);
  const start = read("web/page/start.js");
  const scriptNames = readdirSync(PLAYER).filter((name) => name.endsWith(".js"));
  const playerScript = scriptNames.map((name) => read(`${PLAYER}/${name}`)).join("\n");
  /** @type {Record<string, string | undefined>} */
  const parts = {
    ...Object.fromEntries(Object.entries(scripts).map(([name, it]) => [name, `scripts/${it}`])),
    ...Object.fromEntries(
      Object.keys(words.en).map((key) => [key, `${words.ko[key]}\n\n\n${words.en[key]}`]),
    ),
    player: /from here\.\.\. -->(.*)<!-- \.\.\.to here/s.exec(saved)?.[1].trim(),
    description: `${words.ko.tagline}. ${words.en.tagline}.`,
    repositoryAddress: process.env.SNAKE_REPOSITORY ?? "",
    start,
    playerScript,
    allowedScripts: [start, playerScript]
      .map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`)
      .join(" "),
  };
  return read("web/page/index.html").replace(/\{\{([\w.]+)\}\}/g, (mark, name) => {
    if (parts[name] === undefined) throw new Error(`Nothing to put for ${mark}`);
    return parts[name];
  });
}

rmSync(join(site, "scripts"), { recursive: true, force: true });
// The page needs its words and its manual's games before the core is fetched, so they are made now.
const { default: loadCore } = await import(pathToFileURL(join(coreFolder, "core.mjs")).href);
/** @type {Core} */
const core = await loadCore({ wasmBinary: readFileSync(join(coreFolder, "core.wasm")) });
const facts = core.facts();
/** @param {string} name */
const manualPage = (name) => ({ en: htmlOf(name, "en", core), ko: htmlOf(name, "ko", core) });
/** The published name of each script that has been made so far. @type {Record<string, string>} */
const scripts = {};
/** @type {Record<string, unknown>} */
const data = {
  "built:facts": facts,
  "built:downloads": await packRuntimes(join(site, "runtimes"), join(coreFolder, "core.wasm")),
  "built:scripts": scripts,
  "built:manual/problem": manualPage("problem"),
  "built:manual/solution": manualPage("solution"),
  "built:node-names": nodeNames(),
};
/** @param {string[]} entryPoints @param {boolean} splitting @returns {Promise<string[]>} Its sources. */
async function bundle(entryPoints, splitting) {
  const { metafile } = await esbuild.build({
    entryPoints,
    splitting,
    entryNames: "[name]-[hash]",
    chunkNames: "part-[hash]",
    outdir: join(site, "scripts"),
    loader: { ".svg": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    metafile: true,
    // The runtimes and the fake timers import these only when they run in Node.
    external: ["node:*", "ws", "util", "timers", "perf_hooks"],
    plugins: [{ name: "made-modules", setup: addMadeModules }],
  });
  for (const name of Object.keys(metafile.outputs).map((path) => basename(path))) {
    if (!name.startsWith("part-")) scripts[name.replace(/-\w+(?=\.\w+$)/, "")] = name;
  }
  return Object.keys(metafile.inputs);
}

// Each is made after the workers that it starts, since it holds their names.
const sources = [
  ...(await bundle(WORKERS, false)),
  ...(await bundle(["web/checker/checker.js"], false)),
  ...(await bundle(PAGE, true)),
];
writeFileSync(join(site, "index.html"), indexPage(facts, scripts));
writeFileSync(join(site, "licences.txt"), licencesOf(sources, emscripten));
copyFileSync("packaging/serve.ps1", join(site, "serve.ps1"));
const archive = ["--create", "--file", join(site, "snake-source.tar"), "--transform=s,^,snake/,"];
execFileSync("tar", [...archive, "--owner=0", "--group=0", ...COMMAND.split(" ")]);

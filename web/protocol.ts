// What the page, the checker and the runners say to each other.

/** The site's own language, as opposed to a program's. */
type Locale = "en" | "ko";
type Worded<T> = Record<Locale, T>;
type RuntimeName = "python" | "node" | "native" | "java";

interface CheckJob {
  kind: "check";
  source: string;
  /** Its extension tells the language. It is empty for one that does not run here. */
  file: string;
  /** The language was told from the source alone, so what looked like C may be C++. */
  guessed: boolean;
  /** Tried before the suite. */
  lastFailure?: string;
  /** Tried in place of the suite. */
  ownGames?: string;
  /** For a table, whose rows are checked in order, from 0. */
  name?: string;
  row?: number;
}

interface PlayJob {
  kind: "play";
  text: string;
  index: number;
}

type Job = CheckJob | PlayJob;

type Progress =
  | { stage: "download" | "games"; done: number; total: number }
  | { stage: "start" | "compile" }
  /** The verdict is known and will stand. The rest of the check only explains it. */
  | { stage: "explain"; outcome: Outcome };

/** The end of a job. It has a `page`, or else a `refusal` or a `problem`. */
interface Outcome {
  /** PageData, as JSON. */
  page?: Worded<string>;
  /** The same result as `check --json` gives it, by which the two are compared. */
  json?: string;
  /** The text of the games is at fault. */
  refusal?: { line: number; cause: Worded<string>; hint: Worded<string> };
  /** Why there is no verdict, or no replay. */
  problem?: Worded<string>;
  notes?: Worded<string>[];
  /** Of a check. */
  file?: string;
  runs?: { expected: string; output: string; errors: string }[];
  /** Of a check among several: its row, and the rest of the table so far. */
  table?: Record<"header" | "row", Worded<string>[]> &
    Record<"summary" | "markdown", Worded<string>> & { isAccepted: boolean };
  /** Of a played game. */
  answer?: string;
  count?: number;
}

interface BuildRequest {
  runtime: RuntimeName;
  file: string;
  /** The class to start, if the language has one. */
  mainClass: string;
  source: string;
  flags: string;
  /** The build for sanitized and watched runs, where that is another. */
  instrumented?: boolean;
}

interface Built {
  messages: string;
  /** Missing if the source was refused. */
  program?: {
    file: string;
    source: string;
    module?: WebAssembly.Module;
    /** JavaScript's copy that keeps to the limits. */
    metered?: string;
    java?: import("./jvm/types.js").Program;
  };
}

interface RunRequest {
  runtime: RuntimeName;
  program: NonNullable<Built["program"]>;
  stdin: string;
  /** The working folder, under /tmp, and all files to be found, /dev/stdin too, by whole paths. */
  folder: string;
  files: Record<string, string>;
  /** Of the judge, here and in the reply: work that was counted, and not the clock. */
  seconds: number;
  /** The run may decide the verdict, so the time is worth measuring with care. */
  givesVerdict?: boolean;
  memoryBytes: number;
  outputBytes: number;
  wholeOutput: boolean;
  hashSeed: number;
  sanitized: boolean;
  watch?: import("../src/run/helpers/recording.cjs").Detail;
}

type Ending = "exit" | "time" | "memory" | "output" | "stack";

/** From a runner during a run: what the program has just printed, or else that it still works. */
type RunProgress = { descriptor?: number; text?: string };

interface RunReply {
  ending: Ending;
  exitCode: number;
  signal: number;
  output: string;
  errors: string;
  seconds: number;
  /** The name of something that the program asked for, and that only the browser lacks. */
  lacks: string;
  /** The files that it made in its folder, by name. A watched run makes `recording`. */
  written: Record<string, string>;
  /** The worker can run no more, and is to be replaced. */
  spent?: boolean;
}

/** A runtime's files, gzipped, by name. */
type Packed = Record<string, Blob>;

/** The C++, as web/core exports it. Its host gives null to stop it. */
interface Core {
  check(
    job: CheckJob,
    host: {
      build(request: BuildRequest): Promise<Built | null>;
      run(request: RunRequest): Promise<RunReply | null>;
      progress(done: number, total: number): void;
      found(outcome: Outcome): void;
    },
  ): Outcome | Promise<Outcome>;
  /** Beside the right game it plays that of a mistake's id, unless that is "". */
  play(text: string, index: number, mistake: string): Outcome;
  facts(): Facts;
}

/** What the page knows before the core is fetched. */
interface Facts {
  words: Worded<Record<string, string>>;
  /** With `install`, only the command runs it. With neither that nor a runtime, nothing does. */
  languages: {
    name: string;
    extensions: string[];
    sign: string;
    rank: number;
    runtime?: RuntimeName | "";
    install?: string;
  }[];
}

// The modules that web/tools/bundle.mjs makes.
declare module "built:core" {
  export default function load(options: object): Promise<Core>;
}
declare module "built:facts" {
  const facts: Facts;
  export default facts;
}
declare module "built:downloads" {
  /** The files of the core and of each runtime, by plain name. Paths start at the scripts. */
  const downloads: Record<RuntimeName | "core", Record<string, { path: string; size: number }>>;
  export default downloads;
}
declare module "built:scripts" {
  /** Each worker's file, by its plain name. */
  const scripts: Record<string, string>;
  export default scripts;
}
declare module "built:node-names" {
  const names: Record<string, string[]>;
  export default names;
}
declare module "built:manual/*" {
  const html: Worded<string>;
  export default html;
}
declare module "text:*" {
  const text: string;
  export default text;
}

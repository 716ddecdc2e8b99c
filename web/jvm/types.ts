import type { Code, Member } from "./class-file.js";
import type { JavaClass } from "./classes.js";
import type { StopCause } from "./stop.js";

/** A field `x` is its property `_x`, and a method is called by key: `list["size()I"]()`. */
export type JavaObject = { class: JavaClass } & Record<string, any>;
export type Callable = (this: any, ...values: any[]) => any;

export type Field = Member & { owner: JavaClass; key: string };

export interface Method extends Member {
  owner: JavaClass;
  /** Its name and descriptor. */
  key: string;
  run: Callable;
  /** Until then, `run` is a stub that implements it. */
  isImplemented?: boolean;
  /** Its form in a program that runs deep. */
  generator?: Callable;
}

/** A call of one of the program's methods. The library's methods have none. */
export interface Frame {
  caller: Frame | null;
  depth: number;
  method: Method;
  line: number;
  /** The references in its locals, by slot. */
  held: unknown[];
}

/** Where a line of the program begins. */
export interface Place {
  method: Method;
  line: number;
  variables: Code["variables"];
  /** Clear it to hear no more of this place. */
  isFollowed: boolean;
}

export interface Program {
  classFiles: Map<string, Uint8Array>;
  /** As `java` takes it, with dots. */
  mainClass: string;
  /** Its calls go on the heap, which is slower than JavaScript's stack and holds far more. */
  isDeep?: boolean;
  /** Called before each line outside a static initialiser, with its variables' values. */
  onLine?: (place: Place, values: unknown[]) => void;
}

/** What a run is given of the world. Paths are as the program wrote them. */
export interface Host {
  stdin: Uint8Array;
  memoryBytes: number;
  read(path: string): Uint8Array | undefined;
  /** Gives the function that writes to the file, which may be /dev/stdout or /dev/stderr. */
  create(path: string): (bytes: Uint8Array) => void;
  /** Told the work done since it was last asked, in HotSpot's seconds. True stops the run. */
  isOver(seconds: number): boolean;
}

export interface Result {
  ending: StopCause | "stack";
  exitCode: number;
  /** What this JVM lacks, if the run might have gone otherwise with it: a name, or "threads". */
  lacks: string;
  /** It allocated more than its limit, which JavaScript may be slow to give back. */
  isLarge: boolean;
}

// The module readline.
import { EventEmitter } from "events";

class Interface extends EventEmitter {
  #output;
  #prompt;
  #closed = false;
  /** @type {((line: string) => void) | undefined} */
  #asking;

  /** @param {{input: NodeJS.ReadableStream, output?: NodeJS.WritableStream, prompt?: string}} _ */
  constructor({ input, output, prompt = "> " }) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    // All the text comes in one chunk. As in Node, its lines keep coming after close().
    input.on("data", (chunk) => {
      const text = String(chunk).replace(/\r?\n$/, "");
      for (const line of text.split(/\r?\n/)) {
        const asking = this.#asking;
        this.#asking = undefined;
        if (asking) asking(line);
        else this.emit("line", line);
      }
    });
    input.on("end", () => this.close());
  }

  /** @param {string} query @param {(line: string) => void} [answer] A promise, without it. */
  question(query, answer) {
    this.#output?.write(query);
    this.#asking = answer;
    return answer ? undefined : new Promise((resolve) => (this.#asking = resolve));
  }

  /** @param {string} prompt */
  setPrompt = (prompt) => void (this.#prompt = prompt);
  prompt = () => void this.#output?.write(this.#prompt);
  pause = () => this;
  resume = () => this;

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    this.on("line", (line) => lines.push(line));
    await EventEmitter.once(this, "close");
    yield* lines;
  }
}

/** @param {any} input Or the options. @param {NodeJS.WritableStream} [output] */
export const createInterface = (input, output) =>
  new Interface(input.on ? { input, output } : input);

// Time, counted in steps and not by a clock. A step is about a nanosecond of HotSpot's.
import { Stop } from "./stop.js";

const STEPS_PER_SECOND = 1e9;
const STEPS_PER_TICK = 30_000;
export const CALL_STEPS = 2;
/** HotSpot clears or copies this much in a step. */
const BYTES_PER_STEP = 16;
/** Of a turn of a loop. A long one may skip most of its code. @param {number} codeBytes */
export const loopSteps = (codeBytes) => Math.min(1 + Math.floor(codeBytes / 40), 4);

/** Translated code counts `fuel` down, and calls `tick` when it is used up. */
export const work = { fuel: 0 };
let [granted, earlierSeconds] = [0, 0];
/** @type {(seconds: number) => boolean} */
let isOver = () => false;
/** @type {(locals: unknown[]) => boolean} */
let wantsNextTurn = () => false;

/** @param {typeof isOver} limit @param {typeof wantsNextTurn} inspector Called at each tick. */
export function startWork(limit, inspector) {
  [isOver, wantsNextTurn] = [limit, inspector];
  work.fuel = granted = earlierSeconds = 0;
}

/** Reports the last steps, and lifts the limits. */
export function stopWork() {
  isOver(unreportedSeconds());
  isOver = wantsNextTurn = () => false;
}

const unreportedSeconds = () => (granted - work.fuel) / STEPS_PER_SECOND;
/** Since the run began. */
export const secondsWorked = () => earlierSeconds + unreportedSeconds();

/** @param {number} bytes */
export function spendOnBytes(bytes) {
  work.fuel -= (bytes / BYTES_PER_STEP) | 0;
}

/** Tells the host of the steps since the last time. @param {number} [idleSeconds] More to count. */
export function reportWork(idleSeconds = 0) {
  const seconds = unreportedSeconds() + idleSeconds;
  earlierSeconds += seconds;
  granted = work.fuel;
  if (isOver(seconds)) throw new Stop("stopped");
}

/** @param {unknown[]} locals Those of the method that calls it. */
export function tick(...locals) {
  reportWork();
  work.fuel = granted = wantsNextTurn(locals) ? 0 : STEPS_PER_TICK;
}

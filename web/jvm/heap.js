// The memory limit. JavaScript frees the garbage; this only weighs what can still be reached, by
// about the sizes that HotSpot would give it.
import { bytesOf, isReference } from "./descriptors.js";
import { Stop } from "./stop.js";

/** Near the limit, this share of it is allocated between two weighings, which are slow. */
const LEAST_SHARE = 1 / 8;
/** The library's locals cannot be reached from outside, so after a weighing its loops show them:
 * for this many turns, and only while too little is allocated for garbage to matter. */
const [SHOWING_TURNS, SHOWING_BYTES] = [1000, 1 << 20];

export const heap = {
  limit: Infinity,
  /** Since the last weighing. */
  allocated: 0,
  isWeighed: false,
  /** @param {number} fieldBytes */
  objectBytes: (fieldBytes) => 8 * Math.ceil((12 + fieldBytes) / 8),
  /** With the header that it has here, or a heap of small ones would fill the tab first.
   * @param {number} itemBytes */
  arrayBytes: (itemBytes) => 8 * Math.ceil((48 + itemBytes) / 8),
};
let live = 0;
let showingTurns = 0;
/** Each weighing puts a new one on the objects that it has counted. */
let mark = 0;

/** @param {number} limit */
export function startHeap(limit) {
  Object.assign(heap, { limit, allocated: 0, isWeighed: false });
  live = showingTurns = 0;
}

/** The bytes of all that the values lead to, and is not yet counted. @param {unknown[]} values */
function weigh(values) {
  /** @type {import("./types.js").JavaObject[]} */
  const found = [];
  /** @param {any} value */
  const find = (value) => {
    if (!value?.class || value.mark === mark) return;
    value.mark = mark;
    found.push(value);
  };
  values.forEach(find);
  let bytes = 0;
  for (let object; (object = found.pop());) {
    const { itemType, instanceBytes, references } = object.class;
    bytes += itemType ? heap.arrayBytes(object.items.length * bytesOf(itemType)) : instanceBytes;
    if (isReference(itemType)) object.items.forEach(find);
    for (const { key } of references) find(object[key]);
  }
  return bytes;
}

/** Stops a run that holds too much. Returns whether it wants to see the next turn's locals too.
 * @param {() => unknown[]} roots @param {unknown[]} locals */
export function checkHeap(roots, locals) {
  if (heap.allocated > Math.max(heap.limit - live, heap.limit * LEAST_SHARE)) {
    Object.assign(heap, { allocated: 0, isWeighed: true });
    mark++;
    live = weigh(roots());
    showingTurns = SHOWING_TURNS;
  }
  showingTurns = heap.allocated > SHOWING_BYTES ? 0 : Math.max(0, showingTurns - 1);
  if (showingTurns > 0) live += weigh(locals);
  if (live > heap.limit) throw new Stop("memory");
  return showingTurns > 0;
}

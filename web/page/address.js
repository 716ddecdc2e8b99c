// The address's fragment, which chooses a tab or carries a game. It is never sent to the host.
// docs/web.md has the format.

const TABS = ["problem", "result", "solution", "play"];
const VERSION = "1";

/** @param {string} input As the core writes a game. */
export const fragmentFor = (input) =>
  `#v=${VERSION}&game=${input.trim().replaceAll(" ", "+").replaceAll("\n", "_")}`;

/** Null if the address carries no game. */
export function linkedGame() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = (fields.get("game") ?? "").replaceAll("_", "\n");
  return fields.has("v") ? { text, isKnown: fields.get("v") === VERSION } : null;
}

export function currentTab() {
  if (linkedGame()) return "play";
  return TABS.find((tab) => location.hash === `#${tab}`) ?? "problem";
}

export function showCurrentTab() {
  const current = currentTab();
  pick("#check-view", HTMLElement).hidden = current === "play";
  for (const tab of TABS) {
    pick(`[data-tab=${tab}]`, HTMLElement).hidden = tab !== current;
    pick(`#${tab}-tab`, HTMLElement).ariaCurrent = tab === current ? "page" : null;
  }
}

/** At once, and not only when the browser tells of the new address. @param {string} tab */
export function turnTo(tab) {
  location.hash = tab;
  showCurrentTab();
}

/** Scrolls to a part that begins low on the screen or off it, as on a phone. @param {Element} part */
export function bringIntoSight(part) {
  const { top } = part.getBoundingClientRect();
  if (top >= 0 && top < innerHeight / 2) return;
  const calm = matchMedia("(prefers-reduced-motion)").matches;
  part.scrollIntoView({ behavior: calm ? "auto" : "smooth" });
}

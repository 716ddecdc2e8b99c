// A game in a link's fragment, which is never sent to the host. docs/web.md has the format.

const VERSION = "1";

/** @param {string} input As the core writes a game. */
export function fragmentFor(input) {
  return `#v=${VERSION}&game=${input.trim().replaceAll(" ", "+").replaceAll("\n", "_")}`;
}

/**
 * @param {string} fragment
 * @returns {{text: string, isKnown: boolean} | null} Null if it carries no game.
 */
export function gameIn(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("v")) return null;
  return {
    text: (fields.get("game") ?? "").replaceAll("_", "\n"),
    isKnown: fields.get("v") === VERSION,
  };
}

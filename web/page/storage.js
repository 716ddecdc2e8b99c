// What survives a reload. docs/web.md has the format. A browser may refuse storage altogether.

const VERSION = 1;

/** @param {string} name @returns {Record<string, any>} Empty if nothing of this version is kept. */
export function recall(name) {
  try {
    const kept = JSON.parse(localStorage.getItem(`snake.${name}`) ?? "{}");
    return kept.version === VERSION ? kept : {};
  } catch {
    return {};
  }
}

/** @param {string} name @param {object} fields */
export function remember(name, fields) {
  try {
    localStorage.setItem(`snake.${name}`, JSON.stringify({ version: VERSION, ...fields }));
  } catch {
    // The page works without it.
  }
}

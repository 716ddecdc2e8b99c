// What survives a reload. docs/web.md has the formats.

const VERSION = 1;

/** False once the browser has refused something, being full or set to keep nothing. */
export let survivesReload = true;

/** @param {"localStorage" | "sessionStorage"} area Even to name it may throw. */
function storeIn(area) {
  /** What the browser refused lasts at least as long as the page. @type {Map<string, string>} */
  const refused = new Map();
  return {
    /** @param {string} name @returns {Record<string, any>} Empty if none of this version is kept. */
    recall(name) {
      try {
        const kept = JSON.parse(refused.get(name) ?? window[area].getItem(`snake.${name}`) ?? "{}");
        return kept.version === VERSION ? kept : {};
      } catch {
        return {};
      }
    },
    /** @param {string} name @param {object} fields */
    remember(name, fields) {
      const text = JSON.stringify({ version: VERSION, ...fields });
      try {
        window[area].setItem(`snake.${name}`, text);
        refused.delete(name);
      } catch {
        refused.set(name, text);
        survivesReload = false;
      }
    },
  };
}

export const forAllTabs = storeIn("localStorage");
export const forThisTab = storeIn("sessionStorage");

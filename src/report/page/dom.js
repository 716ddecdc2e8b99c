// Making and finding elements. All text goes in as text, never as markup.

/** @param {string} name @param {string} className @param {...(Node | string)} children */
function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** An element of SVG. @param {string} name @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children */
function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** @template {Element} T @param {string} selector @param {new () => T} type
 * @param {ParentNode} [root] */
function pick(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} phrase @param {...(string | number)} values For {0}, {1} and so on. */
const filled = (phrase, ...values) => phrase.replace(/\{(\d)\}/g, (_, i) => `${values[i]}`);

/** A sentence, with its `code` set off, and no line break inside "(1, 1)". @param {string} text */
function prose(text) {
  return text.split(/(`[^`]+`|\(-?\d+, -?\d+\))/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part[0] === "`" ? element("code", "", part.slice(1, -1)) : element("span", "cell", part);
  });
}

/** Gives the elements that name a word their text, or their label.
 * @param {ParentNode} root @param {Record<string, string>} words */
function putWords(root, words) {
  for (const named of root.querySelectorAll("[data-word]")) {
    named.replaceChildren(...prose(words[named.getAttribute("data-word") ?? ""]));
  }
  for (const named of root.querySelectorAll("[data-label]")) {
    const label = words[named.getAttribute("data-label") ?? ""];
    named.setAttribute("aria-label", label);
    if (named.matches("button, select")) named.setAttribute("title", label);
  }
}

/** Scrolls the box, and never the page. @param {Element} box @param {Element | null} item */
function keepInSight(box, item) {
  if (!item) return;
  const [{ top, bottom, left, right }, it] = [box, item].map((one) => one.getBoundingClientRect());
  if (it.top < top || it.bottom > bottom) box.scrollTop += it.top - (top + bottom) / 2;
  if (it.left < left || it.right > right) box.scrollLeft += it.left - (left + right) / 2;
}

/** Makes a button copy a text. Where the browser refuses, the text takes its place, selected.
 * @param {HTMLElement} button @param {string} text @param {string} doneWord */
function copyOnClick(button, text, doneWord) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      const shown = element("pre", "", text);
      button.replaceWith(shown);
      return getSelection()?.selectAllChildren(shown);
    }
    const label = button.textContent;
    button.textContent = doneWord;
    if (label !== doneWord) setTimeout(() => (button.textContent = label), 1500);
  });
  return button;
}

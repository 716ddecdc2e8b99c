import { say } from "./words.js";

const box = pick("#progress", HTMLElement);
const bar = pick("progress", HTMLProgressElement, box);
// On a phone the page scrolls, and Stop may come under the second click of a double click on Check.
box.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {Progress | null} progress Null hides it. @param {string} [file] One of several. */
export function showProgress(progress, language = "", file) {
  if (progress === null && box.contains(document.activeElement)) {
    pick("#check", HTMLElement).focus({ preventScroll: true });
  }
  box.hidden = progress === null;
  if (progress === null) return;
  const [status, count] = box.children;
  const stage = (file ? `${file}: ` : "") + say(`stage_${progress.stage}`, language);
  // A screen reader hears of each stage, and not of each step.
  if (status.textContent !== stage) status.textContent = stage;
  bar.setAttribute("aria-label", stage);
  count.textContent = "";
  if (!("done" in progress)) return bar.removeAttribute("value");
  const { done, total } = progress;
  bar.value = done / total;
  const bytes = `${megabytes(done)} / ${megabytes(total)} MB`;
  count.textContent = progress.stage === "games" ? `${done} / ${total}` : bytes;
}

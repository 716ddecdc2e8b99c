import { say } from "./words.js";

const box = pick("#progress", HTMLElement);
const bar = pick("progress", HTMLProgressElement, box);

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {Progress | null} progress Null hides it. @param {string} [language] */
export function showProgress(progress, language = "") {
  box.hidden = progress === null;
  if (progress === null) return;
  const [status, count] = box.children;
  const stage = say(`stage_${progress.stage}`, language);
  // A screen reader hears of each stage, and not of each step.
  if (status.textContent !== stage) status.textContent = stage;
  bar.setAttribute("aria-label", stage);
  if ("done" in progress) {
    const { done, total } = progress;
    bar.value = done / total;
    count.textContent =
      progress.stage === "games"
        ? `${done} / ${total}`
        : `${megabytes(done)} / ${megabytes(total)} MB`;
  } else {
    bar.removeAttribute("value");
    count.textContent = "";
  }
}

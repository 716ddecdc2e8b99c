import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The machine's own Chromium: the one that CHROMIUM names, or else the one on PATH. */
export function launchChromium() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath().trim() });
}

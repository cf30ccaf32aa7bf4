// The system's browsers.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** Nothing is timed: this only ends a wait that would never end, and leaves room for a busy machine. */
export const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

export function onPath(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env[setting] ?? folders.flatMap((it) => names.map((name) => join(it, name))).find(existsSync);
  if (path === undefined)
    throw new Error(`no ${String(names[0])} on PATH: install it, or name it in ${setting}`);
  return path;
}

export const launchChromium = (...more: string[]): Promise<Browser> =>
  chromium.launch({
    executablePath: onPath("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    timeout: PATIENCE,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-accelerated-2d-canvas",
      "--disable-quic",
      ...more,
    ],
  });

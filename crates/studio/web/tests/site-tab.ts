// Chromium on the static site, with calls made straight to its engine.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

export function onPath(setting: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env[setting] ?? folders.flatMap((it) => names.map((name) => join(it, name))).find(existsSync);
  if (path === undefined)
    throw new Error(`no ${String(names[0])} on PATH: install it, or name it in ${setting}`);
  return path;
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: onPath("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    timeout: 0,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-accelerated-2d-canvas",
      "--disable-quic",
    ],
  });

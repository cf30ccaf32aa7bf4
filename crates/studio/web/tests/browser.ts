// The system's Chromium on the page, as the binary or a static host serves it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { BINARY, hosts } from "./hosts";
import { PATIENCE, launchChromium } from "./programs";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true } as const;

/** Tries until the check passes. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const [attempt] = await Promise.allSettled([check()]);
    if (attempt.status === "fulfilled") return;
    await sleep(100);
  }
  await check();
}

function matches(text: string, expected: RegExp | string): void {
  if (typeof expected === "string") assert.equal(text, expected);
  else assert.match(text, expected);
}

/** One tab, driven by the names that a screen reader would give its parts. */
export class Tab {
  /** Whatever went wrong behind the page: errors in its console, and requests to any other server. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    address: string,
    readonly touch: boolean,
  ) {
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on(
      "request",
      (request) => request.url().includes(new URL(address).origin) || this.faults.push(request.url()),
    );
  }

  named = (role: Parameters<Page["getByRole"]>[0], name: string) =>
    this.page.getByRole(role, { name, exact: true });
  click = (name: string) => this.hit(this.named("button", name));
  /** With a finger on a phone, and else with the mouse. */
  hit = (target: Locator) => (this.touch ? target.tap() : target.click());
  choose = (name: string) => this.named("radio", name).check();
  unfold = (title: string) => this.page.locator("summary", { hasText: title }).click();

  get canvas(): Locator {
    return this.page.locator("canvas");
  }

  async enter(name: string, text: string): Promise<void> {
    await this.named("textbox", name).fill(text);
    await this.named("textbox", name).press("Tab");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits for a status line or a figure to say this. */
  says = (name: string, expected: RegExp | string) =>
    eventually(async () => matches((await this.named("status", name).textContent()) ?? "", expected));

  holds = (name: string, expected: RegExp | string) =>
    eventually(async () => matches(await this.named("textbox", name).inputValue(), expected));

  /** Waits for the error that a field names as its description. */
  refuses = (name: string, expected: RegExp) =>
    eventually(async () => {
      const field = this.named("textbox", name);
      assert.equal(await field.getAttribute("aria-invalid"), "true");
      assert.match(
        await this.page.locator(`[id="${String(await field.getAttribute("aria-describedby"))}"]`).innerText(),
        expected,
      );
    });

  linked = (expected: RegExp) =>
    eventually(async () => assert.match(await this.page.evaluate(() => location.hash), expected));

  async download(button: string): Promise<Buffer> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFile(await file.path());
  }

  async box() {
    const box = await this.canvas.boundingBox();
    assert.ok(box);
    return box;
  }

  /** Waits until the canvas has been given its size and drawn. */
  drawn = () =>
    this.page.waitForFunction(() => {
      const canvas = document.querySelector("canvas");
      return canvas && Math.abs(canvas.width - canvas.clientWidth * Math.min(2, devicePixelRatio)) < 2;
    });

  /**
   * A finger's drag, which begins after it has rested for `rest` seconds. The events carry their own times, so a busy
   * machine cannot turn a swipe into a rest.
   */
  async swipe(from: { x: number; y: number }, right: number, down: number, rest = 0): Promise<void> {
    const device = await this.page.context().newCDPSession(this.page);
    // It stops before it lifts, since the tap after a fling only ends the fling.
    const [began, lasts] = [Date.now() / 1000, rest + 0.4];
    // Those times must have come: the page takes any time before it opened as 0.
    await sleep(1000 * lasts);
    const send = (type: "touchStart" | "touchMove" | "touchEnd", part: number) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: from.x + right * part, y: from.y + down * part }],
        timestamp: began + (type === "touchStart" ? 0 : type === "touchEnd" ? lasts : rest + part / 10),
      });
    await send("touchStart", 0);
    for (const part of [0.25, 0.5, 0.75, 1]) await send("touchMove", part);
    await send("touchEnd", 1);
    await device.detach();
  }

  /** Asserts that the puzzle, the words on its move and the step buttons are all on the screen, with nothing over them. */
  async showsThePuzzle(): Promise<void> {
    const hidden = await this.page.evaluate(() =>
      ["canvas", ".stage > [role=status]", ".transport .primary", ".transport .icon-forward"].filter(
        (selector) => {
          const part = document.querySelector(selector);
          if (!part) return true;
          const { left, right, top, bottom } = part.getBoundingClientRect();
          const ends = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
          return (
            !ends.every((found) => part.contains(found)) || (selector === "canvas" && bottom - top < 200)
          );
        },
      ),
    );
    assert.deepEqual(hidden, []);
  }

  /** Asserts that nothing spills sideways, and that every target is 40 pixels or more each way. */
  async fitsAFinger(): Promise<void> {
    const faults = await this.page.evaluate(() => {
      const small = [...document.querySelectorAll("a, button, input, select, summary, textarea")]
        .map((control) => control.closest("label") ?? control)
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return width > 0 && Math.min(width, height) < 39.9;
        });
      const spilt = [
        ...document.querySelectorAll("html, header, nav a, .stage, .panel, .button, .segments label"),
      ].filter((part) => part.scrollWidth > part.clientWidth + 1);
      return [...small, ...spilt].map(
        (part) => `${part.tagName}.${part.className} ${part.textContent.slice(0, 40)}`,
      );
    });
    assert.deepEqual(faults, []);
  }

  /** Waits until no answer is awaited, and no typed text is still to be taken. */
  async settled(): Promise<void> {
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await this.page.locator("body:not([data-waiting])").waitFor();
  }

  async drag(from: { x: number; y: number }, right: number, down: number): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(from.x + right, from.y + down, { steps: 3 });
    await this.page.mouse.up();
  }
}

export async function launch(host: keyof typeof hosts = "server") {
  const folder = await mkdtemp(join(tmpdir(), "gambol-pictures-"));
  const server = await hosts[host]();
  const { address } = server;
  // The browser's one camera plays this file, which it reads only when a page turns it on.
  const film = join(folder, "film.y4m");
  const browser = await launchChromium(
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  );
  return {
    host,
    address,
    folder,
    film,
    /** Runs `use` in a fresh tab, in which nothing may go wrong. Motion is reduced unless the options say otherwise. */
    async visit(
      link: string,
      use: (tab: Tab) => Promise<void>,
      options: BrowserContextOptions = {},
    ): Promise<void> {
      const context = await browser.newContext({
        viewport: { width: 1200, height: 760 },
        reducedMotion: "reduce",
        locale: "en-GB",
        ...options,
      });
      const tab = new Tab(await context.newPage(), address, options.hasTouch ?? false);
      try {
        await tab.page.goto(address + link);
        await tab.drawn();
        await use(tab);
      } finally {
        await context.close();
        assert.deepEqual(tab.faults, []);
      }
    },
    async close(): Promise<void> {
      await browser.close();
      await server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export type Studio = Awaited<ReturnType<typeof launch>>;

/** The picture that the command line draws for these arguments. */
export async function drawnBy(studio: Studio, ...command: string[]): Promise<string> {
  const file = join(studio.folder, "picture.svg");
  await promisify(execFile)(BINARY, [...command, "--output", file], {
    env: { ...process.env, GAMBOL_CACHE: studio.folder },
  });
  return readFile(file, "utf8");
}

export const assertPng = (file: Buffer) =>
  assert.ok(file.toString("latin1", 1, 4) === "PNG" && file.length > 5000);

// `site-speed.ts [CUBING]` times the site in GAMBOL_SITE beside the binary in GAMBOL_BIN and, given its
// folder, the npm package `cubing`. docs/performance.md has the figures.
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Answerer } from "../src/api/call";
import { BINARY, compressedSize, hosts } from "../tests/hosts";
import { launchChromium } from "../tests/programs";

const [OPENINGS, CUBES, PEERS_CUBES] = [3, 2000, 100];

const cache = await mkdtemp(join(tmpdir(), "gambol-speed-"));
const gambol = (words: string, input = "") =>
  execFileSync(BINARY, words.split(" "), {
    input,
    env: { ...process.env, GAMBOL_CACHE: cache },
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });

const cubes = gambol(`cube scramble --seed 1 --count ${CUBES} --json`)
  .trim()
  .split("\n")
  .map((line) => (JSON.parse(line) as { facelets: string }).facelets);

/** Milliseconds a cube on one thread, without those of starting and of loading the table. */
function nativeTime(): number {
  const time = (batch: string[]) => {
    const start = performance.now();
    gambol("cube solve --threads 1 --format moves", batch.join("\n"));
    return performance.now() - start;
  };
  return (time(cubes) - time(cubes.slice(0, 1))) / (CUBES - 1);
}

/** Presses Scramble and Solve as soon as they can be, and notes when a worker's solution comes. */
const USER = `
  const press = async (name) => {
    const find = () => [...document.querySelectorAll("button:not([aria-disabled=true])")].find((it) => it.textContent.trim() === name);
    while (!find()) await new Promise((resume) => setTimeout(resume, 10));
    find().click();
  };
  window.solvedAt = new Promise((solved) => {
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => {
          if (data.outcome?.includes('"scramble":')) setTimeout(press, 0, "Solve");
          if (/"solution":"[^"]{30}/.test(data.outcome)) solved(performance.now());
        });
      }
    };
  });
  press("Scramble");
`;

const firstCube = async (page: Page, address: string) => {
  await page.goto(address);
  return page.evaluate<number>("solvedAt");
};

/** Milliseconds a cube, asked for one by one from the page. */
const siteTime = (page: Page) =>
  page.evaluate(async (cubes) => {
    const { answer } = (await import(new URL("engine.js", location.href).href)) as { answer: Answerer };
    const start = performance.now();
    for (const position of cubes) {
      const outcome = await answer("cube/solve", { position }, "en");
      if (typeof outcome === "string" || !("reply" in outcome) || !(Number(outcome.reply.length) <= 20)) {
        throw new Error(JSON.stringify(outcome));
      }
    }
    return (performance.now() - start) / cubes.length;
  }, cubes);

/** Its solver alone, with no worker between. Its limit of 21 turns is no option, so its text is changed. */
async function peerTime(page: Page, folder: string, turns: number): Promise<number> {
  const chunks = join(folder, "dist/lib/cubing/chunks");
  const file = (await readdir(chunks)).find((name) => /^search-dynamic-solve-3x3x3-.*\.js$/.test(name));
  const source = (await readFile(join(chunks, String(file)), "utf8")).replace(
    "solLen = 22",
    `solLen = ${turns + 1}`,
  );
  return page.evaluate(
    async ({ source, cubes, turns }) => {
      const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const peer = (await import(address)) as { solvePattern(stickers: string): string };
      for (const cube of cubes.slice(0, 20)) peer.solvePattern(cube);
      const start = performance.now();
      for (const cube of cubes) {
        const solution = peer.solvePattern(cube).trim();
        if (solution.startsWith("Error") || solution.split(/ +/).length > turns) throw new Error(solution);
      }
      return (performance.now() - start) / cubes.length;
    },
    { source, cubes: cubes.slice(0, PEERS_CUBES), turns },
  );
}

const [host, browser] = [await hosts.site(), await launchChromium()];
try {
  console.log(`every file, with gzip: ${((await compressedSize()) / 1e6).toFixed(2)} MB`);
  for (let opening = 1; opening <= OPENINGS; opening++) {
    const page = await browser.newPage({ viewport: { width: 1200, height: 760 }, reducedMotion: "reduce" });
    await page.addInitScript(USER);
    const first = await firstCube(page, host.address);
    // The browser is still storing the table and the site, which it does once.
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.waitForTimeout(1000);
    const [own, native] = [await siteTime(page), nativeTime()];
    const again = await firstCube(page, host.address);
    console.log(
      `first cube ${first.toFixed(0)} ms after opening, and ${again.toFixed(0)} ms on the next visit; ` +
        `later ones ${own.toFixed(2)} ms, natively ${native.toFixed(2)} ms: ${(own / native).toFixed(1)}×`,
    );
    await page.close();
  }
  const peer = process.argv[2];
  if (peer !== undefined) {
    const page = await browser.newPage();
    for (const turns of [20, 21]) {
      console.log(`cubing, at ${turns} turns: ${(await peerTime(page, peer, turns)).toFixed(2)} ms`);
    }
  }
} finally {
  await Promise.all([browser.close(), host.close(), rm(cache, { recursive: true })]);
}

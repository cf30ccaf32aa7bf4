// What only the static site does. The page's own tests run against it as well as against the server.
import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test, type TestContext } from "node:test";
import { offline, read, write } from "../scripts/site/files";
import type { RequestOf, Route } from "../src/api/call";
import { eventually } from "./browser";
import { SITE, compressedSize, hosts, serve, type Host } from "./hosts";
import { launchChromium } from "./programs";
import { SiteTab } from "./site-tab";

const scratch = await mkdtemp(join(tmpdir(), "gambol-site-"));
/** The site without the page's script, which takes longer to start than most of these tests do. */
const bare = (await read(SITE)).set("app.js", Buffer.from(""));
const BARE = join(scratch, "bare");
await write(await offline(bare), BARE);

async function hostBare(): Promise<Host> {
  const host = await serve({ "/a/b/": BARE });
  return { ...host, address: `${host.address}/a/b/` };
}

const [browser, site] = [await launchChromium(), await hostBare()];
after(() => Promise.all([browser.close(), site.close(), rm(scratch, { recursive: true })]));

async function newTab(t: TestContext): Promise<SiteTab> {
  const context = await browser.newContext();
  t.after(() => context.close());
  return new SiteTab(await context.newPage());
}

/** Reid proved that it needs 20 turns, which takes these tables days. */
const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
/** With the smallest table, which is quick to build. */
const EASY = { position: "R U2 F'", memory: "12M" };

async function solveEasy(tab: SiteTab): Promise<string> {
  const { reply, said } = await tab.get("cube/solve", EASY);
  assert.equal(reply.solution, "F U2 R'");
  return said;
}

const keeps = (tab: SiteTab, name: string) =>
  eventually(async () => assert.ok((await tab.tables()).includes(name)));

test("the whole site is a download of at most 2 MB", async () => {
  const bytes = await compressedSize();
  assert.ok(bytes <= 2e6, `${bytes} bytes`);
});

test("the site answers as the server does, in both languages", async (t) => {
  const [tab, server] = [await (await newTab(t)).open(site.address), await hosts.server()];
  t.after(() => server.close());
  const maze = "M\n3 3 1 2 5 1\n-1 2 4\n5 5 6\n6 -1 -1\nEND";
  const problem = "e2 e3 0 8 1 2 1 1";
  const position = (await tab.get("cube/scramble", {})).reply.facelets;
  assert.notEqual(position, (await tab.get("cube/scramble", {})).reply.facelets);
  const calls: { [R in Route]: [R, RequestOf<R>] }[Route][] = [
    ["cube/scramble", { seed: 7, count: 20 }],
    ["cube/solve", { position, method: "kvant" }],
    ["cube/solve", { position: "(1 6 7)", method: "optimal" }],
    ["cube/solve", { position: "(UF UB)" }],
    ["cube/solve", { position: "R", time: -1 }],
    ["cube/show", { position }],
    ["cube/show", { position: "R U щ" }],
    ["cube/find", { position: "(UF UB)(UR UL)", moves: "M2 U", metric: "stm" }],
    ["cube/method", {}],
    ["cube/check", { claim: "R R' ~ (UF UB)" }],
    ["cube/group", { moves: "R2 U2 F2", depths: true }],
    ["page/cube.svg", { position }],
    ["page/tour", { board: "300x200", closed: true, seed: 3 }],
    ["page/tour", { board: "8x8", path: "a1 b3 c5", end: "h1", seed: 1 }],
    ["page/tour", { board: "5x5", closed: true }],
    ["page/tour", { board: "3000x3000" }],
    ["page/tour.svg", { board: "6x6", method: "warnsdorff" }],
    ["knight/count", { board: "6x6", closed: true }],
    ["roll/solve", { problem, heat: true, count_paths: true }],
    ["roll/new", { seed: 5 }],
    ["roll/maze/solve", { maze }],
    ["roll/maze/new", { board: "5x5", seed: 2, min_rolls: 12 }],
    ["page/mazes", { maze }],
    ["page/roll.svg", { problem }],
    ["page/maze-solution.svg", { maze }],
    ["page/square", { square: "E2" }],
  ];
  for (const [route, request] of calls) {
    for (const language of ["en", "ru"]) {
      const [body, headers] = [JSON.stringify(request), { "Accept-Language": language }];
      const response = await fetch(`${server.address}api/v1/${route}`, { method: "POST", body, headers });
      const expected = { [response.ok ? "reply" : "failure"]: (await response.json()) as unknown };
      assert.deepEqual((await tab.ask(route, request, { language })).outcome, expected, `${route} ${body}`);
    }
  }
  const timed = await tab.get("cube/solve", { position: SUPERFLIP, method: "optimal", time: 0.2 });
  assert.equal(timed.reply.code, "out_of_time");
});

test("after one visit it works offline, with the tables that it kept, and mends a bad one", async (t) => {
  const [tab, host] = [await newTab(t), await hostBare()];
  t.after(() => host.close());
  await tab.open(host.address);
  assert.match(await solveEasy(tab), /Building the table fast-small/);
  await Promise.all([keeps(tab, "fast-small"), tab.isKept()]);
  await host.close();
  assert.match(await solveEasy(await tab.open(`${host.address}index.html?from=a-friend`)), /^Loading[^\n]*$/);

  const version = "gambol-table 1 le fast-small ".length;
  for (const [byte, notice] of [
    [5_000_000, /damaged table fast-small: its checksum is wrong/],
    [version, /not of this version/],
  ] as const) {
    await (await tab.open(host.address)).tables(byte);
    assert.match(await solveEasy(await tab.open(host.address)), notice);
    await eventually(async () => {
      const other = await new SiteTab(await tab.page.context().newPage()).open(host.address);
      assert.doesNotMatch(await solveEasy(other).finally(() => other.page.close()), /Building/);
    });
  }
});

test("a long search shows progress, keeps nobody waiting, and stops with the best so far", async (t) => {
  const tab = await (await newTab(t)).open(site.address);
  const endless = { position: SUPERFLIP, method: "optimal", memory: "20M" } as const;
  const abandoned = await tab.ask("cube/solve", endless, { then: "abandon", at: /Building/ });
  assert.equal(abandoned.outcome, "interrupted");
  await keeps(tab, "optimal-7m");

  const { reply, heard, others, said } = await tab.get("cube/solve", endless, {
    then: "stop",
    at: /^(?!Building|Loading)/,
    meanwhile: [
      ["page/square", { square: "b3" }],
      ["page/square", { square: "c1" }],
    ],
  });
  assert.doesNotMatch(said, /optimal-7m/);
  assert.ok(heard.some(({ fraction }) => fraction !== undefined));
  assert.deepEqual(others, [{ reply: [1, 2] }, { reply: [2, 0] }]);
  assert.deepEqual([reply.code, reply.length, reply.optimal], ["interrupted", 20, false]);
  const shown = await tab.get("cube/show", { position: `${SUPERFLIP} ${String(reply.solution)}` });
  assert.match(shown.reply.facelets, /^U{9}R{9}F{9}D{9}L{9}B{9}$/);

  // The stop was for that call alone.
  const next = await tab.get("cube/solve", { ...endless, position: "(1 6 7)" });
  assert.deepEqual([next.reply.length, next.reply.optimal], [9, true]);
});

test("work beyond a phone's memory is refused, and a trap fails only its own call", async (t) => {
  const cramped = await launchChromium(`--js-flags=--wasm-max-mem-pages=${(128 << 20) >> 16}`);
  t.after(() => cramped.close());
  const tab = await new SiteTab(await cramped.newPage()).open(site.address);
  const walk = async (board: string) => (await tab.ask("page/tour", { board, method: "warnsdorff" })).outcome;
  const greedy = await tab.ask("cube/group", { moves: "R U F", depths: true, memory: "2G" });
  assert.match(JSON.stringify(greedy.outcome), /"not_enough_memory".*needs [\d.]+ GiB.*within 512 MiB/);
  assert.equal(await walk("9000x9000"), "exhausted");
  assert.match(JSON.stringify(await walk("8x8")), /"moves":"[0-7]{63}"/);
  await solveEasy(tab);
});

test("it solves with no service worker, no storage, or no room", async (t) => {
  const plain = await newTab(t);
  await plain.page.addInitScript("delete Navigator.prototype.serviceWorker; delete window.indexedDB");
  await solveEasy(await plain.open(site.address));

  const full = await newTab(t);
  const tools = await full.page.context().newCDPSession(full.page);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
  assert.match(await solveEasy(await full.open(site.address)), /Building/);
  assert.doesNotMatch(await solveEasy(full), /Building/);
  assert.match(await solveEasy(await full.open(site.address)), /Building/);
});

test("a newer build replaces the old one whole, and leaves a site beside it alone", async (t) => {
  const folder = join(scratch, "changing");
  const edition = (name: string) => {
    const page = String(bare.get("index.html")).replace("<html", `<html data-edition="${name}"`);
    return offline(new Map(bare).set("index.html", Buffer.from(page)).set("icon.svg", Buffer.from(name)));
  };
  await write(await edition("old"), folder);
  const [tab, host] = [await newTab(t), await serve({ "/": folder, "/inner/": BARE })];
  t.after(() => host.close());
  const seen = async () => {
    await tab.open(`${host.address}/`);
    return tab.page.evaluate(async () => [
      document.documentElement.dataset.edition,
      await (await fetch("icon.svg")).text(),
    ]);
  };
  /** Has the browser look for a newer build, and says how that ended. */
  const update = () =>
    tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => (worker.onstatechange = changed));
      }
    });
  await (await tab.open(`${host.address}/`)).isKept();
  await (await tab.open(`${host.address}/inner/`)).isKept();

  // An upload that has yet to reach one file.
  await write(await edition("new"), folder);
  await writeFile(join(folder, "icon.svg"), "old");
  await seen();
  await update();
  assert.deepEqual(await seen(), ["old", "old"]);

  await write(await edition("new"), folder);
  await eventually(async () => {
    await update();
    assert.deepEqual(await seen(), ["new", "new"]);
  });
  await host.close();
  assert.deepEqual(await seen(), ["new", "new"]);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 2);
  await solveEasy(await tab.open(`${host.address}/inner/`));
});

test("building into a folder replaces only an earlier build", async () => {
  const folder = join(scratch, "shared");
  const build = (...names: string[]) => write(new Map(names.map((it) => [it, Buffer.from("built")])), folder);
  await build("index.html", "old.wasm");
  await writeFile(join(folder, "notes.txt"), "mine");
  await build("index.html", "new.wasm");
  await assert.rejects(build("other.wasm", "notes.txt"), /its own notes\.txt, so nothing was written/);
  assert.deepEqual((await readdir(folder)).sort(), [
    "gambol-site.txt",
    "index.html",
    "new.wasm",
    "notes.txt",
  ]);
  assert.equal(await readFile(join(folder, "notes.txt"), "utf8"), "mine");
});

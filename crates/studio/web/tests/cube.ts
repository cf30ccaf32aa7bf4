import assert from "node:assert/strict";
import { test } from "node:test";
import { spelt } from "../src/cube/labels";
import { SOLVED, turned } from "../src/cube/stickers";
import { assertPng, drawnBy, eventually, type Studio, type Tab } from "./browser";

const POSITION = "Moves, stickers, cycles or a link";

const SUPERFLIP = "#v1/cube?moves=U+R2+F+B+R+B2+R+U2+L+B2+R+U'+D'+R2+F+R'+L+B2+U2+F2&step=20";

/** No solution of the superflip is ever short enough to end this search before its time. */
async function searchForAnHour(tab: Tab): Promise<void> {
  await tab.unfold("Limits of the search");
  await tab.enter("Seconds", "3600");
  await tab.click("Solve");
  await tab.named("progressbar", "Progress").waitFor();
}

export function cubeTests(studio: Studio): void {
  test("a cube is typed, turned, scrambled, solved and exported", () =>
    studio.visit("", async (tab) => {
      await tab.enter(POSITION, "П²Ф²");
      await tab.says("Effect", "(1 3 5)(2 6 4)[1 3 6][2 4][5 7]");
      await tab.choose("Numbers");
      // Corner 1 has gone to place 3, which is DBR.
      assert.equal(await tab.page.getByRole("button", { name: /^D9 / }).innerText(), "1");
      await tab.unfold("Export");
      assert.equal(
        String(await tab.download("Net and cycles as SVG")),
        await drawnBy(studio, "cube", "show", "R2 F2", "--numbers"),
      );
      assertPng(await tab.download("Net and cycles as PNG"));
      assertPng(await tab.download("This view as PNG"));

      await tab.click("Reset");
      await tab.press("KeyR", "Shift+KeyU");
      await tab.click("F");
      await tab.holds(POSITION, "R U' F");
      await tab.click("Reset");
      const { x, y, width, height } = await tab.box();
      // The right-hand column of the front face, upward.
      await tab.drag({ x: x + width * 0.53, y: y + height * 0.62 }, 0, -height * 0.25);
      await tab.holds(POSITION, "R");
      await tab.says("Effect", "(1+ 2- 3+ 4-)[1 2 3 4]");

      await tab.click("Scramble");
      await tab.holds(POSITION, /^(\S+ ){12}/);
      await tab.click("Solve");
      await tab.says("Solver", /^A solution in (1\d|20) turns/);
      await tab.named("combobox", "Speed").selectOption("20");
      await tab.click("Play");
      await tab.says("Effect", "solved");
    }));

  test("a link that ends solved says so, and its solution is no longer than its moves", () =>
    studio.visit("", async (tab) => {
      await tab.enter(POSITION, "https://alg.cubing.net/?type=alg&alg=D_R-_F-_R2_U2_F_U2_B-_L-_B_R");
      await tab.says("How it was read", /the case that they solve/);
      await tab.click("Solve");
      await tab.says("Solver", /^A solution in 11 turns/);
    }));

  test("no action loses a painted cube or its solution, and Solve acts on what was typed", () =>
    studio.visit("#v1/cube?speed=20", async (tab) => {
      await tab.named("textbox", POSITION).fill("R U2 F' L D2 B");
      await tab.click("Solve");
      await tab.says("Solver", /^A solution in 6 turns/);
      await tab.click("To the start");
      await tab.click("Solve");
      await tab.says("Place", "6 / 12");
      await tab.holds(POSITION, "R U2 F' L D2 B");
      // Its own next move, made by hand, keeps the solution, and so does a slip of the hand.
      await tab.press("Shift+KeyB");
      const { x, y, width, height } = await tab.box();
      await tab.drag({ x: x + width * 0.53, y: y + height * 0.62 }, 0, -15);
      await tab.says("Place", "7 / 12");
      const sticker = tab.page.getByRole("button", { name: /^U\d (red|green|blue|orange|yellow)/ }).first();
      await tab.unfold("Table of operations");
      const word = tab.page.getByRole("button", { name: /^A1 / });
      for (const stray of [sticker, word, tab.named("button", "Scramble"), tab.named("button", "Reset")]) {
        await stray.click();
        await tab.named("group", "Solution").waitFor({ state: "detached" });
        await tab.click("Undo");
        await tab.says("Place", "7 / 12");
        await tab.says("Solver", /^A solution in 6 turns/);
      }

      await tab.unfold("Limits of the search");
      await tab.named("textbox", "Most turns").fill("99");
      await tab.click("Solve");
      await tab.refuses("Most turns", /from 1 to 30/);
      await tab.says("Place", "7 / 12");
      await tab.named("textbox", "Most turns").fill("3");
      await tab.click("Solve");
      await tab.says("Solver", "No solution has 3 face turns or fewer.");
      await tab.click("Undo");
      await tab.holds("Most turns", "");
      await tab.says("Solver", /^A solution in 6 turns/);
    }));

  test("faulty pieces are marked as they are painted, and bad text is shown its place", () =>
    studio.visit("#v1/cube", async (tab) => {
      const faulty = tab.page.getByRole("button", { name: /faulty$/ });
      await tab.choose("green");
      await tab.click("U8 white");
      await tab.says("Faults", /UF/);
      assert.equal(await faulty.count(), 2);
      await tab.click("F2 green, faulty");
      await tab.press("KeyU");
      await tab.says("Effect", "[7-]");
      await tab.says("Faults", /No moves solve this cube/);
      await tab.click("Solve");
      await tab.says("Solver", /No moves solve this cube/);

      await tab.enter(POSITION, "R U <img src=x> F");
      await tab.refuses(POSITION, /R U <img src=x> F/);
      assert.equal(await tab.page.locator("aside img").count(), 0);
      // Yellow on top stays yellow on top.
      await tab.enter(POSITION, Array.from("yogwrb", (colour) => colour.repeat(9)).join("\r\n"));
      await tab.named("button", "U5 yellow").waitFor();
      await tab.says("Effect", "solved");
      assert.equal(await faulty.count(), 0);
    }));

  test("operations are played from the table and from the finder", () =>
    studio.visit("#v1/cube?speed=20", async (tab) => {
      await tab.unfold("Table of operations");
      await tab.page.getByRole("button", { name: /^A1 / }).click();
      await tab.says("Effect", "(1-)(2+ 6+ 3+ 4+)[1 8 2 7 3 4]");
      await tab.unfold("Limits of the search");
      await tab.enter("Memory", "16M");
      await tab.unfold("Find algorithms");
      await tab.enter("Wanted effect", "(1+ 2- 3- 5- 6+)(4+)[1 2 3 4 5 6 7]");
      await tab.enter("Allowed moves", "R Q");
      await tab.click("Find");
      await tab.refuses("Allowed moves", /Q/);
      await tab.enter("Allowed moves", "R F");
      await tab.click("Find");
      await tab.says("Finder", "A shortest word. It counts as 2 face turns.");
      await tab.named("list", "Words").getByRole("button").click();
      await tab.holds(POSITION, "R F");
      // Without a wanted effect the answer is about the cube, and goes when that changes.
      await tab.enter("Wanted effect", "");
      await tab.click("Find");
      await tab.says("Finder", /2 face turns/);
      await tab.click("F");
      await tab.says("Finder", "");
    }));

  test("a goal is chosen or painted, its list grows, and a word is played on the cube", () =>
    studio.visit("#v1/cube?moves=R+U+F&step=3&speed=20", async (tab) => {
      const words = tab.named("list", "Words").getByRole("button");
      await tab.unfold("Find algorithms");
      await tab.choose("Solve this cube");
      await tab.named("combobox", "Goal").selectOption("cross");
      await tab.named("button", "UF on U: free").waitFor();
      await tab.click("Find");
      await tab.says("Finder", "A shortest word. It counts as 2 face turns.");
      await words.click();
      await tab.says("Solver", /for a step/);
      await tab.linked(/solution=F%27\+R%27&partial=1/);
      // Painting makes another goal, so the answer goes.
      await tab.click("DF on D: solved");
      await tab.says("Finder", "");
      await tab.click("Find");
      await tab.says("Finder", /2 face turns/);
      await tab.enter("Longer by up to", "10");
      await tab.click("Find");
      await tab.says("Finder", /Words so far/);
      await words.nth(20).waitFor();
      await tab.click("Cancel");
      await tab.says("Finder", /interrupted before the list was complete|more than 1,000,000/);
      assert.match(await words.first().innerText(), /F' R'\s+length 2, about/);
    }));

  test("a search shows its progress, and ends by its button", () =>
    studio.visit(SUPERFLIP, async (tab) => {
      await searchForAnHour(tab);
      await tab.click("Cancel");
      // Which of the two depends on whether a solution came before the click.
      await tab.says("Solver", /was interrupted|A solution in 20/);
    }));
}

/** What only the server has. */
export function serverTests(studio: Studio): void {
  test("the page turns and spells every move as the library does", async () => {
    const start = "R U F' D2 L B";
    const stickers = start.split(" ").reduce(turned, SOLVED);
    for (const family of "U R F D L B Uw Rw Fw Dw Lw Bw M E S x y z".split(" ")) {
      for (const move of [family, `${family}2`, `${family}'`]) {
        const body = JSON.stringify({ position: `${start} ${move}`, notation: "russian" });
        const response = await fetch(`${studio.address}api/v1/cube/show`, { method: "POST", body });
        const { facelets, moves } = (await response.json()) as { facelets: string; moves: string };
        assert.deepEqual([turned(stickers, move), spelt(`${start} ${move}`, "russian")], [facelets, moves]);
      }
    }
  });

  test("a request that fails once can be made again", () =>
    studio.visit("#v1/cube", async (tab) => {
      await tab.settled();
      await tab.page.route("**/cube/show", (route) => route.fulfill({ body: "" }), { times: 1 });
      await tab.enter(POSITION, "R U");
      await tab.refuses(POSITION, /does not answer/);
      await tab.click("Solve");
      await tab.says("Solver", /^A solution in 2 turns/);
    }));

  test("a search ends with its tab", async () => {
    await studio.visit(SUPERFLIP, searchForAnHour);
    // All eight jobs can begin only if the closed tab's has ended.
    await eventually(async () => {
      const connections = new AbortController();
      const request = {
        method: "POST",
        body: JSON.stringify({ position: "[1-][2-][3-][4-][5-][6-][7-][8-][9-][10-][11-][12-]", time: 3600 }),
        headers: { Accept: "application/x-ndjson" },
        signal: connections.signal,
      };
      const responses = await Promise.all(
        Array.from({ length: 8 }, () => fetch(`${studio.address}api/v1/cube/solve`, request)),
      );
      connections.abort();
      assert.ok(responses.every((response) => response.ok));
    });
  });
}

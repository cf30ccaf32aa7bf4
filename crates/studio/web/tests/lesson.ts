// What the cube's page teaches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SOLVED, turned } from "../src/cube/stickers";
import { PHONE, type Studio } from "./browser";

const SCRAMBLE = "R U F' D2 L B R2 D F2 L' U2 B' R F";
const COLOURS = { U: "white", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
/** The turns of the whole cube that bring one centre to the front, and another to the top. */
const HOLDS: Partial<Record<string, string[]>> = {
  "green white": [],
  "red white": ["y"],
  "blue white": ["y2"],
  "orange white": ["y'"],
  "white blue": ["x'"],
  "yellow green": ["x"],
};

/** The move that a sentence asks for, as someone who knows no notation would make it. */
function obeyed(sentence: string): string {
  const [, layer = "", way = "half"] = /Give the (\w+) face a (?:half|.* goes (\w+))/.exec(sentence) ?? [];
  const clockwise = {
    top: "U left",
    bottom: "D right",
    right: "R up",
    left: "L down",
    front: "F right",
    back: "B left",
  };
  const [face = "", own] = clockwise[layer as keyof typeof clockwise].split(" ");
  return face + (way === "half" ? "2" : way === own ? "" : "'");
}

export function lessonTests(studio: Studio): void {
  test("a newcomer with a phone enters a cube as the page says to hold it, and solves it by the words alone", () =>
    studio.visit(
      "",
      async (tab) => {
        let inHand = "R U F'".split(" ").reduce(turned, SOLVED);
        await tab.click("Enter my cube");
        await tab.says("Entry", "48 stickers are left to paint.");
        for (let face = 1; face <= 6; face++) {
          await tab.page.locator(".caption .big", { hasText: `${face}/6` }).waitFor();
          const told = await tab.named("status", "How to hold it").innerText();
          const hold =
            HOLDS[(/the (\w+) centre towards you, and the (\w+)/.exec(told) ?? []).slice(1).join(" ")];
          assert.ok(hold, told);
          const front = hold.reduce(turned, inHand).slice(18, 27);
          for (const [letter, colour] of Object.entries(COLOURS)) {
            const places = [0, 1, 2, 3, 5, 6, 7, 8].filter((place) => front[place] === letter);
            if (places.length > 0) await tab.choose(colour);
            for (const place of places) await tab.hit(tab.page.locator(".framed button").nth(place));
          }
          if (face === 1) {
            await tab.says("Faults", "");
            await tab.fitsAFinger();
            await tab.page.reload();
            await tab.says("Entry", "40 stickers are left to paint.");
          }
          await tab.click(face < 6 ? "Next face" : "Solve");
        }
        await tab.says("Solver", "A solution in 3 turns, and none is shorter.");
        await tab.says("Next move", /Hold the green centre towards you, and the white one on top/);
        const { x, y, width, height } = await tab.box();
        const sticker = { x: x + width * 0.5, y: y + height * 0.6 };
        await tab.swipe(sticker, 0, -100);
        await tab.swipe(sticker, 0, 100);
        for (let done = 0; done < 3; done++) {
          await tab.says("Place", `${done} / 3`);
          await tab.showsThePuzzle();
          inHand = turned(inHand, obeyed(await tab.named("status", "Next move").innerText()));
          await tab.click("Step forward");
        }
        assert.equal(inHand, SOLVED);
        await tab.says("Next move", "The cube is solved.");
        // A finger that rests first does turn a layer.
        await tab.swipe(sticker, 0, -100, 1);
        await tab.says("Place", "4 / 4");
      },
      PHONE,
    ));

  test("a Kvant solution is a lesson, and its link restores it", () =>
    studio.visit(`#v1/cube?moves=${SCRAMBLE.replaceAll(" ", "+")}&step=14`, async (tab) => {
      await tab.choose("Kvant");
      await tab.click("Solve");
      await tab.says("Solver", /^A solution in/);
      await tab.click("Step forward");
      await tab.says("Next move", /1\. Build the column/);
      // The block has a corner and three edges; the centres are lit too.
      assert.equal(await tab.page.locator(".net .dim").count(), 54 - 9 - 6);

      const solution = tab.named("group", "Solution");
      const last = solution.locator("section").last();
      const rows = await last.locator("dd").allInnerTexts();
      assert.match(await last.innerText(), /Goal: twist[^]*Set-up[^]*Operation T\d[^]*Undoing/);
      const effect = (word: string) => word.split(/\s+/).reduce(turned, SOLVED);
      assert.equal(
        effect(rows.slice(0, 3).join(" ")),
        effect((await last.locator(".moves button").allInnerTexts()).join(" ")),
      );
      await last.locator(".moves button").nth(3).click();
      await tab.says("Next move", /5\. Twist the corners · Operation T\d/);
      assert.equal(await tab.page.locator(".net .dim").count(), 54 - 18 - 6);
      const name = /T\d/.exec(await last.innerText())?.[0] ?? "";
      await tab.click(`${name} in the table`);
      await tab.page.locator(".word:focus", { hasText: name }).waitFor();

      await tab.choose("Russian");
      await tab.linked(/notation=russian/);
      const [link, before] = await Promise.all([
        tab.page.evaluate(() => location.hash),
        solution.innerText(),
      ]);
      assert.match(before, /1\. Build the column[^]*For the pieces [ПФВНЛТ]{3}, /);
      await tab.click("Reset");
      await tab.page.goto(studio.address + link);
      await tab.says("Solver", /^A solution in/);
      assert.equal(await solution.innerText(), before);

      await tab.unfold("Check a word");
      await tab.named("textbox", "Word ~ effect").fill("R2 F2 ~ (135)(264)[136][24]");
      await tab.says("Check", /They differ in DF and UF/);
      await tab.page.keyboard.type("[57]");
      await tab.says("Check", /^Right/);
      await tab.named("textbox", "Word ~ effect").fill("P1 P1 P1 R ~ (1+ 2- 3+ 4-)[1 2 3 4]");
      await tab.says("Check", /^Right: the effect is \(1\+ 2-/);
    }));

  test("a released link to a Kvant solution opens whole, and a false solution is not called one", () =>
    studio.visit(
      "#v1/cube?moves=R+U&solution=U'+R'&steps=0.1.UBL+UL+UB,3.1.P2&step=3&method=kvant",
      async (tab) => {
        await tab.says("Solver", "A solution in 2 turns.");
        await tab.says("Place", "3 / 4");
        assert.match(
          await tab.named("group", "Solution").innerText(),
          /UBL, UL, UB:\s+U'[^]*R'[^]*P2 in the table/,
        );
        assert.equal(await tab.page.locator(".complaint").count(), 0);
        await tab.page.goto(`${studio.address}#v1/cube?moves=R+U&solution=R'+U'`);
        await tab.says("Solver", /does not solve/);
      },
    ));
}

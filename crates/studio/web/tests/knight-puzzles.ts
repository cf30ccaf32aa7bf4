// The knight beyond a plain tour: clues, tie-breaks, symmetry and counts.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, drawnBy, type Studio } from "./browser";
import { PAPER, SIGNAL, address, coloured, hitSquare, point, reload } from "./knight-board";

/** It does not give the start. */
const GRID = ". . . . .\n. . . . .\n. . . . 5\n2 . . . 12\n25 . . . .\n";
const SOLUTION = "c1 a2 b4 d5 e3 d1 b2 a4 c5 e4 c3 e2 d4 b5 a3 b1 d2 b3 a5 c4 e5 d3 e1 c2 a1".split(" ");

export function puzzleTests(studio: Studio): void {
  test("on a phone, a puzzle is made, another is pasted, and that is played to its end", () =>
    studio.visit(
      "#v1/knight?width=6&height=6",
      async (tab) => {
        const walk = async (...squares: string[]) => {
          for (const square of squares) await hitSquare(tab, 5, square);
        };
        const paste = async (text: string) => {
          await tab.named("textbox", "Or paste clues").fill(text);
          await tab.click("Play these clues");
        };
        await tab.unfold("New puzzle");
        await tab.click("Make a puzzle on this board");
        await tab.page.getByText("There is one solution.").waitFor();
        await paste("a1=1 c2=37");
        await tab.refuses("Or paste clues", /37/);
        await paste("a1=1 c2=3");
        await tab.says("Tour", /^No tour fits the clues 1 on a1 and 3 on c2/);

        await paste(GRID);
        await tab.says("Tour", /^The clues do not give the start/);
        await coloured(tab, await point(tab, 5, "e3", 0.25), PAPER);
        await tab.named("checkbox", "Show the solution").check();
        await tab.says("Tour", /^Step 25: c2 to a1.*solves the puzzle/);
        assert.equal(
          await address(tab).then((link) => link.replace("&step=24", "")),
          "#v1/knight?width=5&height=5&start=e1&clues=a2-2,e3-5,e2-12,a1-25",
        );
        await tab.click("Undo");
        await walk("e5");
        await tab.says("Tour", /can no longer be on a2 at step 2/);
        await walk("c3", "e2");
        await tab.says("Tour", /breaks a clue/);
        await tab.click("Hint");
        await tab.says("Tour", /starts on another square/);
        await tab.click("Start again");
        await tab.click("Hint");
        await tab.says("Tour", /Hint: start on c1/);
        await walk(...SOLUTION.slice(0, 5), "c4");
        await tab.says("Tour", /6 of 25 squares. Next clue: 12 on e2/);
        await reload(tab);
        await tab.click("Hint");
        await tab.says("Tour", /step 6 is wrong/);
        await tab.click("Step back");
        await tab.click("Hint");
        await tab.says("Tour", /Hint: d1 /);
        await tab.showsThePuzzle();
        await tab.fitsAFinger();
        await walk(...SOLUTION.slice(5, 9), "b3", "a1");
        await tab.says("Tour", /a1 must wait for step 25/);
        await tab.click("Undo");
        await tab.click("Undo");
        await walk(...SOLUTION.slice(9));
        await tab.says("Tour", /Solved: /);

        const file = join(studio.folder, "clues.txt");
        await writeFile(file, GRID);
        await tab.unfold("Export");
        const numbers = [...String(await tab.download("The puzzle as SVG")).matchAll(/bold'>(\d+)</g)];
        assert.deepEqual(
          numbers.map(([, step]) => Number(step)).sort((a, b) => a - b),
          [2, 5, 12, 25],
        );
        assert.equal(
          String(await tab.download("Its solution as SVG")),
          await drawnBy(studio, "knight", "tour", "--clues", file),
        );
        await tab.click("Leave");
        await tab.holds("Columns", "5");
      },
      PHONE,
    ));

  test("the rule's bad starts follow its tie-break, and closed tours are turned, counted and drawn", () =>
    studio.visit("#v1/knight?method=warnsdorff&speed=2000", async (tab) => {
      await tab.named("checkbox", "Mark the starts that get stuck").check();
      await tab.says("Starts that get stuck", /from 1 of the 64 starts/);
      await coloured(tab, await point(tab, 8, "c5", 0.1), SIGNAL);
      await tab.enter("Order of the move codes", "76543211");
      await tab.refuses("Order of the move codes", /each of the codes/);
      await tab.enter("Order of the move codes", "7 6 5 4 3 2 1 0");
      await coloured(tab, await point(tab, 8, "c4", 0.1), SIGNAL);
      await hitSquare(tab, 8, "c4");
      await tab.says("Tour", /stuck/);
      await tab.linked(/start=c4&method=warnsdorff&order=76543210&survey=1&run=1/);
      await tab.choose("Roth");
      await tab.says("Starts that get stuck", /none of the 64/);
      await tab.choose("Chance");
      await tab.click("Another");
      await tab.choose("Pohl");
      await tab.says("Starts that get stuck", /from 6 of/);
      await tab.click("Run from the next of them");
      await tab.holds("Start", "d4");
      await tab.says("Tour", /stuck/);

      await tab.choose("Auto");
      await tab.choose("Closed");
      await tab.choose("Quarter turn");
      await tab.click("Run");
      await tab.says("Tour", /^No tour is unchanged by a quarter turn/);
      await tab.enter("Columns", "6");
      await tab.enter("Rows", "6");
      await tab.click("Run");
      await tab.says("Tour", /A closed tour that a quarter turn leaves unchanged/);
      await tab.unfold("Count");
      await tab.click("Count the closed tours");
      await tab.says("Count", "9,862 closed tours, or 19,724 with each direction apart.");
      await tab.click("Draw one, each with equal chance");
      await tab.says("Tour", /A closed tour: every square, once. Any other was as likely/);
      await tab.click("Undo");
      await tab.says("Tour", /a quarter turn leaves unchanged/);
    }));
}

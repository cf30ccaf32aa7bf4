import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPng, drawnBy, eventually, type Studio } from "./browser";
import {
  LIGHT,
  PAPER,
  SIGNAL,
  address,
  cellOf,
  colourAt,
  coloured,
  disabled,
  hitSquare,
  onPage,
  point,
  redraws,
  reload,
} from "./knight-board";
import { puzzleTests } from "./knight-puzzles";

export function knightTests(studio: Studio): void {
  puzzleTests(studio);

  test("the course work's example is set up, run, stepped through, exported and counted", () =>
    studio.visit(
      "#v1/knight",
      async (tab) => {
        await tab.enter("Columns", "5");
        await tab.enter("Rows", "5");
        await redraws(tab, () => tab.enter("Cell, pixels", "60"));
        await tab.linked(/cell=60/);
        await tab.named("combobox", "Speed").selectOption("1");
        await tab.named("textbox", "Start").fill("2,4");
        await tab.click("Run");
        await tab.click("Pause");
        await tab.named("slider", "Leap").fill("1");
        await tab.says(
          "Tour",
          /^Leap 1: b4 to (a2, two down and one left|c2, two down and one right|d[35], two right)/,
        );
        await tab.named("slider", "Leap").fill("10");
        await tab.click("Step forward");
        await tab.says("Place", "11 / 24");
        await redraws(tab, () => tab.named("checkbox", "Numbers").uncheck());
        await redraws(tab, () => tab.named("checkbox", "Line").uncheck());
        await tab.click("Clear");
        await tab.says("Place", "0 / 0");
        await tab.click("Undo");
        await tab.says("Place", "11 / 24");
        await tab.says("Tour", /^Leap 11: .* An open tour: every square, once/);

        await tab.unfold("Export");
        assert.equal(
          String(await tab.download("The whole tour as SVG")),
          await drawnBy(studio, "knight", "tour", "5x5", "--start", "b4"),
        );
        assertPng(await tab.download("The whole tour as PNG"));
        await tab.unfold("Count");
        await tab.click("Count the tours from b4");
        await tab.says("Count", "56 tours from b4.");
        await tab.choose("Closed");
        await tab.says("Count", "");
        await tab.click("Run");
        await tab.says("Tour", /13 dark and 12 light/);
        await disabled(tab, "The whole tour as SVG");

        await tab.enter("Start", "g7");
        await tab.refuses("Start", /off the board/);
        await tab.enter("Rows", "six");
        await tab.refuses("Rows", /whole number/);
        await tab.enter("Rows", "30");
        await tab.enter("Columns", "30");
        await tab.click("Run");
        await tab.linked(/width=30&height=30&start=g7&closed=1&run=1/);
        await tab.says("Tour", /A closed tour: every square, once/);
        await tab.click("Count the closed tours");
        const refusal = tab.page.getByRole("alert");
        await refusal.waitFor();
        await tab.enter("Rows", "8");
        await refusal.waitFor({ state: "detached" });
      },
      { reducedMotion: "no-preference" },
    ));

  test("the plain rule gets stuck from c5, where auto does not, and a proof marks its squares", () =>
    studio.visit("#v1/knight?start=c5&speed=250", async (tab) => {
      await tab.choose("Plain rule");
      await disabled(tab, "Another");
      await tab.click("Run");
      await tab.says("Tour", /stuck/);
      await hitSquare(tab, 8, "c5");
      await tab.says("Tour", /^c5 has been visited.*stuck/);
      await tab.choose("Auto");
      await tab.click("Another");
      await tab.linked(/seed=\d+&run=1&step=63/);

      const link = "#v1/knight?width=6&height=6&start=b1&end=c1&holes=a6,f6,c4,d4,c3,d3,a1,f1";
      await tab.page.evaluate((hash) => (location.hash = hash), link);
      await tab.holds("End", "c1");
      const caption = await tab.named("status", "Tour").evaluateHandle((status) => {
        const said: (string | null)[] = [];
        const options = { subtree: true, childList: true, characterData: true };
        new MutationObserver(() => said.push(status.textContent)).observe(status, options);
        return said;
      });
      await tab.click("Run");
      await tab.says("Tour", /^No tour.*c1/);
      assert.equal((await caption.jsonValue())[0], "Looking for a tour…");
      const edge = await point(tab, 6, "c1", 0.05, 0.5);
      await coloured(tab, edge, SIGNAL);
      await tab.click("Clear");
      await eventually(async () => assert.notDeepEqual((await colourAt(tab, edge)).slice(0, 3), SIGNAL));
    }));

  test("pictures are loaded from files, never run, and come back after a reload and Undo", () =>
    studio.visit("#v1/knight", async (tab) => {
      await tab.unfold("Pictures");
      const load = (label: string, text: string) =>
        tab.page
          .getByLabel(label, { exact: true })
          .setInputFiles({ name: "<b>.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) });
      const pictures = [
        ["Light squares", "h1", [0, 255, 0]],
        ["Dark squares", "h8", [0, 0, 255]],
        ["Knight picture", "a1", [255, 0, 0]],
      ] as const;
      for (const [label, square, colour] of pictures) {
        await load(
          label,
          `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>console.error("ran")</script><rect width="9" height="9" fill="rgb(${String(colour)})"/></svg>`,
        );
        await coloured(tab, await point(tab, 8, square), colour);
      }
      await load("Knight picture", "no picture");
      await tab.page.getByText("“<b>.svg” is not a picture").waitFor();
      await tab.click("Remove: Light squares");
      await coloured(tab, await point(tab, 8, "h1"), LIGHT);
      await reload(tab);
      await tab.click("Undo");
      for (const [, square, colour] of pictures) await coloured(tab, await point(tab, 8, square), colour);
      assert.equal(await address(tab), "#v1/knight");
      await tab.named("checkbox", "Accessibility").check();
      await coloured(tab, await point(tab, 8, "h8", 0.32, 0.5), PAPER);
    }));

  test("the knight is walked by keys and mouse, warned and hinted, and no change loses the walk", () =>
    studio.visit("#v1/knight?width=5&height=5&speed=250", async (tab) => {
      await tab.press("ArrowUp", "ArrowUp", "ArrowRight");
      await tab.says(
        "Tour",
        "Leap 1: a1 to b3, two up and one right. 2 of 25 squares. A tour is still possible.",
      );
      await tab.click("Hint");
      await tab.says("Tour", /Hint: [a-e][1-5] /);
      // On to d4 and c2: b3 and c2 were the only ways to a1, but no tour of 5×5 goes on from here.
      await tab.press("ArrowRight", "ArrowRight", "ArrowUp", "5");
      await hitSquare(tab, 5, "b4");
      const [from, to] = [await onPage(tab, 5, "b4"), await onPage(tab, 5, "d3")];
      await tab.drag(from, to.x - from.x, to.y - from.y);
      await tab.says("Tour", /^This walk can no longer be finished/);
      await hitSquare(tab, 5, "e4");
      await tab.says("Tour", /^e4 is not a leap from d3. This walk can no longer be finished/);

      const walked = /width=5&height=5&walk=10527&step=5/;
      await tab.linked(walked);
      const cutHole = async () => {
        await tab.choose("Holes");
        await hitSquare(tab, 5, "c2");
      };
      for (const [change, changed] of [
        [() => tab.click("Run"), /run=1/],
        [() => tab.click("Clear"), /height=5&speed/],
        [cutHole, /holes=c2&walk=10&/],
        [() => tab.enter("Columns", "3"), /width=3&height=5&walk=1&/],
      ] as const) {
        await change();
        await tab.linked(changed);
        await tab.click("Undo");
        await tab.linked(walked);
      }
      await tab.choose("Walk");
      for (let undone = 0; undone < 5; undone++) await tab.click("Undo");
      await tab.click("Redo");
      await tab.says("Place", "1 / 1");
      await tab.click("Finish from here");
      await tab.says("Tour", /A whole tour: every square, once/);
      await tab.linked(/walk=1\d{23}&/);
    }));

  test("holes and an end are placed by the tools, and come back with their tour", () =>
    studio.visit("#v1/knight?width=6&height=6&speed=250", async (tab) => {
      await tab.choose("Holes");
      await tab.drag(await onPage(tab, 6, "a6"), 5 * (await cellOf(tab, 6)), 0);
      await tab.linked(/holes=a6,b6,c6,d6,e6,f6&/);
      await tab.click("Undo");
      await tab.linked(/height=6&speed/);
      await hitSquare(tab, 6, "c3");
      await tab.choose("End");
      await hitSquare(tab, 6, "a1");
      await tab.says("Tour", /^The tour starts there/);
      await tab.holds("End", "");
      await tab.press(...Array<string>(5).fill("ArrowRight"), "Enter");
      await tab.holds("End", "f1");
      await tab.choose("Holes");
      await hitSquare(tab, 6, "d3");
      await tab.click("Run");
      await tab.says("Place", "33 / 33");
      await tab.click("Step back");
      await tab.enter("Columns", "2");
      await tab.holds("End", "");
      await reload(tab);
      await tab.click("Undo");
      await tab.says("Place", "32 / 33");
      await tab.linked(/end=f1&holes=c3,d3&run=1&step=32/);
    }));

  test("a tour of 1000×1000 is zoomed and panned, and a reload finds its place", () =>
    studio.visit("#v1/knight?width=1000&height=1000&run=1&step=500000&speed=60", async (tab) => {
      await tab.says("Place", "500000 / 999999");
      await tab.canvas.hover();
      await redraws(tab, () => tab.page.mouse.wheel(0, -1400));
      await tab.linked(/cell=[2-6]\d\b.*centre=/);
      const [{ x, y }, zoomed] = [await tab.box(), await address(tab)];
      await tab.drag({ x: x + 300, y: y + 300 }, 90, -70);
      await eventually(async () => assert.notEqual(await address(tab), zoomed));
      await tab.click("Play");
      await tab.linked(/step=(?!50000\d)/);
      const [view] = /cell=.*/.exec(await address(tab)) ?? [];
      await reload(tab);
      await tab.says("Place", /^50(?!000\d)\d{4} \/ 999999/);
      await tab.says("Tour", /tour: every square, once/);
      assert.equal(/cell=.*/.exec(await address(tab))?.[0], view);

      await tab.unfold("Export");
      await disabled(tab, "The whole tour as SVG");
      await tab.page.getByText("up to 250,000 squares").waitFor();
      assert.equal((await tab.download("This view as PNG")).readUInt32BE(16), 2400);
    }));

  test("on a phone, in Russian, the knight is walked by touch and stays in view", () =>
    studio.visit(
      "#v1/knight?speed=60",
      async (tab) => {
        const cell = await cellOf(tab, 8);
        assert.ok(cell >= 40);
        await hitSquare(tab, 8, "c2");
        await tab.says("Обход", /^Ход 1: с a1 на c2, две вправо и одна вверх.*Обход ещё возможен/);
        await tab.choose("Дыры");
        await tab.swipe(await onPage(tab, 8, "e8"), 3 * cell, 0);
        await tab.swipe(await onPage(tab, 8, "a8"), cell, 0, 1);
        await tab.linked(/\?holes=a8,b8&walk=0&/);
        await tab.click("Подсказка");
        await tab.says("Обход", /Подсказка: после/);
        await tab.showsThePuzzle();
        await tab.click("Пуск");
        await tab.showsThePuzzle();
        await tab.says("Обход", /обход: все клетки по одному разу/);
        assert.equal(await cellOf(tab, 8), cell);

        // Only the knight's own number is left on squares as small as these.
        await tab.enter("Клетка, пикс.", "12");
        await redraws(tab, () => tab.named("checkbox", "Номера").uncheck());

        await tab.page.evaluate(() => (location.hash = "#v1/knight?width=400&height=400&run=1&step=150000"));
        await tab.says("Позиция", "150000 / 159999");
        await tab.fitsAFinger();
      },
      { ...PHONE, locale: "ru-RU" },
    ));
}

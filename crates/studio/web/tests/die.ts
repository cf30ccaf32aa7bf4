import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertPng, drawnBy, eventually, type Studio } from "./browser";
import { mazeTests } from "./maze";
import { difference, inRow, look } from "./table";

const ROW = "#v1/roll?width=8&height=1&start=a1&end=h1&faces=1,1,1,1,1,1";

export function dieTests(studio: Studio): void {
  test("the olympiad's die is rolled by hand, then along the cheapest path", () =>
    studio.visit("#v1/roll?speed=20", async (tab) => {
      await tab.says("Best possible", "5");
      await tab.press("ArrowUp");
      await tab.says("So far", "9");
      await tab.says("Die", /4 more than the cheapest/);
      await tab.click("Undo");
      await tab.press("ArrowLeft", "ArrowDown", "ArrowDown");
      await tab.says("Die", "Roll 2: down to d1, which costs 0. In all, 2. The die cannot roll that way.");
      // A tool that was chosen by a click leaves the arrows to the die.
      await tab.choose("Walls");
      await tab.choose("Roll");
      await eventually(async () => assert.equal(await tab.page.locator("input:focus").count(), 0));
      await tab.press("ArrowRight", "ArrowUp", "ArrowUp");
      await tab.says("Die", "Arrived for 5: no path is cheaper.");
      await tab.page.reload();
      await tab.says("Die", "Arrived for 5: no path is cheaper.");

      // The running cost is the page's own sum, and the best is the library's.
      await tab.named("textbox", "As a line").fill("А1, h8; 31 7 59 2 83 17");
      await tab.click("Watch the cheapest");
      await tab.holds("As a line", "a1 h8 31 7 59 2 83 17");
      await tab.says("Die", /^Arrived for \d{3}: no path is cheaper/);
      await tab.enter("Top", "60");
      await tab.unfold("Export");
      assert.equal(
        String(await tab.download("The cheapest path as SVG")),
        await drawnBy(studio, "roll", "solve", "a1 h8 31 7 60 2 83 17"),
      );
      await tab.named("checkbox", "Heat map").check();
      assertPng(await tab.download("The cheapest path as PNG"));
      await tab.named("textbox", "As a line").fill("a1 h8 1 2 3");
      await tab.click("Watch the cheapest");
      await tab.refuses("As a line", /a1 h8 1 2 3/);
      await tab.says("Place", "0 / 0");
    }));

  test("walls and weights are painted, and nothing loses them", () =>
    studio.visit(ROW, async (tab) => {
      const { cell, at } = await inRow(tab, 8);
      const { mouse } = tab.page;
      await tab.says("Best possible", "8");
      await tab.choose("Walls");
      // One event for the whole way.
      await mouse.move(at(1).x, at(1).y);
      await mouse.down();
      await mouse.move(at(4).x, at(4).y);
      await mouse.up();
      const walls = /squares=b1.x,c1.x,d1.x,e1.x$/;
      await tab.linked(walls);
      await tab.says("Die", /Walls part a1 from h1/);
      await mouse.click(at(0).x, at(0).y);
      await tab.says("Die", /Walls part a1 from h1. The start and the end cannot be walls/);

      const bare = await look(tab);
      await tab.press("ArrowRight");
      assert.ok((await difference(tab, bare, await look(tab))) > 4 * cell, "the cursor shows on a wall");

      await tab.choose("Start");
      await tab.drag(at(0), 5 * cell, 0);
      await tab.linked(/start=f1.*squares=b1.x,c1.x,d1.x,e1.x$/);
      await tab.click("Undo");
      await tab.holds("Start", "a1");

      await tab.unfold("Board and rules");
      await tab.enter("Columns", "3");
      await tab.linked(/end=c1.*squares=b1.x$/);
      await tab.click("Undo");
      await tab.holds("End", "h1");
      await tab.click("Random problem");
      await tab.holds("As a line", /^[fgh]1 [fgh]1 /);
      await tab.linked(walls);
      await tab.click("Undo");
      await tab.click("Undo");
      await tab.says("Best possible", "8");

      await tab.choose("Weights");
      await tab.enter("Weight", "12");
      await mouse.click(at(1).x, at(1).y);
      await tab.says("Best possible", "19");
      await tab.choose("Roll");
      await mouse.click(at(3).x, at(3).y);
      await tab.says("Die", "Roll 1: right to b1, which costs 1 × 12 = 12. In all, 13.");
      await tab.linked(/squares=b1.12&walk=r&step=1/);
    }));

  test("on a phone a swipe neither rolls nor paints, and the die is in view as it rolls", () =>
    studio.visit(
      `${ROW}&speed=1`,
      async (tab) => {
        const { cell, at } = await inRow(tab, 8);
        await tab.swipe(at(1), 2 * cell, -60);
        await tab.page.touchscreen.tap(at(4).x, at(4).y);
        await tab.says("Кость", "Перекат 1: вправо, на b1, за 1. Всего 2.");
        await tab.says("Позиция", "1 / 1");
        await tab.choose("Веса");
        await tab.swipe(at(1), 2 * cell, 0);
        await tab.swipe(at(5), cell, 0, 0.6);
        await tab.linked(/squares=f1.5,g1.5&/);
        await tab.click("Показать лучший путь");
        await tab.says("Кость", /^Перекат \d: вправо/);
        await tab.showsThePuzzle();
        await tab.fitsAFinger();
      },
      { ...PHONE, locale: "ru-RU" },
    ));

  mazeTests(studio);
}

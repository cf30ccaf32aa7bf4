import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPng, drawnBy, eventually, type Studio, type Tab } from "./browser";

/** A point of a square on the canvas, for a board that fits it. `inset` is from the square's top left corner. */
async function point(tab: Tab, side: number, square: string, inset = 0.5) {
  const { width, height } = await tab.box();
  const cell = Math.floor(Math.min((width - 48) / side, (height - 28) / side, 140));
  const [column, row] = [square.charCodeAt(0) - 97, side - Number(square.slice(1))];
  return {
    x: width / 2 + (column + inset - side / 2) * cell,
    y: height / 2 - 10 + (row + inset - side / 2) * cell,
  };
}

const clickOn = async (tab: Tab, side: number, square: string) =>
  tab.canvas.click({ position: await point(tab, side, square) });

const colourAt = (tab: Tab, at: { x: number; y: number }) =>
  tab.canvas.evaluate(
    (canvas: HTMLCanvasElement, { x, y }) => String(canvas.getContext("2d")?.getImageData(x, y, 1, 1).data),
    at,
  );

const pixels = (tab: Tab) => tab.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Does something, and waits for the board to look different. */
async function redraws(tab: Tab, act: () => Promise<unknown>): Promise<void> {
  const before = await pixels(tab);
  await act();
  await eventually(async () => assert.ok((await pixels(tab)) !== before));
}

export function knightTests(studio: Studio): void {
  test("the course work's example is set up, run, stepped through, cleared and run again", () =>
    studio.visit(
      "#v1/knight",
      async (tab) => {
        await tab.enter("Columns", "5");
        await tab.enter("Rows", "5");
        await tab.enter("Start", "2,4");
        await tab.holds("Start", "b4");
        await redraws(tab, () => tab.enter("Cell, pixels", "60"));
        await tab.linked(/cell=60/);
        await tab.named("combobox", "Speed").selectOption("1");
        await tab.click("Run");
        await tab.click("Pause");
        await tab.named("slider", "Leap").fill("10");
        await tab.click("Step forward");
        await tab.says("Place", "11 / 24");
        await redraws(tab, () => tab.named("checkbox", "Numbers").uncheck());
        await redraws(tab, () => tab.named("checkbox", "Line").uncheck());
        await tab.click("Clear");
        await tab.says("Place", "0 / 0");
        await tab.named("combobox", "Speed").selectOption("60");
        await tab.click("Run");
        await tab.says("Tour", "An open tour: every square, once.");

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
        await tab.click("Run");
        await tab.says("Tour", /closed tour/i);
        await tab.says("Place", "0 / 0");
      },
      { reducedMotion: "no-preference" },
    ));

  test("the plain rule gets stuck from c5, where auto does not", () =>
    studio.visit("#v1/knight?start=c5&speed=250", async (tab) => {
      await tab.choose("Plain rule");
      await tab.click("Run");
      await tab.says("Tour", /stuck/);
      await tab.choose("Auto");
      await tab.choose("Closed");
      await tab.click("Run");
      await tab.says("Tour", "A closed tour: every square, once.");
      await tab.says("Place", "63 / 63");
    }));

  test("pictures are loaded from files, and never run", () =>
    studio.visit("#v1/knight", async (tab) => {
      await tab.unfold("Pictures");
      const load = (label: string, text: string) =>
        tab.page
          .getByLabel(label, { exact: true })
          .setInputFiles({ name: "<b>.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) });
      for (const [label, fill, square, colour] of [
        ["Light squares", "#0f0", "h1", "0,255,0,255"],
        ["Dark squares", "#00f", "h8", "0,0,255,255"],
        ["Knight picture", "#f00", "a1", "255,0,0,255"],
      ] as const) {
        await load(
          label,
          `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>console.error("ran")</script><rect width="9" height="9" fill="${fill}"/></svg>`,
        );
        await eventually(async () => assert.equal(await colourAt(tab, await point(tab, 8, square)), colour));
      }
      await load("Knight picture", "no picture");
      await tab.page.getByText("“<b>.svg” is not a picture").waitFor();
      await redraws(tab, () => tab.click("Remove: Knight picture"));
    }));

  test("the knight is walked by mouse and keys, warned, hinted and brought to the end", () =>
    studio.visit("#v1/knight?width=5&height=5&speed=250", async (tab) => {
      await redraws(tab, () => tab.named("checkbox", "Accessibility").check());
      await clickOn(tab, 5, "e5");
      await tab.says("Tour", "e5 is not a leap from a1.");
      await clickOn(tab, 5, "b3");
      await tab.says("Tour", "2 of 25 squares. A tour is still possible.");
      // On to d4 and c2: b3 and c2 were the only ways to a1, but no tour of 5×5 goes on from here.
      await tab.press("ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown", "ArrowDown", "ArrowLeft");
      await tab.linked(/walk=105/);
      await clickOn(tab, 5, "b4");
      await clickOn(tab, 5, "d3");
      await tab.says("Tour", /^This walk can no longer be finished/);
      for (let undone = 0; undone < 5; undone++) await tab.click("Undo");
      await tab.click("Redo");
      await tab.click("Hint");
      await tab.says("Tour", /^Hint: [a-e][1-5] /);
      await tab.click("Finish from here");
      await tab.says("Tour", "A whole tour: every square, once.");
      await tab.linked(/walk=1\d{23}&/);
    }));

  test("holes and an end are placed by clicks, and a link restores their tour", () =>
    studio.visit("#v1/knight?width=6&height=6&speed=250", async (tab) => {
      await tab.choose("Holes");
      await clickOn(tab, 6, "c3");
      await clickOn(tab, 6, "d3");
      await tab.choose("End");
      await clickOn(tab, 6, "f1");
      await tab.holds("End", "f1");
      await tab.click("Run");
      await tab.says("Place", "33 / 33");
      await tab.click("Step back");
      await tab.linked(/end=f1&holes=c3,d3&run=1&step=32/);
      await tab.page.reload();
      await tab.says("Place", "32 / 33");
      await tab.enter("Start", "z9");
      await tab.refuses("Start", /off the board/);
      await tab.enter("Rows", "six");
      await tab.refuses("Rows", /whole number/);
    }));

  test("a tour of 1000×1000 is zoomed and panned", () =>
    studio.visit("#v1/knight?width=1000&height=1000&run=1&step=999999", async (tab) => {
      await tab.says("Place", "999999 / 999999");
      await tab.says("Tour", /tour: every square, once/);
      await tab.canvas.hover();
      await redraws(tab, () => tab.page.mouse.wheel(0, -1400));
      await tab.linked(/cell=[3-6]\d\b/);
      const { x, y } = await tab.box();
      await redraws(tab, () => tab.drag({ x: x + 300, y: y + 300 }, 90, -70));
      await tab.says("Place", "999999 / 999999");
    }));

  test("the knight is walked by touch", () =>
    studio.visit(
      "#v1/knight",
      async (tab) => {
        await tab.canvas.tap({ position: await point(tab, 8, "c2") });
        await tab.linked(/walk=0&/);
      },
      { viewport: { width: 380, height: 760 }, hasTouch: true },
    ));
}

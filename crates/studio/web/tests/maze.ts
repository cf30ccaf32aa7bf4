import assert from "node:assert/strict";
import { test } from "node:test";
import type { Studio, Tab } from "./browser";
import { difference, inRow, look } from "./table";

const TEXT = "In the format of UVa 810";
const TINY = "TINY\r\n2 2 1 1 1 2\r\n1 1\r\n-1 4\r\n";

const open = (tab: Tab, name: string, buffer: Buffer) =>
  tab.page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });

export function mazeTests(studio: Studio): void {
  test("a maze is chosen from a file, played with a hint, edited and made anew", () =>
    studio.visit("#v1/maze?speed=20", async (tab) => {
      await tab.says("Fewest possible", /^\d\d$/);
      await tab.unfold("Maze file");
      await open(tab, "old.txt", Buffer.from([0xcc, 0xe8, 0xf0]));
      await tab.page.getByText("Save “old.txt” as UTF-8").waitFor();
      const three = `\ufeffBAD\r\n1 2 1 1 1 2\r\n1 9\r\nPAIR\r\n1 2 1 1 1 2\r\n* *\r\n${TINY}END\r\n`;
      await open(tab, "three.txt", Buffer.from(three, "utf16le"));
      await tab.says("Fewest possible", "2");
      await tab.refuses(TEXT, /“9” is not a cell/);
      await tab.named("combobox", "The file has 3 mazes. Choose one").selectOption("3. TINY");
      await tab.says("Fewest possible", "4");

      await tab.click("Roll right");
      await tab.click("Roll left");
      await tab.says("Die", /^Roll 1: right, onto a 1. Now 4 is on top. With 4 on top/);
      await tab.click("Step back");
      await tab.says("Die", /^Leave home/);
      await tab.click("Step forward");
      await tab.says("Die", "Roll 1: right, onto a 1. Now 4 is on top.");
      await tab.click("Hint");
      await tab.says("Die", "Hint: row 2, column 2. Home is 3 rolls away.");
      await tab.press("ArrowDown", "ArrowLeft", "ArrowUp");
      await tab.says("Die", "Home in 4 rolls. No way is shorter.");

      await tab.choose("Star");
      await tab.canvas.press("Enter");
      await tab.says("Fewest possible", "2");
      const edited = /^TINY\n2 2 1 1 1 2\n-1 +1\n/;
      await tab.holds(TEXT, edited);

      await tab.named("textbox", "Fewest rolls").fill("16");
      await tab.click("Make a maze");
      await tab.says("Fewest possible", /^(1[6-9]|[2-9]\d)$/);
      await tab.unfold("Export");
      const [sheet, solution] = [
        String(await tab.download("The maze as SVG")),
        String(await tab.download("Its solution as SVG")),
      ];
      assert.ok(sheet.includes("<svg") && solution.includes("<svg") && sheet !== solution);
      await tab.click("Undo");
      await tab.holds(TEXT, edited);

      await tab.named("textbox", TEXT).fill(TINY);
      await tab.click("Watch the solution");
      await tab.says("Die", "Home in 4 rolls. No way is shorter.");
      await tab.enter(TEXT, "BAD\n2 2 1 1 1 6\n1 1\n1 1\nEND");
      await tab.refuses(TEXT, /2 2 1 1 1 6/);
    }));

  test("an edited maze outlasts a stray drag, a resize and a reload elsewhere", () =>
    studio.visit("#v1/maze?grid=********", async (tab) => {
      const { cell, at } = await inRow(tab, 8);
      await tab.choose("Wall");
      await tab.drag(at(5), cell, 0);
      const edited = /grid=\*{5}00\*$/;
      await tab.linked(edited);
      await tab.choose("Play");
      const caption = await tab.named("status", "Die").boundingBox();
      assert.ok(caption);
      await tab.drag({ x: at(2).x, y: caption.y + 5 }, 0, at(2).y - caption.y);
      await tab.unfold("Edit this maze");
      await tab.enter("Width", "3");
      await tab.linked(/grid=\*{3}$/);
      await tab.click("Undo");
      await tab.linked(edited);
      await tab.named("link", "Die").click();
      await tab.page.reload();
      await tab.named("link", "Maze").click();
      await tab.linked(edited);

      // As much of the far row's number shows with the die just before it as with the die elsewhere.
      const shown = async (row: number) => {
        const withNumber = async (number: number) => {
          const grid = `4${number}4/444/444/444/444`;
          await tab.page.goto(`${studio.address}#v1/maze?grid=${grid}&row=${row}&column=2`);
          await tab.says("Die", /no solution/);
          return look(tab);
        };
        return difference(tab, await withNumber(2), await withNumber(5));
      };
      const [behind, clear] = [await shown(2), await shown(5)];
      assert.ok(clear > 100 && behind > 0.97 * clear, `${behind} of ${clear} pixels`);
    }));
}

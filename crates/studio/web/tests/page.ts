import assert from "node:assert/strict";
import { test } from "node:test";
import type { Studio } from "./browser";

export function pageTests(studio: Studio): void {
  test("a link that does not fit says so, and keeps what it can", () =>
    studio.visit("#v1/knight?width=5&height=5&start=h8&walk=1111&colour=red", async (tab) => {
      const complaint = tab.page.locator(".complaint");
      assert.match(await complaint.innerText(), /colour, start, walk/);
      await tab.says("Place", "0 / 2");
      for (const [link, words] of [
        ["#v2/knight?width=6", "newer gambol"],
        ["#v1/chess", "not a link"],
        ["#v1/maze?grid=12/345&top=1&front=6", "grid, front"],
        ["#v1/roll?faces=1,2&squares=e2.x", "faces, squares"],
        ["#v1/cube?moves=Q&steps=0.3.UF", "moves, steps"],
      ] as const) {
        await tab.page.goto(studio.address + link);
        await complaint.filter({ hasText: words }).waitFor();
      }
      // A link is followed even if the page saves its old state before it hears of the link.
      await tab.page.evaluate(() => {
        location.hash = "#v1/knight?height=none";
        history.replaceState(null, "", "#v1/cube");
      });
      await complaint.filter({ hasText: "height" }).waitFor();
    }));

  test("each puzzle fits a phone, and is as it was left when one comes back", () =>
    studio.visit(
      "#v1/cube?moves=R&step=1",
      async (tab) => {
        for (const name of ["Knight", "Die", "Maze", "Cube"]) {
          await tab.named("link", name).click();
          await tab.drawn();
          const spilt = await tab.page.evaluate(() =>
            [document.documentElement, ...document.querySelectorAll(".stage, .panel")].map(
              (part) => part.scrollWidth - part.clientWidth,
            ),
          );
          assert.deepEqual(spilt, [0, 0, 0], name);
        }
        await tab.says("Place", "1 / 1");
        const background = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        const dark = await background();
        await tab.click("Light theme");
        assert.notEqual(await background(), dark);
      },
      { viewport: { width: 340, height: 700 }, colorScheme: "dark" },
    ));

  test("the keyboard alone reaches the board and walks on it", () =>
    studio.visit("#v1/knight", async (tab) => {
      for (
        let stops = 0;
        !(await tab.canvas.evaluate((canvas) => canvas === document.activeElement));
        stops++
      ) {
        assert.ok(stops < 20);
        await tab.press("Tab");
      }
      await tab.press("1", "0", "Control+KeyZ");
      await tab.says("Place", "1 / 2");
    }));
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, type Studio } from "./browser";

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

  test("on a phone each puzzle is in view while it plays, fits a finger, and speaks the browser's language", () =>
    studio.visit(
      "",
      async (tab) => {
        for (const link of [
          "cube?moves=R+U+F+D+L+B+R+U+F+D+L+B&speed=1",
          "knight?run=1&speed=1",
          "roll?walk=uuuuurrdddddll&speed=1",
          "maze?grid=*****/*****&walk=rrrrdllll&speed=1",
        ]) {
          await tab.page.goto(`${studio.address}#v1/${link}`);
          await tab.page.locator(`main.${link.replace(/\?.*/, "")}`).waitFor();
          await tab.drawn();
          await tab.page.evaluate(() =>
            document.querySelectorAll("details").forEach((it) => (it.open = true)),
          );
          await tab.settled();
          await tab.page.locator(".panel > :last-child").scrollIntoViewIfNeeded();
          await tab.click("Воспроизвести");
          await tab.showsThePuzzle();
          await tab.fitsAFinger();
          const words = (await tab.page.locator("body").innerText()).match(/[a-z]{4,}/g) ?? [];
          assert.deepEqual(
            new Set(words.filter((word) => !["nglish", "hift", "nter"].includes(word))),
            new Set(),
          );
        }
      },
      { ...PHONE, locale: "ru-RU" },
    ));

  test("the language and the theme are chosen by hand, and the library's sentences follow", () =>
    studio.visit(
      "#v1/cube",
      async (tab) => {
        await tab.enter("Moves, stickers, cycles or a link", "R Q");
        await tab.refuses("Moves, stickers, cycles or a link", /is no move/);
        await tab.named("combobox", "Language").selectOption("ru");
        const background = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        const dark = await background();
        await tab.click("Светлая тема");
        await tab.refuses("Ходы, наклейки, циклы или ссылка", /^[^a-z]*[а-я]{3}/);
        await tab.page.reload();
        await tab.refuses("Ходы, наклейки, циклы или ссылка", /^[^a-z]*[а-я]{3}/);
        assert.notEqual(await background(), dark);
      },
      { colorScheme: "dark" },
    ));

  test("each puzzle's work survives a reload from another, and a link over it is one Undo away", () =>
    studio.visit("#v1/maze?grid=12/34", async (tab) => {
      await tab.named("link", "Cube").click();
      await tab.click("R");
      // The address is current at once.
      assert.equal(await tab.page.evaluate(() => location.hash), "#v1/cube?moves=R&step=1");
      await tab.page.reload();
      await tab.says("Place", "1 / 1");
      await tab.named("link", "Maze").click();
      await tab.linked(/maze\?grid=12\/34$/);
      await tab.page.goto("about:blank");
      await tab.page.goto(`${studio.address}#v1/cube?moves=U+F`);
      await tab.says("Place", "0 / 2");
      await tab.click("Undo");
      await tab.linked(/moves=R&step=1$/);
      // The window that was changed last decides what a new one starts from, whichever is closed last.
      // A browser with a screen says this when another window comes to the front.
      await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      const other = await tab.page.context().newPage();
      await other.goto(studio.address);
      await other.getByRole("button", { name: "F", exact: true }).click();
      await other.goto("about:blank");
      await tab.page.goto("about:blank");
      const third = await tab.page.context().newPage();
      await third.goto(studio.address);
      await third.waitForURL(/moves=R\+F&step=2$/);
    }));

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
      await tab.says("Place", "1 / 1");
    }));
}

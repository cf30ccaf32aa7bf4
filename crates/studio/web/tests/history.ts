// Random actions on each puzzle, and then Undo all the way back.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Studio, Tab } from "./browser";

const ACTIONS = 24;

/** A number below `bound`, from a linear congruential generator. */
type Draw = (bound: number) => number;

function seeded(seed: number): Draw {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

const pick = <T>(draw: Draw, choices: readonly T[]) => choices[draw(choices.length)] as T;

interface Repertoire {
  readonly buttons: readonly string[];
  readonly choices: readonly string[];
  readonly drawer?: string;
  readonly fields: readonly (readonly [string, ...string[]])[];
}

const PUZZLES: Record<string, Repertoire> = {
  cube: {
    buttons: ["Scramble", "Solve", "Solve", "Reset", "R", "U'", "F"],
    choices: ["Kvant", "Fast", "Numbers", "Russian", "Latin"],
    fields: [["Moves, stickers, cycles or a link", "R U2 F'", "(1 6 7)", "R Q"]],
  },
  knight: {
    buttons: ["Run", "Another", "Clear", "Finish from here"],
    choices: ["Walk", "Holes", "Start", "End", "Closed", "Plain rule"],
    fields: [
      ["Columns", "5", "6", "8"],
      ["Start", "b2", "c3"],
    ],
  },
  roll: {
    buttons: ["Watch the cheapest", "Random problem", "Start again"],
    choices: ["Roll", "Walls", "Start", "End"],
    drawer: "Board and rules",
    fields: [["Columns", "5", "6", "9"]],
  },
  maze: {
    buttons: ["Make a maze", "Watch the solution", "Start again"],
    choices: ["Play", "Wall", "Home", "Number"],
    drawer: "Edit this maze",
    fields: [["Width", "3", "4", "6"]],
  },
};

async function act(tab: Tab, draw: Draw, { buttons, choices, fields }: Repertoire): Promise<void> {
  const { x, y, width, height } = await tab.box();
  const spot = { x: x + (width * (25 + draw(50))) / 100, y: y + (height * (25 + draw(50))) / 100 };
  const [field, ...texts] = pick(draw, fields);
  await pick(draw, [
    () => tab.named("button", pick(draw, buttons)).dispatchEvent("click"),
    () => tab.named("button", pick(draw, buttons)).dispatchEvent("click"),
    () => tab.canvas.press(pick(draw, ["ArrowUp", "ArrowRight", "ArrowDown"])),
    () => tab.named("button", pick(draw, ["Step back", "To the end"])).dispatchEvent("click"),
    () => tab.choose(pick(draw, choices)),
    () => tab.enter(field, pick(draw, texts)),
    () => tab.page.mouse.click(spot.x, spot.y),
    () => tab.drag(spot, draw(200) - 100, draw(200) - 100),
  ])();
}

/** What is stored for the puzzle, and what the user sees of it. */
async function stateOf(tab: Tab, puzzle: string) {
  await tab.settled();
  await tab.page.evaluate(() => document.querySelector(".transport .icon-pause")?.closest("button")?.click());
  await tab.settled();
  return tab.page.evaluate((name) => {
    document.dispatchEvent(new Event("visibilitychange"));
    const key = Object.keys(sessionStorage).find((each) => each.endsWith(`v1/${name}`)) ?? "";
    const { present } = JSON.parse(sessionStorage.getItem(key) ?? "") as { present: string };
    const fields = document.querySelectorAll<HTMLInputElement>("main :is(input[type=text], textarea)");
    const seen = [...fields, ...document.querySelectorAll("output")].map(({ value }) => value);
    return { present, seen };
  }, puzzle);
}

/** Where one is in the playback and on the board, and the tool in hand, are no part of the work. */
function workOf({ present }: { present: string }): string {
  const query = new URLSearchParams(present);
  for (const key of ["step", "speed", "tool", "brush", "cell", "centre"]) query.delete(key);
  return String(query);
}

export function historyTests(studio: Studio): void {
  Object.entries(PUZZLES).forEach(([puzzle, repertoire], seed) => {
    test(`Undo restores each earlier state of the ${puzzle} page, and Redo the last, across a reload`, () =>
      studio.visit(`#v1/${puzzle}`, async (tab) => {
        if (repertoire.drawer) await tab.unfold(repertoire.drawer);
        const draw = seeded(seed + 1);
        const earlier = [];
        let now = await stateOf(tab, puzzle);
        for (let action = 0; action < ACTIONS; action++) {
          const before = now;
          await act(tab, draw, repertoire);
          now = await stateOf(tab, puzzle);
          if (workOf(now) !== workOf(before)) earlier.push(before);
        }
        assert.ok(earlier.length >= ACTIONS / 4, `only ${earlier.length} actions changed the work`);
        await tab.page.reload();
        await tab.drawn();
        assert.deepEqual(await stateOf(tab, puzzle), now);
        for (const state of earlier.toReversed()) {
          await tab.named("button", "Undo").dispatchEvent("click");
          assert.deepEqual(await stateOf(tab, puzzle), state);
        }
        assert.ok(await tab.named("button", "Undo").isDisabled());
        await tab.page.locator("header").click({ position: { x: 2, y: 2 } });
        await tab.press(...earlier.map(() => "Control+KeyY"));
        assert.deepEqual(await stateOf(tab, puzzle), now);
      }));
  });
}

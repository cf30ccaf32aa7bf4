// The squares of the knight's board: where they are on the canvas, and how they look.
import assert from "node:assert/strict";
import { eventually, type Tab } from "./browser";

interface Point {
  x: number;
  y: number;
}

/** The side of a square, on a board of `side` squares a side that fits the canvas. */
export async function cellOf(tab: Tab, side: number): Promise<number> {
  const { width, height } = await tab.box();
  return Math.floor(Math.min((Math.round(width) - 48) / side, (Math.round(height) - 28) / side, 140));
}

/** A point of a square on the canvas. It lies `across` and `down` of the way from the square's top left corner. */
export async function point(
  tab: Tab,
  side: number,
  square: string,
  across = 0.5,
  down = across,
): Promise<Point> {
  const [{ width, height }, cell] = [await tab.box(), await cellOf(tab, side)];
  const [column, row] = [square.charCodeAt(0) - 97, side - Number(square.slice(1))];
  return {
    x: width / 2 + (column + across - side / 2) * cell,
    y: height / 2 - 10 + (row + down - side / 2) * cell,
  };
}

export async function onPage(tab: Tab, side: number, square: string): Promise<Point> {
  const [box, { x, y }] = [await tab.box(), await point(tab, side, square)];
  return { x: box.x + x, y: box.y + y };
}

export async function hitSquare(tab: Tab, side: number, square: string): Promise<void> {
  const position = await point(tab, side, square);
  await (tab.touch ? tab.canvas.tap({ position }) : tab.canvas.click({ position }));
}

export const colourAt = (tab: Tab, at: Point) =>
  tab.canvas.evaluate(
    (canvas: HTMLCanvasElement, { x, y }) => [
      ...(canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? []),
    ],
    at,
  );

/** A stored picture is compressed, so its colours are only near. */
export const coloured = (tab: Tab, at: Point, expected: readonly number[]) =>
  eventually(async () => {
    const found = await colourAt(tab, at);
    assert.ok(
      expected.every((channel, index) => Math.abs(channel - (found[index] ?? NaN)) < 8),
      String(found),
    );
  });

export const LIGHT = [246, 238, 221];
export const PAPER = [255, 253, 248];
export const SIGNAL = [194, 84, 0];

const pixels = (tab: Tab) => tab.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
export const address = (tab: Tab) => tab.page.evaluate(() => location.hash);
export const disabled = (tab: Tab, button: string) =>
  eventually(async () => assert.ok(await tab.named("button", button).isDisabled()));

/** Does something, and waits for the board to look different. */
export async function redraws(tab: Tab, act: () => Promise<unknown>): Promise<void> {
  const before = await pixels(tab);
  await act();
  await eventually(async () => assert.ok((await pixels(tab)) !== before));
}

export async function reload(tab: Tab): Promise<void> {
  await tab.page.reload();
  await tab.drawn();
}

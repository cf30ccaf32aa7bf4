// A 3×3 grid on a square picture, seen in perspective, and the colours under it.
import type { Rgb } from "../../shared/appearance";
import { at, clamp, range } from "../../shared/lists";
import type { Point } from "../../shared/pointer";

/** A face's corners, clockwise from the top left, in parts of the picture's side. */
export type Corners = readonly [Point, Point, Point, Point];

export const UPRIGHT: Corners = [
  { x: 0.16, y: 0.16 },
  { x: 0.84, y: 0.16 },
  { x: 0.84, y: 0.84 },
  { x: 0.16, y: 0.84 },
];

/** Twice the area of a triangle, which is negative if its corners go anticlockwise. */
const area = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Moves one corner, unless that would fold the grid over, and so mirror the face. */
export function moved(corners: Corners, index: number, { x, y }: Point): Corners {
  const next = corners.with(index, { x: clamp(x, 0, 1), y: clamp(y, 0, 1) });
  const isConvex = range(4).every(
    (i) => area(at(next, i), at(next, (i + 1) % 4), at(next, (i + 2) % 4)) > 0.002,
  );
  return isConvex ? (next as unknown as Corners) : corners;
}

/** The point so many stickers to the right of a face's top left corner, and so many down. */
export function within(corners: Corners, right: number, down: number): Point {
  const [u, v] = [right / 3, down / 3];
  // In perspective, a corner weighs as much as the triangle of the other three.
  const weights = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v].map(
    (share, i) => share * area(at(corners, (i + 1) % 4), at(corners, (i + 2) % 4), at(corners, (i + 3) % 4)),
  );
  const sum = (of: (corner: Point) => number) =>
    corners.reduce((total, corner, i) => total + at(weights, i) * of(corner), 0);
  return { x: sum(({ x }) => x) / sum(() => 1), y: sum(({ y }) => y) / sum(() => 1) };
}

/** In each channel, so that a spark of glare or a logo does not count. */
export function median(colours: readonly Rgb[]): Rgb {
  const middle = (channel: 0 | 1 | 2) =>
    at(
      colours.map((colour) => colour[channel]).sort((a, b) => a - b),
      colours.length >> 1,
    );
  return [middle(0), middle(1), middle(2)];
}

const POINTS = 9;

/** The colours of the middle halves of the nine stickers. */
export function samples({ data, width }: ImageData, corners: Corners): Rgb[] {
  const offset = (step: number) => 0.25 + (0.5 * step) / (POINTS - 1);
  const pixel = (part: number) => Math.min(width - 1, Math.floor(part * width));
  return range(9).map((sticker) =>
    median(
      range(POINTS * POINTS).map((point) => {
        const right = (sticker % 3) + offset(point % POINTS);
        const { x, y } = within(corners, right, Math.floor(sticker / 3) + offset(Math.floor(point / POINTS)));
        const first = 4 * (pixel(y) * width + pixel(x));
        return [at(data, first), at(data, first + 1), at(data, first + 2)];
      }),
    ),
  );
}

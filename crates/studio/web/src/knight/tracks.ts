// Where the knight has been: the line, and the numbered counters.
import { blend, canvasFont, css } from "../shared/appearance";
import { at, range } from "../shared/lists";
import { centred } from "../shared/surface";
import { SHADES } from "./overview";
import type { Scene } from "./scene";
import { knight, squareCount } from "./state";

/** The line is stroked once for each of these colours, not once for each leap. */
const INKS = range(48).map((i) => css(blend(SHADES, i / 47)));

const inkOf = (step: number) =>
  Math.min(INKS.length - 1, Math.floor((step / squareCount.value) * INKS.length));

export const inkAt = (step: number) => at(INKS, inkOf(step));

export function line(scene: Scene): void {
  const { pen, done, trail } = scene;
  const { squares, numbers, leaps } = trail;
  const paths = INKS.map(() => new Path2D());
  const join = (step: number, from: number, x: number, y: number) => {
    const path = at(paths, inkOf(step));
    path.moveTo(scene.x(from), scene.y(from));
    path.lineTo(x, y);
  };
  scene.inSight(2, (square) => {
    const number = at(numbers, square);
    if (number === 0 || number > done) return;
    const next = at(squares, number);
    join(number, square, scene.x(next), scene.y(next));
  });
  const [first, last] = [at(squares, 0), at(squares, done)];
  if (done < leaps) join(done, last, scene.knight.x, scene.knight.y);
  pen.lineWidth = Math.max(1.5, scene.frame.cell / 22);
  paths.forEach((path, ink) => {
    pen.strokeStyle = scene.colours.line(at(INKS, ink));
    pen.stroke(path);
  });
  if (done + 1 === squareCount.value && trail.closes) {
    // The leap that would close the tour.
    pen.setLineDash([pen.lineWidth, 2.5 * pen.lineWidth]);
    pen.beginPath();
    pen.moveTo(scene.x(last), scene.y(last));
    pen.lineTo(scene.x(first), scene.y(first));
    pen.stroke();
    pen.setLineDash([]);
  }
}

/** The width and height of a counter whose digits are so many pixels high. */
export const counterSize = (number: number, pixels: number) =>
  [pixels * Math.max(1.85, 0.64 * String(number).length + 0.55), pixels * 1.85] as const;

function pill(
  pen: CanvasRenderingContext2D,
  number: number,
  x: number,
  y: number,
  wide: number,
  high: number,
) {
  pen.fillStyle = inkAt(number);
  pen.beginPath();
  pen.roundRect(x - wide / 2, y - high / 2, wide, high, high / 2);
  pen.fill();
}

/** The pen must have its font already, which is slow to set. */
export function counter(
  pen: CanvasRenderingContext2D,
  number: number,
  x: number,
  y: number,
  pixels: number,
): void {
  pill(pen, number, x, y, ...counterSize(number, pixels));
  pen.fillStyle = "#fff";
  centred(pen, String(number), x, y, pixels);
}

/** A numbered counter on each visited square, or a dot where the number would not be legible. */
export function visits(scene: Scene): void {
  const { pen, trail, done } = scene;
  const { cell } = scene.frame;
  const digits = Math.max(2, String(squareCount.value).length);
  const pixels = Math.min(Math.max(cell * 0.25, 11), (cell * 1.15) / digits);
  const numbered = knight.numbers.value && pixels >= 8.5;
  if (!numbered && knight.line.value && cell < 20) return;
  pen.font = canvasFont(pixels);
  scene.inSight(0, (square) => {
    if (!trail.visited(square, done)) return;
    const [number, x, y] = [at(trail.numbers, square), scene.x(square), scene.y(square)];
    // The knight wears the number of its own square.
    if (number === done + 1 && scene.landed) return;
    if (numbered) counter(pen, number, x, y, pixels);
    else pill(pen, number, x, y, cell / 4, cell / 4);
  });
}

import { canvasFont } from "../shared/appearance";
import { pictures } from "./pictures";
import { DETAIL, type Scene } from "./scene";
import { knight, player, puzzling } from "./state";
import { counter, counterSize } from "./tracks";

const HORSE = new Path2D(
  "M27 87h50v-5q0-5-5-6C75 50 72 27 51 20l-3-10-7 9-7-6-1 12C27 32 23 42 16 52q-3 7 5 10 6 2 9-4c5-3 12-4 17-10 0 11-13 14-15 28q-5 1-5 6z",
);
const HORSE_DETAIL = new Path2D("M35.5 35l3-2M21.5 55l1-1.5M54 28c11 7 13 23 12 40M35 77h34");

/** The knight, with the number of its square at its foot. */
export function horse(scene: Scene): void {
  const { pen, colours, done } = scene;
  const [{ cell }, { x, y }] = [scene.frame, scene.knight];
  const side =
    Math.max(cell < DETAIL ? 22 : 28, cell) * (1 + 0.15 * Math.sin(Math.PI * (player.position.value % 1)));
  pen.save();
  pen.translate(x - side / 2, y - side / 2);
  pen.scale(side / 100, side / 100);
  const picture = pictures.horse.pixels.value;
  if (picture) {
    pen.drawImage(picture, 4, 4, 92, 92);
  } else {
    pen.strokeStyle = colours.paper;
    pen.fillStyle = colours.ink;
    pen.lineWidth = 5;
    pen.stroke(HORSE);
    pen.fill(HORSE);
    pen.lineWidth = 2.6;
    pen.stroke(HORSE_DETAIL);
  }
  pen.restore();
  const begun = scene.trail.leaps > 0 || puzzling.value;
  if (!knight.numbers.value || !scene.landed || !begun || cell < DETAIL) return;
  const pixels = Math.max(9, side / 5);
  const [wide, high] = counterSize(done + 1, pixels);
  // On a small square the counter stands out over the corner, and leaves the knight to be seen.
  const out = (length: number) => Math.max(side * 0.48 - length / 2, side * 0.05 + length / 2);
  pen.font = canvasFont(pixels);
  counter(pen, done + 1, x + out(wide), y + out(high), pixels);
}

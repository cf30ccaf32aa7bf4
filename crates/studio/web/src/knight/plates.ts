// The clues on the board. They are square plates, where the walk's own numbers are round.
import { canvasFont } from "../shared/appearance";
import { at } from "../shared/lists";
import { centred } from "../shared/surface";
import type { Scene } from "./scene";
import { clues, squareCount, unplaced } from "./state";
import { inkAt } from "./tracks";

export function plates(scene: Scene): void {
  const { pen, colours, trail, done } = scene;
  const { cell } = scene.frame;
  const side = cell * (cell < 28 ? 0.92 : 0.7);
  const pixels = Math.min(side * 0.56, (side * 1.4) / String(squareCount.value).length);
  pen.font = canvasFont(pixels, 700);
  for (const { square, step } of clues.value) {
    const met = !unplaced.value && step <= done + 1 && at(trail.numbers, square) === step;
    // The knight wears the number of its own square.
    if (met && step === done + 1 && scene.landed) continue;
    const [x, y] = [scene.x(square), scene.y(square)];
    const next = !unplaced.value && step === done + 2;
    pen.beginPath();
    pen.roundRect(x - side / 2, y - side / 2, side, side, side / 10);
    pen.fillStyle = met ? inkAt(step) : colours.paper;
    pen.fill();
    pen.strokeStyle = next ? colours.accent : colours.ink;
    pen.lineWidth = Math.max(1, cell / (next ? 16 : 36));
    pen.stroke();
    pen.fillStyle = met ? "#fff" : pen.strokeStyle;
    centred(pen, String(step), x, y, pixels);
  }
}

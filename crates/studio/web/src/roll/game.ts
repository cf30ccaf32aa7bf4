import { computed } from "@preact/signals";
import { WAYS } from "../die/die";
import { CELL, type Floor } from "../die/floor";
import type { Game } from "../die/game";
import { blend, canvasFont, css, touch, type Rgb } from "../shared/appearance";
import { figure, t } from "../shared/language";
import { range } from "../shared/lists";
import { fileName, squareName } from "../shared/squares";
import { centred, flagAt } from "../shared/surface";
import { solver, verdict } from "./solving";
import {
  cost,
  costOf,
  drag,
  edit,
  end,
  isWall,
  notice,
  roll,
  size,
  start,
  walk,
  walls,
  weightOf,
} from "./state";

/** From cheap to dear. It darkens all the way, so it reads without its hues. */
const HEAT: readonly Rgb[] = [
  [253, 243, 190],
  [161, 218, 180],
  [65, 170, 196],
  [34, 94, 168],
  [28, 40, 110],
];

function paintFloor(floor: Floor): void {
  const { pen, colours } = floor;
  const { width, height } = size.value;
  const heat = (roll.heat.value ? solver.reply.value?.heat?.flat() : undefined) ?? [];
  const costs = heat.filter((cost) => cost !== null);
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const warmth = heat.map((cost) => (cost === null ? undefined : (cost - least) / Math.max(1, most - least)));
  floor.squares((square) => {
    const part = warmth[square];
    return isWall(square) ? colours.hole : part === undefined ? undefined : css(blend(HEAT, part));
  });
  floor.names(fileName, (row) => String(height - row));
  for (const square of range(width * height).filter((square) => !isWall(square))) {
    const [part, weight] = [warmth[square], weightOf(square)];
    const ink = part === undefined ? colours.ink : part > 0.58 ? "#fff" : "#1b1d22";
    if (part !== undefined) floor.write(square, String(heat[square]), 32, ink);
    if (weight === 1) continue;
    if (part === undefined) floor.write(square, `×${weight}`, 36, ink);
    else floor.write(square, `×${weight}`, 21, ink, 0, 31);
  }
  floor.outline(start.value, colours.accent, 5, true);
  floor.outline(end.value, colours.signal, 7);
  pen.fillStyle = colours.signal;
  const flag = heat.length === 0 && weightOf(end.value) === 1 ? 0.8 * CELL : 0.36 * CELL;
  const shift = flag < CELL / 2 ? 0.24 * CELL : 0;
  flagAt(pen, floor.x(end.value) - flag / 2 + shift, floor.y(end.value) - flag / 2 - shift, flag);
  floor.track(walk.track.value);
}

export const game: Game = {
  walk,
  walls,
  editing: computed(() => roll.tool.value !== "roll"),
  notice,
  paintFloor,
  paintFace(pen, number) {
    const text = String(number);
    const pixels = Math.min(88, 180 / text.length);
    pen.font = canvasFont(pixels, 700);
    centred(pen, text, 64, 64, pixels);
    // A face may be seen any way up.
    if (/^[0689]*[69][0689]*$/.test(text)) pen.fillRect(38, 68 + pixels * 0.45, 52, 7);
  },
  roll(way) {
    if (!walk.roll(way)) notice.say(() => t("roll-blocked"));
  },
  edit,
  drag,
  verdict,
  tell(way) {
    const here = walk.here.value;
    const [weight, price] = [weightOf(here.square), figure(costOf(here))];
    return t("roll-told", {
      number: roll.step.value,
      way: t(`die-way-${WAYS[way]}`),
      square: squareName(size.value, here.square),
      price: weight === 1 ? price : `${figure(here.die[roll.pay.value])} × ${weight} = ${price}`,
      total: figure(cost.value),
    });
  },
  advice: () =>
    t(`roll-advice-${roll.tool.value}`, {
      end: roll.end.value,
      pay: roll.pay.value,
      pointer: touch.value ? "finger" : "mouse",
    }),
};

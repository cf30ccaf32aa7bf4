// The library calls a scan's colours after their faces. The page must draw them, and say which centre to hold where.
import type { Rgb } from "../../shared/appearance";
import { at } from "../../shared/lists";
import { FACES, type Face } from "../stickers";
import { median } from "./grid";

/** The hues of the usual colours, with the weakest channel as 0 and the strongest as 1, and how bright they are. */
const USUAL: Record<Exclude<Face, "U">, readonly [Rgb, number]> = {
  R: [[1, 0, 0], 0.7],
  F: [[0, 1, 0.4], 0.7],
  D: [[1, 0.95, 0], 0.9],
  L: [[1, 0.35, 0], 0.95],
  B: [[0, 0.3, 1], 0.7],
};

const over = (colour: Rgb, by: Rgb): Rgb => [colour[0] / by[0], colour[1] / by[1], colour[2] / by[2]];

function tint(colour: Rgb): Rgb {
  const most = Math.max(...colour, 1e-3);
  return over(colour, [most, most, most]);
}

const apart = (a: Rgb, b: Rgb) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

/** How unlike a colour is to that of a face. White stands for black too. */
function unlike(colour: Rgb, face: Face): number {
  const [low, high] = [Math.min(...colour), Math.max(...colour) + 1e-3];
  const saturation = (high - low) / high;
  if (face === "U") return 3 * saturation ** 2;
  const [hue, brightness] = USUAL[face];
  const own = tint([colour[0] - low, colour[1] - low, colour[2] - low]);
  return apart(own, hue) + 0.3 * (high - brightness) ** 2;
}

const orders = (faces: readonly Face[]): Face[][] =>
  faces.length === 0
    ? [[]]
    : faces.flatMap((first) =>
        orders(faces.filter((face) => face !== first)).map((rest) => [first, ...rest]),
      );

const least = <T>(items: readonly T[], cost: (item: T) => number) =>
  items.reduce((best, item) => (cost(item) < cost(best) ? item : best));

/**
 * The same stickers in the page's colours: each of the six goes to the face whose samples are most like it.
 * @param seen the face of each sample, where the stickers have been rearranged
 */
export function named(facelets: string, samples: readonly Rgb[], seen = facelets): string {
  const colours = FACES.map((face) => median(samples.filter((_, index) => seen[index] === face)));
  const most = (channel: 0 | 1 | 2) => Math.max(1, ...colours.map((colour) => colour[channel]));
  const balanced = colours.map((colour) => over(colour, [most(0), most(1), most(2)]));
  const names = least(orders(FACES), (order) =>
    order.reduce((sum, name, face) => sum + unlike(at(balanced, face), name), 0),
  );
  return Array.from(facelets, (face) => at(names, FACES.indexOf(face as Face))).join("");
}

/** Samples that make no cube, each as the centre that is nearest to it: something to mend by hand. */
export const roughly = (samples: readonly Rgb[]) =>
  samples
    .map((sample, index) =>
      index % 9 === 4
        ? at(FACES, (index - 4) / 9)
        : least(FACES, (face) => apart(tint(sample), tint(at(samples, 9 * FACES.indexOf(face) + 4)))),
    )
    .join("");

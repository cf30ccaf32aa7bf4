// The library calls a scan's colours after their faces. The page must draw them, and say which centre to hold where.
import type { Rgb } from "../../shared/appearance";
import { at } from "../../shared/lists";
import { FACES, type Face } from "../stickers";
import { median } from "./grid";

/** How a camera sees the usual colours, with the strongest channel as 1. */
const USUAL: Record<Face, Rgb> = {
  U: [1, 1, 1],
  R: [1, 0.2, 0.2],
  F: [0.25, 1, 0.55],
  D: [1, 0.95, 0.3],
  L: [1, 0.5, 0.2],
  B: [0.2, 0.45, 1],
};

const over = (colour: Rgb, by: Rgb): Rgb => [colour[0] / by[0], colour[1] / by[1], colour[2] / by[2]];

function tint(colour: Rgb): Rgb {
  const most = Math.max(...colour, 1e-3);
  return over(colour, [most, most, most]);
}

const apart = (a: Rgb, b: Rgb) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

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
  const tints = colours.map((colour) => tint(over(colour, [most(0), most(1), most(2)])));
  const names = least(orders(FACES), (order) =>
    order.reduce((sum, name, face) => sum + apart(at(tints, face), USUAL[name]), 0),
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

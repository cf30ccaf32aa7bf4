// Pictures of a cube's faces, for a camera that is a file and for photos.
import { writeFile } from "node:fs/promises";
import { at, range } from "../src/shared/lists";

type Rgb = readonly [number, number, number];

/** In a warm light. `?` is halfway between red and orange. */
const SEEN: Record<string, Rgb> = {
  U: [226, 214, 186],
  R: [186, 34, 30],
  F: [40, 150, 74],
  D: [222, 196, 44],
  L: [228, 104, 32],
  B: [30, 66, 150],
  "?": [207, 70, 31],
};
const [PLASTIC, TABLE]: readonly [Rgb, Rgb] = [
  [18, 18, 20],
  [120, 104, 88],
];

/** A face's colour so many stickers to the right of its corner, and down. It is darker to the right. */
function colourAt(face: string, right: number, down: number): Rgb {
  if (Math.min(right, down) < 0 || Math.max(right, down) >= 3) return TABLE;
  if ([right, down].some((along) => Math.abs((along % 1) - 0.5) > 0.43)) return PLASTIC;
  const [red, green, blue] = SEEN[at(face, 3 * Math.floor(down) + Math.floor(right))] ?? PLASTIC;
  const light = 1 - 0.04 * right;
  return [light * red, light * green, light * blue];
}

const [WIDTH, HEIGHT] = [160, 120];

/** Writes a film of these faces in turn, each filling the page's grid. */
export async function writeFilm(path: string, faces: readonly string[]): Promise<void> {
  const sticker = (0.68 * HEIGHT) / 3;
  const plane = (face: string, step: number, base: number, [r, g, b]: Rgb) =>
    Buffer.from(
      range((WIDTH * HEIGHT) / step ** 2).map((index) => {
        const [x, y] = [(index * step) % WIDTH, step * Math.floor((index * step) / WIDTH)];
        const [red, green, blue] = colourAt(
          face,
          1.5 + (x - WIDTH / 2) / sticker,
          1.5 + (y - HEIGHT / 2) / sticker,
        );
        return base + r * red + g * green + b * blue;
      }),
    );
  const frames = faces.flatMap((face) => [
    Buffer.from("FRAME\n"),
    plane(face, 1, 16, [0.257, 0.504, 0.098]),
    plane(face, 2, 128, [-0.148, -0.291, 0.439]),
    plane(face, 2, 128, [0.439, -0.368, -0.071]),
  ]);
  await writeFile(
    path,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F15:1 Ip A1:1 C420jpeg\n`), ...frames]),
  );
}

/** In a photo the face is small, askew, and nearer at its foot. This gives its points in parts of the side. */
export function inPhoto(right: number, down: number): { x: number; y: number } {
  const depth = 1 - 0.06 * down;
  return { x: (0.3 + 0.13 * right - 0.045 * down) / depth, y: (0.1 + 0.02 * right + 0.11 * down) / depth };
}

/** A square photo of a face, as SVG. */
export function photo(face: string): Buffer {
  const patch = (right: number, down: number, side: number, colour: Rgb) => {
    const points = [
      [0, 0],
      [side, 0],
      [side, side],
      [0, side],
    ] as const;
    const path = points.map(([x, y]) => inPhoto(right + x, down + y)).map(({ x, y }) => `${x},${y}`);
    return `<path d="M${path.join(" ")}z" fill="rgb(${colour.join()})"/>`;
  };
  const stickers = range(9).map((index) => {
    const [right, down] = [index % 3, Math.floor(index / 3)];
    return patch(right + 0.07, down + 0.07, 0.86, colourAt(face, right + 0.5, down + 0.5));
  });
  const table = `<rect width="1" height="1" fill="rgb(${TABLE.join()})"/>`;
  const size = 'width="300" height="300" viewBox="0 0 1 1"';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${table}${patch(0, 0, 3, PLASTIC)}${stickers.join("")}</svg>`,
  );
}

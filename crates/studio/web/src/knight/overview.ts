import { blend, type Rgb } from "../shared/appearance";
import { at, range } from "../shared/lists";
import { blankCanvas } from "../shared/surface";
import type { Trail } from "./trail";

/** From the first square of a tour to the last. White can be read on all of it. */
export const SHADES: readonly Rgb[] = [
  [0, 122, 140],
  [36, 86, 214],
  [128, 58, 186],
  [196, 48, 110],
  [204, 84, 0],
];

/** The shades as pixels in this machine's byte order. */
const PIXELS = new Uint32Array(
  new Uint8Array(range(256).flatMap((i) => [...blend(SHADES, i / 255), 255])).buffer,
);
const HOLE = at(new Uint32Array(new Uint8Array([30, 30, 34, 255]).buffer), 0);

/**
 * The board at one pixel a square, for cells too small to hold a line. Only the squares between the last
 * step shown and the next are painted, so panning and zooming cost one copy, whatever the board's size.
 */
export class Overview {
  private readonly pen: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private shown = 0;

  constructor(readonly trail: Trail) {
    const { width, height, holes } = trail.board;
    this.pen = blankCanvas(width, height);
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    for (const hole of holes) this.pixels[hole] = HOLE;
  }

  /** The picture with the first `count` squares visited. */
  showing(count: number): HTMLCanvasElement {
    if (count !== this.shown) {
      const { squares } = this.trail;
      const shade = 255 / this.pixels.length;
      for (let i = this.shown; i < count; i++)
        this.pixels[at(squares, i)] = at(PIXELS, Math.floor(i * shade));
      for (let i = count; i < this.shown; i++) this.pixels[at(squares, i)] = 0;
      this.pen.putImageData(this.image, 0, 0);
      this.shown = count;
    }
    return this.pen.canvas;
  }
}

import { signal } from "@preact/signals";
import { imageOf } from "../shared/files";
import { blankCanvas } from "../shared/surface";

const MOST_BYTES = 20 << 20;
/** A picture is kept at this side, which is enough for the largest cell on a dense screen. */
const SIDE = 400;

/** A picture from the user's own file. It stays in the browser, and only its pixels are kept. */
export class Picture {
  readonly pixels = signal<HTMLCanvasElement>();
  readonly error = signal<string>();

  /** @param fills a square's picture is cropped to cover the square; the knight's is shown whole */
  constructor(
    readonly label: string,
    private readonly fills: boolean,
  ) {}

  async load(file: File): Promise<void> {
    if (file.size > MOST_BYTES) {
      this.error.value = `“${file.name}” is larger than ${MOST_BYTES >> 20} MB.`;
      return;
    }
    try {
      const image = await imageOf(file);
      const [wide, high] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
      const scale = SIDE / (this.fills ? Math.min(wide, high) : Math.max(wide, high));
      const pen = blankCanvas(SIDE, SIDE);
      pen.imageSmoothingQuality = "high";
      pen.drawImage(image, (SIDE - wide * scale) / 2, (SIDE - high * scale) / 2, wide * scale, high * scale);
      this.pixels.value = pen.canvas;
      this.error.value = undefined;
    } catch {
      this.error.value = `“${file.name}” is not a picture that this browser can read. Try PNG, JPEG, BMP or SVG.`;
    }
  }

  remove(): void {
    this.pixels.value = this.error.value = undefined;
  }
}

export const pictures = {
  knight: new Picture("Knight picture", false),
  light: new Picture("Light squares", true),
  dark: new Picture("Dark squares", true),
};

// A photo as a square canvas, which lives only in this page's memory.
import { imageOf } from "../../shared/files";
import { blankCanvas } from "../../shared/surface";

const SIDE = 900;

/** The browser turns it as its camera was held. */
export async function photoOf(file: File): Promise<CanvasRenderingContext2D> {
  const [image, pen] = [await imageOf(file), blankCanvas(SIDE, SIDE)];
  const scale = SIDE / Math.max(image.width, image.height);
  const [width, height] = [scale * image.width, scale * image.height];
  pen.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return pen;
}

/** A quarter turn clockwise. */
export function rotated({ canvas }: CanvasRenderingContext2D): CanvasRenderingContext2D {
  const pen = blankCanvas(SIDE, SIDE);
  pen.setTransform(0, 1, -1, 0, SIDE, 0);
  pen.drawImage(canvas, 0, 0);
  return pen;
}

export const pixelsOf = (photo: CanvasRenderingContext2D) => photo.getImageData(0, 0, SIDE, SIDE);

import { blankCanvas } from "./surface";

/** A PNG has twice its SVG's size, within this many pixels a side. */
const MOST_PIXELS = 6000;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const pngOf = (canvas: HTMLCanvasElement) =>
  new Promise<Blob>((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the canvas is too large"))));
  });

/** Reads a picture. As an image, an SVG file runs no script and fetches nothing. */
export async function imageOf(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function rendered(svg: Blob): Promise<HTMLCanvasElement> {
  const image = await imageOf(svg);
  const scale = Math.min(2, MOST_PIXELS / Math.max(image.width, image.height));
  const pen = blankCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

/** A text file in UTF-8, or in UTF-16 as Notepad and Excel save it. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = String(bytes.subarray(0, 2));
  return new TextDecoder(mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8").decode(
    bytes,
  );
}

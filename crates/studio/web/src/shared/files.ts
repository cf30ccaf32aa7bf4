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

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark. It is nothing if any byte is no text. */
export const textOf = (file: Blob) =>
  new Promise<string | undefined>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      const text = reader.result;
      resolve(typeof text === "string" && !text.includes("\ufffd") ? text : undefined);
    };
    reader.readAsText(file, "utf-8");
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

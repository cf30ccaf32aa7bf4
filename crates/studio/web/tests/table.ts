// What the tests of the rolling die and of the mazes need of the board in 3D.
import type { Tab } from "./browser";

/**
 * Where a square of a board of one row is, from 0. Such a board, with a rim of 0.4 cells, fills the
 * canvas's width once it has six squares.
 */
export async function inRow(tab: Tab, squares: number) {
  const { x, y, width, height } = await tab.box();
  const cell = (0.975 * width) / (squares + 0.8);
  const at = (index: number) => ({
    x: x + width / 2 + (index + 0.5 - squares / 2) * cell,
    y: y + height / 2,
  });
  return { cell, at };
}

/** The canvas once it has been drawn anew. */
export async function look(tab: Tab): Promise<Buffer> {
  await tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  const { x, y, width, height } = await tab.box();
  // Without the edge, where the focus ring lies.
  return tab.page.screenshot({ clip: { x: x + 8, y: y + 8, width: width - 16, height: height - 16 } });
}

/** The number of pixels in which two pictures plainly differ. */
export const difference = (tab: Tab, ...pictures: [Buffer, Buffer]) =>
  tab.page.evaluate(
    async (files) => {
      const [one = [], other = []] = await Promise.all(
        files.map(async (file) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(file), (c) => c.charCodeAt(0))]),
          );
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen?.drawImage(image, 0, 0);
          return pen?.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let count = 0;
      for (let green = 1; green < one.length; green += 4)
        if (Math.abs((one[green] ?? 0) - (other[green] ?? 0)) > 60) count++;
      return count;
    },
    pictures.map((picture) => picture.toString("base64")),
  );

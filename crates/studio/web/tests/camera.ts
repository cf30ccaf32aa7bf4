import assert from "node:assert/strict";
import { test } from "node:test";
import { FACES, MATES, SOLVED, turned } from "../src/cube/stickers";
import { at, range } from "../src/shared/lists";
import { PHONE, type Studio, type Tab } from "./browser";
import { inPhoto, photo, writeFilm } from "./pictures";

const CUBE = ["R", "U'", "F", "L2", "D", "B"].reduce(turned, SOLVED);

/** The red or orange stickers of the edges that are white or yellow too. They can trade colours in pairs. */
const DOUBTED = range(54).filter((index) => {
  const colours = at(MATES, index).map((mate) => at(CUBE, mate));
  return colours.length === 2 && "RL".includes(at(CUBE, index)) && /[UD]/.test(colours.join());
});

/** In the order in which the page asks for them. */
const facesOf = (cube: string) =>
  (["F", "R", "B", "L", "U", "D"] as const).map((face) => cube.slice(9 * FACES.indexOf(face)).slice(0, 9));

/** Waits for a face to come round in the film, as a hand would bring it, and takes it in that frame. */
async function takeWhenSeen(tab: Tab, centre: number): Promise<void> {
  await tab.page.evaluate(async (wanted) => {
    const video = document.querySelector("video");
    const pen = new OffscreenCanvas(160, 120).getContext("2d");
    if (!video || !pen) throw new Error("there is no picture");
    for (;;) {
      await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      video.pause();
      pen.drawImage(video, 0, 0, 160, 120);
      const [red = 0, green = 0, blue = 0] = pen.getImageData(80, 60, 1, 1).data;
      const seen = [green > red + 50 && green > blue, red > 140 && green < 60, blue > red + 50];
      seen.push(red > 140 && green > 80 && green < 130, blue > 150 && red > 150, green > 150 && blue < 80);
      if (seen.indexOf(true) === wanted) break;
      await video.play();
    }
    document.querySelector<HTMLElement>(".transport .primary")?.click();
    if (wanted < 5) await video.play();
  }, centre);
}

const file = (face: string, index: number) => ({
  name: `IMG_${index + 8}.svg`,
  mimeType: "image/svg+xml",
  buffer: photo(face),
});

export function cameraTests(studio: Studio): void {
  test("a cube is held before the camera, a doubtful sticker is mended, and the cube is solved", async () => {
    const blurred = Array.from(CUBE, (colour, index) => (DOUBTED.includes(index) ? "?" : colour));
    await writeFilm(studio.film, facesOf(blurred.join("")));
    await studio.visit(
      "#v1/cube?moves=F&step=1",
      async (tab) => {
        await tab.click("Scan my cube");
        await tab.says("How to hold it", "Show the camera the green centre, with the white one on top.");
        await tab.says("Scanning", /^Fill the grid/);
        await tab.fitsAFinger();
        const stream = await tab.page.evaluateHandle(
          () => document.querySelector("video")?.srcObject as MediaStream,
        );
        for (const centre of [0, 1, 2, 3, 4, 5]) await takeWhenSeen(tab, centre);
        await tab.says("Entry", "Check the 4 stickers marked “?” against your cube.");
        assert.equal(await stream.evaluate(({ active }) => active), false);

        await tab.click("Undo");
        await tab.linked(/^#v1\/cube\?moves=F&step=1$/);
        await tab.click("Redo");
        for (const index of DOUBTED) {
          const [face, colour] = [at(FACES, Math.floor(index / 9)), CUBE[index] === "R" ? "red" : "orange"];
          await tab.hit(tab.page.locator(`.net .face-${face}`));
          await tab.choose(colour);
          await tab.hit(
            tab.page.getByRole("button", { name: new RegExp(`^${face}${(index % 9) + 1} .*doubtful`) }),
          );
        }
        await tab.says("Entry", "This is a real cube.");
        await tab.linked(new RegExp(`from=${CUBE}`));
        await tab.click("Solve");
        await tab.says("Solver", /^A solution in 6 turns/);
      },
      { ...PHONE, permissions: ["camera"] },
    );
  });
}

export function photoTests(studio: Studio): void {
  test("without the camera, photos are fitted, and a face that was taken twice is told", () =>
    studio.visit("", async (tab) => {
      await tab.page.context().grantPermissions([]);
      await tab.click("Scan my cube");
      await tab.says("Scanning", /^The camera is not allowed/);
      const input = tab.page.getByLabel("Load photos");
      await input.setInputFiles({ name: "<b>.png", mimeType: "image/png", buffer: Buffer.from("text") });
      await tab.page.getByText("“<b>.png” is not a picture").waitFor();

      // The cube is held with red in front, and not green as the page asks.
      const held = turned(CUBE, "y");
      const faces = facesOf(held);
      await input.setInputFiles(faces.with(5, at(faces, 0)).map(file).reverse());
      await tab.says("Scanning", /^Drag the grid’s corners/);
      const { x, y, width } = await tab.box();
      for (const [corner, right, down] of [
        [3, 3, 3],
        [4, 0, 3],
        [2, 3, 0],
        [1, 0, 0],
      ] as const) {
        const to = inPhoto(right, down);
        await tab.named("button", `Corner ${corner} of the grid`).hover();
        await tab.page.mouse.down();
        await tab.page.mouse.move(x + to.x * width, y + to.y * width);
        await tab.page.mouse.up();
      }
      for (let face = 0; face < 6; face++) await tab.click("Use this photo");
      await tab.page.getByText("The front and bottom faces look the same").waitFor();
      await input.setInputFiles(file(at(faces, 5), 0));
      await tab.settled();
      await tab.click("Use this photo");
      await tab.linked(new RegExp(`from=${held}`));
      await tab.says("How to hold it", /^Hold the red centre towards you/);
    }));
}

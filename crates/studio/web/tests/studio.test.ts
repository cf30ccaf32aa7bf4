// For each host, one browser serves every test, since starting it takes longer than most tests do.
import { after, suite } from "node:test";
import { launch } from "./browser";
import { cameraTests, photoTests } from "./camera";
import { cubeTests, serverTests } from "./cube";
import { dieTests } from "./die";
import { historyTests } from "./history";
import { knightTests } from "./knight";
import { lessonTests } from "./lesson";
import { messageTests } from "./messages";
import { pageTests } from "./page";

const journeys = [
  cubeTests,
  lessonTests,
  cameraTests,
  photoTests,
  knightTests,
  dieTests,
  pageTests,
  historyTests,
];
// The page is the same on both hosts. These take every puzzle across the seam, by mouse and by touch.
const acrossTheSeam = [cubeTests, cameraTests, pageTests];
const chosen = process.env.GAMBOL_HOST;

for (const host of ["server", "site"] as const) {
  if (chosen !== undefined && chosen !== host) continue;
  const studio = await launch(host);
  await suite(`the page on the ${host}`, () => {
    after(() => studio.close());
    for (const tests of host === "site" && chosen === undefined ? acrossTheSeam : journeys) tests(studio);
    if (host === "server") serverTests(studio);
  });
}
messageTests();

// For each host, one browser serves every test, since starting it takes longer than most tests do.
import { after, suite } from "node:test";
import { launch } from "./browser";
import { cubeTests, serverTests } from "./cube";
import { dieTests } from "./die";
import { historyTests } from "./history";
import { knightTests } from "./knight";
import { lessonTests } from "./lesson";
import { messageTests } from "./messages";
import { pageTests } from "./page";

const journeys = [cubeTests, lessonTests, knightTests, dieTests, pageTests, historyTests];

for (const host of ["server", "site"] as const) {
  if (![host, undefined].includes(process.env.GAMBOL_HOST as typeof host)) continue;
  const studio = await launch(host);
  await suite(`the page on the ${host}`, () => {
    after(() => studio.close());
    for (const tests of journeys) tests(studio);
    if (host === "server") serverTests(studio);
  });
}
messageTests();

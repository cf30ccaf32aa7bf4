// One server and one browser serve every test, since starting them takes longer than most tests do.
import { after } from "node:test";
import { launch } from "./browser";
import { cubeTests, serverTests } from "./cube";
import { dieTests } from "./die";
import { historyTests } from "./history";
import { knightTests } from "./knight";
import { lessonTests } from "./lesson";
import { messageTests } from "./messages";
import { pageTests } from "./page";

const studio = await launch();
after(() => studio.close());

for (const tests of [cubeTests, lessonTests, knightTests, dieTests, pageTests, historyTests, serverTests])
  tests(studio);
messageTests();

// One server and one browser serve every test, since starting them takes longer than most tests do.
import { after } from "node:test";
import { launch } from "./browser";
import { cubeTests } from "./cube";
import { dieTests } from "./die";
import { knightTests } from "./knight";
import { pageTests } from "./page";

const studio = await launch();
after(() => studio.close());

for (const tests of [cubeTests, knightTests, dieTests, pageTests]) tests(studio);

// Takes the pictures of the studio that the README and the docs show.
import { launch, type Tab } from "../tests/browser";

const studio = await launch();

async function take(name: string, link: string, prepare: (tab: Tab) => Promise<void>): Promise<void> {
  await studio.visit(link, async (tab) => {
    await prepare(tab);
    await tab.page.mouse.move(0, 0);
    await tab.page.screenshot({ path: `../../../docs/images/studio-${name}.png` });
  });
}

await take(
  "cube",
  "#v1/cube?method=kvant&labels=numbers&step=12&moves=R+U+F'+D2+L+B+R2+D+F2+L'+U2+B'",
  async (tab) => {
    await tab.click("Solve");
    await tab.says("Solver", /solution/);
    await tab.named("group", "Solution").getByRole("button").nth(5).click();
    await tab.page.waitForLoadState("networkidle");
  },
);
await take("knight", "#v1/knight?start=e4&closed=1&run=1&step=63", (tab) => tab.says("Tour", /closed tour/));
await take(
  "roll",
  "#v1/roll?start=b2&end=g7&faces=3,8,1,2,6,4&squares=c6.x,d6.x,e6.x,e5.x,e4.x,g4.5,b4.3&heat=1&speed=100",
  async (tab) => {
    await tab.click("Watch the cheapest");
    await tab.says("Die", /no path is cheaper/);
    for (let back = 0; back < 3; back++) await tab.click("Step back");
  },
);
await studio.close();

// Takes the pictures of the studio that the README and the docs show.
import { PHONE, launch, type Tab } from "../tests/browser";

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
    await tab.named("group", "Solution").getByRole("button").nth(1).click();
    await tab.settled();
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

const screens: Buffer[] = [];
async function onPhone(link: string, locale: string, prepare: (tab: Tab) => Promise<void>): Promise<void> {
  const shoot = async (tab: Tab) => {
    await prepare(tab);
    await tab.settled();
    screens.push(await tab.page.screenshot());
  };
  await studio.visit(link, shoot, { ...PHONE, locale });
}

const HALF_ENTERED = "____U____" + "FDRUR____" + "LUBRFDDLU" + "____D____" + "____L____" + "____B____";
await onPhone(`#v1/cube?from=${HALF_ENTERED}&face=2`, "en-GB", (tab) => tab.says("Entry", /left to paint/));
await onPhone("#v1/cube?step=12&moves=R+U+F'+D2+L+B+R2+D+F2+L'+U2+B'", "en-GB", async (tab) => {
  await tab.click("Solve");
  await tab.says("Solver", /solution/);
});
await onPhone("#v1/knight?start=e4&run=1&step=24", "ru-RU", (tab) => tab.settled());
await studio.visit("", async (tab) => {
  const page = await tab.page.context().newPage();
  const images = screens.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setViewportSize({ width: 3 * 390 + 4 * 12, height: 720 + 2 * 12 });
  await page.setContent(
    `<body style="display:flex;gap:12px;margin:12px;background:#c9c2b2">${images.join("")}`,
  );
  await page.screenshot({ path: "../../../docs/images/studio-phone.png" });
});
await studio.close();

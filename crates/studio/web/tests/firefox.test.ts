// One journey through the static site in Firefox, over WebDriver BiDi.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { eventually } from "./browser";
import { hosts } from "./hosts";
import { PATIENCE, onPath } from "./programs";

const SUPERFLIP = "U+R2+F+B+R+B2+R+U2+L+B2+R+U'+D'+R2+F+R'+L+B2+U2+F2";

/** The site is at a loopback address, so Firefox needs no name, and can then call nobody by itself. */
const QUIET = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

test("in Firefox a cube is solved, a search is cancelled, and then the site works offline", async (t) => {
  const host = await hosts.site();
  t.after(() => host.close());
  const browser = await launch({
    browser: "firefox",
    executablePath: onPath("FIREFOX", "firefox-esr", "firefox"),
    timeout: PATIENCE,
    extraPrefsFirefox: { ...QUIET, "intl.accept_languages": "en", "ui.prefersReducedMotion": 1 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport({ width: 1200, height: 760 });
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));

  const click = (name: string) =>
    page
      .locator(
        `xpath/(//button|//a)[(normalize-space()="${name}" or @aria-label="${name}") and not(@aria-disabled="true")]`,
      )
      .click();
  const says = (name: string, expected: RegExp) =>
    eventually(async () => {
      const text = await page.$eval(`[aria-label="${name}"][role=status]`, (status) => status.textContent);
      assert.match(text, expected);
    });
  const linked = (expected: RegExp) =>
    eventually(async () => assert.match(await page.evaluate(() => location.hash), expected));
  /** The page gives this verdict only once it has replayed the solution. */
  const solved = () => says("Solver", /^A solution in (1\d|20) turns/);

  await page.goto(host.address);
  await click("Scramble");
  await linked(/moves=[^&]{30}/);
  await click("Solve");
  await solved();

  await page.evaluate((hash) => (location.hash = hash), `v1/cube?moves=${SUPERFLIP}&step=20&method=optimal`);
  await says("Solver", /^$/);
  await click("Solve");
  await click("Cancel");
  // The library's words: a worker that had to be ended says nothing of the search.
  await says("Solver", /interrupted before (a shortest solution|the search)/);

  // The service worker claims the page last of all. Its `state` would not do: Firefox may leave that at "activating".
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await host.close();
  await page.reload();
  await page.evaluate(() => (location.hash = "v1/cube?moves=R+U+F+D+L+B+R2+U2+F2+D2+L2+B&step=12"));
  await says("Solver", /^$/);
  await click("Solve");
  await solved();
  await click("Knight");
  await click("Run");
  await says("Tour", /^Leap \d+/);
  assert.deepEqual(faults, []);
});

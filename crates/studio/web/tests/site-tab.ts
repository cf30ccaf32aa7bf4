// Chromium on the static site, with calls made straight to its engine.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Answerer, ReplyOf, RequestOf, Route } from "../src/api/call";
import type { Progress } from "../src/api/types";
import { PATIENCE } from "./programs";

interface Manner {
  language?: string;
  /** What to do once the progress matches `at`. */
  then?: "stop" | "abandon";
  at?: RegExp;
  /** Calls to have answered before that. */
  meanwhile?: [Route, object][];
}

export class SiteTab {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE);
  }

  /** On the knight's page, which begins no table by itself. */
  async open(address: string): Promise<this> {
    await this.page.goto("about:blank");
    await this.page.goto(`${address}#v1/knight`);
    return this;
  }

  async ask<R extends Route>(route: R, request: RequestOf<R>, manner: Manner = {}) {
    const asked = await this.page.evaluate(
      async ({ route, request, manner }) => {
        const { answer } = (await import(new URL("engine.js", location.href).href)) as { answer: Answerer };
        const ends = { stop: new AbortController(), abandon: new AbortController() };
        const [heard, others]: [Progress[], unknown[]] = [[], []];
        let { then } = manner;
        const outcome = await answer(route, request, manner.language ?? "en", {
          stop: ends.stop.signal,
          abandon: ends.abandon.signal,
          progress(progress) {
            heard.push(progress);
            if (then === undefined || !manner.at?.test(progress.what)) return;
            const end = ends[then];
            then = undefined;
            void Promise.all((manner.meanwhile ?? []).map((other) => answer(...other, "en"))).then((all) => {
              others.push(...all);
              end.abort();
            });
          },
        });
        return { outcome, heard, others };
      },
      { route, request: request as object, manner },
    );
    const said = asked.heard.map(({ what, notice }) => `${what} ${notice ?? ""}`).join("\n");
    return { ...asked, said };
  }

  /** The same for a call that must get a reply. */
  async get<R extends Route>(route: R, request: RequestOf<R>, manner?: Manner) {
    const { outcome, ...rest } = await this.ask(route, request, manner);
    assert.ok(typeof outcome === "object" && "reply" in outcome, JSON.stringify(outcome));
    return { ...rest, reply: outcome.reply satisfies ReplyOf<R> };
  }

  /** The names of the kept tables. With `spoil`, the byte at that place in each is changed. */
  tables = (spoil?: number) =>
    this.page.evaluate(async (spoil) => {
      const name = `gambol ${new URL(".", location.href).pathname}`;
      if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
      const opening = indexedDB.open(name);
      await new Promise((opened) => (opening.onsuccess = opened));
      const reading = opening.result.transaction("tables").objectStore("tables").getAll();
      await new Promise((read) => (reading.onsuccess = read));
      const kept = reading.result as { name: string; file: Blob }[];
      for (const table of spoil === undefined ? [] : kept) {
        const bytes = new Uint8Array(await table.file.arrayBuffer());
        bytes.set([Number(bytes[Number(spoil)]) ^ 1], spoil);
        const writing = opening.result.transaction("tables", "readwrite");
        writing.objectStore("tables").put({ ...table, file: new Blob([bytes]) });
        await new Promise((written) => (writing.oncomplete = written));
      }
      opening.result.close();
      return kept.map((table) => table.name);
    }, spoil);

  /** Waits until this site's own service worker answers for the page. */
  isKept = () =>
    this.page.waitForFunction(() => {
      const worker = navigator.serviceWorker.controller;
      return worker?.state === "activated" && worker.scriptURL === new URL("offline.js", location.href).href;
    });
}

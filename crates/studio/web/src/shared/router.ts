// Keeps the address, the browser's storage and the puzzles in step: `#v1/knight?width=5&start=b4`.
import { batch, effect, signal, type Signal } from "@preact/signals";
import type { History, Stored } from "./history";
import { t } from "./language";
import { keep, recall } from "./storage";
import { watch } from "./watch";

const VERSION = 1;

export interface Puzzle {
  readonly name: string;
  readonly history: History;
}

interface Kept extends Stored {
  /** The puzzle's address as it was last written, which during a playback is a moment behind. */
  readonly address?: string;
}

export function addressOf({ name, history }: Puzzle, query = history.query): string {
  return `#v${VERSION}/${name}${query && "?"}${query}`;
}

/** Calls `work` as soon as it is asked for, but after `burst` calls only once in every `pause` milliseconds. */
function paced(work: () => void, burst: number, pause: number): () => void {
  let [freeAt, waiting] = [-Infinity, false];
  return () => {
    if (waiting) return;
    const now = performance.now();
    freeAt = Math.max(freeAt, now - burst * pause) + pause;
    waiting = true;
    const run = () => {
      waiting = false;
      work();
    };
    if (freeAt <= now) queueMicrotask(run);
    else setTimeout(run, freeAt - now);
  };
}

export class Router<Page extends Puzzle> {
  readonly page: Signal<Page>;
  /** What was wrong with the link that was opened last. */
  readonly complaint = signal<() => string>();
  /** The pages that have been opened, with their last addresses. */
  private readonly opened = new Map<Page, string | undefined>();

  constructor(private readonly pages: readonly [Page, ...Page[]]) {
    this.page = signal(pages.find(({ name }) => name === recall("puzzle")) ?? pages[0]);
    this.follow(location.hash);
    // Safari lets the address change 100 times in 30 seconds, and playback changes it on every step.
    const publish = paced(() => this.publish(), 20, 400);
    const save = paced(() => this.save(), 5, 1000);
    // By the time of the event, the old state may have been written over the new address.
    addEventListener("hashchange", (event) => {
      this.follow(new URL(event.newURL).hash);
      publish();
    });
    effect(() => {
      watch(this.page.value.history.state);
      publish();
      save();
    });
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
  }

  /** The link to what is on the screen now. */
  link(): string {
    return new URL(addressOf(this.page.value), location.href).href;
  }

  /** Goes to a puzzle as it was left. */
  show(page: Page): void {
    this.publish();
    this.open(page);
    history.pushState(null, "", this.link());
  }

  private publish(): void {
    const address = addressOf(this.page.value);
    if (address !== location.hash) history.replaceState(null, "", address);
    this.opened.set(this.page.value, address);
  }

  private save(): void {
    const page = this.page.value;
    const kept: Kept = { ...page.history.store(), address: this.opened.get(page) };
    const name = `v${VERSION}/${page.name}`;
    if (!keep(name, JSON.stringify(kept))) keep(name, JSON.stringify({ ...kept, past: [], future: [] }));
    keep("puzzle", page.name);
  }

  /** Gives the page its stored work, and says at what address that was left. */
  private recall(page: Page): string | undefined {
    try {
      const kept = JSON.parse(recall(`v${VERSION}/${page.name}`) ?? "{}") as Partial<Kept>;
      page.history.load({ past: [], present: "", future: [], ...kept });
      return kept.address;
    } catch {
      page.history.load(undefined);
      return undefined;
    }
  }

  private open(page: Page, link?: { address: string; query: string }): void {
    const arriving = this.opened.size === 0;
    if (!arriving) this.save();
    batch(() => {
      if (!this.opened.has(page)) this.opened.set(page, this.recall(page));
      for (const other of this.pages) other.history.shown.value = other === page;
      this.page.value = page;
      const reloaded = arriving && link?.address === this.opened.get(page);
      const unread = link && !reloaded ? page.history.open(link.query) : [];
      this.complaint.value =
        unread.length > 0 ? () => t("link-unread", { parts: unread.join(", ") }) : undefined;
    });
  }

  private follow(address: string): void {
    const [, version, name, query = ""] = /^#v(\d+)\/([^?]*)(?:\?(.*))?$/s.exec(address) ?? [];
    const page = this.pages.find((candidate) => candidate.name === name);
    if (page && Number(version) === VERSION) {
      this.open(page, { address, query });
      return;
    }
    this.open(this.page.value);
    if (Number(version) > VERSION)
      this.complaint.value = () => t("link-newer", { version: String(version), known: VERSION });
    else if (address.length > 1) this.complaint.value = () => t("link-foreign");
  }
}

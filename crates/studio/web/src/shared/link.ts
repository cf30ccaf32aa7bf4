// The address holds the state: `#v1/knight?width=5&start=b4`. A setting at its default is left out.
import { batch, effect, signal, type Signal } from "@preact/signals";

export const LINK_VERSION = 1;

/** A value that the address remembers. */
export interface Setting<T> {
  readonly signal: Signal<T>;
  readonly initial: T;
  /** Gives `undefined` for text that is no such value. */
  read(text: string): T | undefined;
  write(value: T): string;
}

function setting<T>(initial: T, read: (text: string) => T | undefined, write = (value: T) => String(value)) {
  return { signal: signal(initial), initial, read, write };
}

export const text = (initial = "", shape = /(?:)/): Setting<string> =>
  setting(initial, (given) => (shape.test(given) ? given : undefined));

export const flag = (initial = false): Setting<boolean> =>
  setting(
    initial,
    (given) => (given === "1" ? true : given === "0" ? false : undefined),
    (value) => (value ? "1" : "0"),
  );

const number =
  (shape: RegExp) =>
  (initial: number, least: number, most: number): Setting<number> =>
    setting(initial, (given) =>
      shape.test(given) && +given >= least && +given <= most ? +given : undefined,
    );

export const whole = number(/^\d+$/);
export const decimal = number(/^\d+(\.\d+)?$/);

export const choice = <const T extends string>(initial: T, ...others: T[]): Setting<T> =>
  setting(initial, (given) => [initial, ...others].find((option) => option === given));

type Settings = Record<string, Setting<unknown>>;
type Signals<S extends Settings> = { readonly [Name in keyof S]: S[Name]["signal"] };

export const signalsOf = <S extends Settings>(settings: S) =>
  Object.fromEntries(Object.entries(settings).map(([name, { signal }]) => [name, signal])) as Signals<S>;

/** One puzzle's part of the address. */
export interface Linked {
  readonly name: string;
  readonly settings: Settings;
  /** Rebuilds what follows from freshly read settings, and names those that do not fit the rest. */
  restore(): string[];
}

function address({ name, settings }: Linked): string {
  const changed = Object.entries(settings)
    .filter(([, { signal, initial }]) => signal.value !== initial)
    .map(([key, entry]) => [key, entry.write(entry.signal.value)]);
  // Commas and slashes are safe in a fragment, and a link with them left alone can be read.
  const query = new URLSearchParams(changed).toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
  return `#v${LINK_VERSION}/${name}${query && "?"}${query}`;
}

/** Sets every setting from the query, and names those that could not be read. */
function load(page: Linked, query: URLSearchParams): string[] {
  const unread = [...query.keys()].filter((key) => !Object.hasOwn(page.settings, key));
  for (const [key, entry] of Object.entries(page.settings)) {
    const given = query.get(key);
    const value = given === null ? entry.initial : entry.read(given);
    if (value === undefined) unread.push(key);
    entry.signal.value = value ?? entry.initial;
  }
  return [...unread, ...page.restore()];
}

/** Keeps the address and the pages in step, in both directions. */
export class Router<Page extends Linked> {
  readonly page: Signal<Page>;
  /** What was wrong with the link that was opened last. */
  readonly complaint = signal("");
  private readonly opened = new Set<Page>();

  constructor(private readonly pages: readonly [Page, ...Page[]]) {
    this.page = signal(pages[0]);
    this.follow(location.hash);
    // By the time of the event, the timer below may have written over the new address.
    addEventListener("hashchange", (event) => this.follow(new URL(event.newURL).hash));
    effect(() => {
      const next = address(this.page.value);
      // Browsers limit how often the address may change, and playback changes it on every step.
      const timer = setTimeout(() => history.replaceState(null, "", next), 250);
      return () => clearTimeout(timer);
    });
  }

  /** The link to what is on the screen now. */
  link(): string {
    return new URL(address(this.page.value), location.href).href;
  }

  /** Goes to a puzzle as it was left. */
  show(page: Page): void {
    history.replaceState(null, "", this.link());
    this.open(page, this.opened.has(page) ? undefined : "");
    history.pushState(null, "", this.link());
  }

  private open(page: Page, query: string | undefined): void {
    batch(() => {
      this.opened.add(page);
      this.page.value = page;
      const unread = query === undefined ? [] : load(page, new URLSearchParams(query));
      this.complaint.value =
        unread.length > 0
          ? `Part of this link could not be read and was left out: ${unread.join(", ")}.`
          : "";
    });
  }

  private follow(hash: string): void {
    const [, version, name, query = ""] = /^#v(\d+)\/([^?]*)(?:\?(.*))?$/s.exec(hash) ?? [];
    const page = this.pages.find((candidate) => candidate.name === name);
    if (page && Number(version) === LINK_VERSION) {
      this.open(page, query);
      return;
    }
    this.open(this.page.value, this.opened.has(this.page.value) ? undefined : "");
    if (Number(version) > LINK_VERSION) {
      this.complaint.value = `This link is of version ${String(version)}, from a newer gambol. This one reads version ${LINK_VERSION}.`;
    } else if (hash.length > 1) {
      this.complaint.value = "This is not a link to one of the studio's puzzles.";
    }
  }
}

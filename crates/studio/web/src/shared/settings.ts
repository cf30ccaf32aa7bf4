// The values that make up a puzzle's document, and their text in a link: `width=5&start=b4`.
import { signal, type Signal } from "@preact/signals";

export interface Setting<T> {
  readonly signal: Signal<T>;
  readonly initial: T;
  /** Gives `undefined` for text that is no such value. */
  read(text: string): T | undefined;
  write(value: T): string;
  readonly passing?: true;
  readonly unlinked?: true;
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

/** Where one is in the work, such as the place in a playback. Undo restores it, but to change it is no step. */
export const passing = <T>(given: Setting<T>): Setting<T> => ({ ...given, passing: true });

/** Kept in the history and through a reload, but of no use to whoever is sent the link. */
export const unlinked = <T>(given: Setting<T>): Setting<T> => ({ ...given, unlinked: true });

export type Settings = Record<string, Setting<unknown>>;
type Signals<S extends Settings> = { readonly [Name in keyof S]: S[Name]["signal"] };

/** The value of every setting at one moment. */
export type State = Readonly<Record<string, unknown>>;

export const signalsOf = <S extends Settings>(settings: S) =>
  Object.fromEntries(Object.entries(settings).map(([name, { signal }]) => [name, signal])) as Signals<S>;

/** A setting at its default is left out. */
export function written(settings: Settings, state: State): string {
  const changed = Object.entries(settings)
    .filter(([key, { initial }]) => state[key] !== initial)
    .map(([key, entry]) => [key, entry.write(state[key])]);
  // Commas and slashes are safe in a fragment, and a link with them left alone can be read.
  return new URLSearchParams(changed).toString().replaceAll("%2C", ",").replaceAll("%2F", "/");
}

/** The state that a query gives, and the names in it that could not be read. */
export function read(settings: Settings, query: string): { state: State; unread: string[] } {
  const given = new URLSearchParams(query);
  const unread = [...given.keys()].filter((key) => !Object.hasOwn(settings, key));
  const values = Object.entries(settings).map(([key, entry]): [string, unknown] => {
    const text = given.get(key);
    const value = text === null ? entry.initial : entry.read(text);
    if (value === undefined) unread.push(key);
    return [key, value ?? entry.initial];
  });
  return { state: Object.fromEntries(values), unread };
}

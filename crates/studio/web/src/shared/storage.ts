// What the page keeps in the browser. Each window has its own copy, and a new window starts from the last written.

const PLACES = ["sessionStorage", "localStorage"] as const;

/** Sites under different paths of one host keep their work apart, and share the reader's theme. */
const keyOf = (name: string) =>
  name === "theme" ? name : `gambol ${new URL(".", location.href).pathname} ${name}`;

/** A browser may forbid storage, and then the address is all that is kept. */
export function recall(
  name: string,
  places: readonly (typeof PLACES)[number][] = PLACES,
): string | undefined {
  try {
    return places.flatMap((place) => window[place].getItem(keyOf(name)) ?? [])[0];
  } catch {
    return undefined;
  }
}

/** Says whether a reload will find it. */
export function keep(name: string, value: string | undefined): boolean {
  // A window in which nothing has changed must not write over another's later work.
  if (value !== undefined && value === recall(name, ["sessionStorage"])) return true;
  const kept = PLACES.map((place) => {
    try {
      // Where the new value does not fit, the old one must not pass for it.
      window[place].removeItem(keyOf(name));
      if (value !== undefined) window[place].setItem(keyOf(name), value);
      return true;
    } catch {
      return false;
    }
  });
  return kept.includes(true);
}

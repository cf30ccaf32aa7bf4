import { useLayoutEffect } from "preact/hooks";

/** A key by its place, so that a Russian layout works too: `Ctrl+Shift+KeyZ`. */
export const chord = (event: KeyboardEvent) =>
  `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.code}`;

/** Hears the keys that are pressed anywhere but in a field, while its component is on the page. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const typing =
        event.target instanceof Element && event.target.matches("input[type=text], textarea, select");
      if (!typing && !event.defaultPrevented && !event.altKey && handle(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [handle]);
}

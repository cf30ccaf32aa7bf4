import { useEffect, useRef } from "preact/hooks";

/** The card in which the user last pressed something. */
let inUse: Element | null = null;
for (const kind of ["pointerdown", "keydown"]) {
  const note = ({ target }: Event) => (inUse = target instanceof Element ? target.closest(".card") : null);
  addEventListener(kind, note, { capture: true });
}

/** Scrolls an answer into view when it changes, if it is in the card that asked for it. */
export function useReveal<E extends HTMLElement>(answer: unknown) {
  const element = useRef<E>(null);
  useEffect(() => {
    if (answer !== undefined && inUse?.contains(element.current))
      element.current?.scrollIntoView({ block: "nearest" });
  }, [answer]);
  return element;
}

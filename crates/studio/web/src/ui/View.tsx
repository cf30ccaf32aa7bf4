import { untracked } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../shared/language";
import { redrawing, type Surface } from "../shared/surface";
import { useKeys } from "./keys";

/** Makes a surface when it is first wanted. There is none if the browser cannot draw it. */
export function lazily<S extends Surface>(make: () => S): () => S | undefined {
  let made: { surface?: S } | undefined;
  return () => {
    if (!made) {
      made = {};
      try {
        made.surface = untracked(make);
      } catch (error) {
        console.warn(error);
      }
    }
    return made.surface;
  };
}

/** Shows a surface, keeps it drawn, and gives it the keys that nothing else wants, wherever the focus is. */
export function View({ surface, label }: { surface: Surface | undefined; label: string }) {
  useKeys((event) => surface?.hear(event) ?? false);
  useEffect(() => surface?.canvas.setAttribute("aria-label", label), [surface, label]);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!surface) return undefined;
    frame.current?.replaceChildren(surface.canvas);
    return redrawing(() => surface.draw());
  }, [surface]);
  return (
    <div class="view" ref={frame}>
      {!surface && <p class="note">{t("no-webgl")}</p>}
    </div>
  );
}

import { untracked } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { redrawing, type Surface } from "../shared/surface";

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

/** Shows a surface, and keeps it drawn while it is shown. */
export function View({ surface }: { surface: Surface | undefined }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!surface) return undefined;
    frame.current?.replaceChildren(surface.canvas);
    return redrawing(() => surface.draw());
  }, [surface]);
  return (
    <div class="view" ref={frame}>
      {!surface && <p class="note">The 3D view needs WebGL, which this browser lacks or has turned off.</p>}
    </div>
  );
}

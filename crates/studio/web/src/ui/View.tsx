import { useEffect, useRef } from "preact/hooks";
import { redrawing, type Surface } from "../shared/surface";

const made = new Map<() => Surface, Surface | undefined>();

function surfaceFrom(make: () => Surface): Surface | undefined {
  if (!made.has(make)) {
    try {
      made.set(make, make());
    } catch (error) {
      console.warn(error);
      made.set(make, undefined);
    }
  }
  return made.get(make);
}

/** Shows the surface that `make` gives, which is called only once, and keeps it drawn while it is shown. */
export function View({ make }: { make: () => Surface }) {
  const frame = useRef<HTMLDivElement>(null);
  const surface = surfaceFrom(make);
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

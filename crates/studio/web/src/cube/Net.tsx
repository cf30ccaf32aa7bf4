import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { at, range } from "../shared/lists";
import { ARROWS } from "../shared/squares";
import { COLOURS, colourAt, labels, spelt } from "./labels";
import { brush, cube, facelets, faulty, paint } from "./state";
import { FACES, type Face } from "./stickers";

/** Each face's column and row in the unfolded cube. */
const CORNERS: Record<Face, readonly [number, number]> = {
  U: [1, 0],
  R: [2, 1],
  F: [1, 1],
  D: [1, 2],
  L: [0, 1],
  B: [3, 1],
};

const PLACES = FACES.flatMap((face) =>
  range(9).map(
    (index) => [3 * CORNERS[face][0] + (index % 3), 3 * CORNERS[face][1] + Math.floor(index / 3)] as const,
  ),
);

function Palette() {
  const name = useId();
  return (
    <fieldset class="palette">
      <legend class="unseen">Colour to paint with</legend>
      {FACES.map((face) => {
        const { name: colour, fill, ink } = COLOURS[face];
        return (
          <label key={face} style={{ background: fill, color: ink }} title={`${colour}: key ${face}`}>
            <input
              type="radio"
              name={name}
              aria-label={colour}
              checked={brush.value === face}
              onChange={() => (brush.value = face)}
            />
            <span aria-hidden="true">{facelets.value.split(face).length - 1}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

/** The unfolded cube, to paint on. It is one stop for the Tab key; the arrows move within it. */
export function Net() {
  const focused = useSignal(0);
  const written = labels(facelets.value, cube.labels.value, cube.notation.value);

  function press(event: KeyboardEvent, index: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const face = FACES.find((letter) => event.code === `Key${letter}`);
    if (arrow) {
      const [column, row] = at(PLACES, index);
      const next = PLACES.findIndex(([x, y]) => x === column + arrow[0] && y === row + arrow[1]);
      document.getElementById(`sticker-${next}`)?.focus();
    } else if (face) {
      brush.value = face;
      paint(index);
    } else return;
    event.preventDefault();
  }

  return (
    <div class="unfolded">
      <div class="net" role="group" aria-label="Net">
        {FACES.map((face, f) => (
          <div
            key={face}
            class="face"
            style={{ gridArea: `${CORNERS[face][1] + 1} / ${CORNERS[face][0] + 1}` }}
          >
            {range(9).map((place) => {
              const index = 9 * f + place;
              const { name, fill, ink } = colourAt(facelets.value, index);
              const wrong = faulty.value.has(index);
              return (
                <button
                  key={place}
                  id={`sticker-${index}`}
                  type="button"
                  class={wrong ? "faulty" : undefined}
                  style={{ backgroundColor: fill, color: ink }}
                  tabIndex={index === focused.value ? 0 : -1}
                  aria-label={`${face}${place + 1} ${name}${wrong ? ", faulty" : ""}`}
                  onFocus={() => (focused.value = index)}
                  onClick={() => paint(index)}
                  onKeyDown={(event) => press(event, index)}
                >
                  {wrong
                    ? "✕"
                    : place === 4 && cube.labels.value === "none"
                      ? spelt(face, cube.notation.value)
                      : written[index]}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <Palette />
      <p class="note">Pick a colour, and paint your own cube.</p>
    </div>
  );
}

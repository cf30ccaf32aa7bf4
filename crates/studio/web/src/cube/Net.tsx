import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { narrow, touch } from "../shared/appearance";
import { t } from "../shared/language";
import { at, range } from "../shared/lists";
import { ARROWS } from "../shared/squares";
import { releaseFocus } from "../ui/controls";
import { enter, entered } from "./entering";
import { COLOURS, colourAt, labels, spelt } from "./labels";
import { lit } from "./lesson";
import { faulty } from "./position";
import { brush, cube, doubts, facelets, paint } from "./state";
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

export function Palette() {
  const name = useId();
  return (
    <fieldset class="palette" onPointerUp={releaseFocus}>
      <legend class="unseen">{t("cube-palette")}</legend>
      {FACES.map((face) => {
        const { name: colour, fill, ink } = COLOURS[face];
        const caption = t("cube-colour", { colour });
        return (
          <label
            key={face}
            style={{ background: fill, color: ink }}
            title={t("cube-colour-key", { colour: caption, key: face })}
          >
            <input
              type="radio"
              name={name}
              aria-label={caption}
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

/** How the stickers of a face look, and what each says. */
function looks(face: Face) {
  const written = labels(facelets.value, cube.labels.value, cube.notation.value);
  return range(9).map((place) => {
    const index = 9 * FACES.indexOf(face) + place;
    const { name, fill, ink } = colourAt(facelets.value, index);
    const wrong = faulty.value.has(index);
    const letter = place === 4 && cube.labels.value === "none";
    const label = `${face}${place + 1} ${t("cube-colour", { colour: name })}`;
    // A doubt says more than a fault, which may mark every edge.
    if (doubts.value.includes(index)) {
      const style = { backgroundColor: fill, color: ink };
      return { index, label: t("scan-doubtful", { sticker: label }), text: "?", style, class: "doubtful" };
    }
    return {
      index,
      label: wrong ? t("cube-faulty", { sticker: label }) : label,
      text: wrong ? "✕" : letter ? spelt(face, cube.notation.value) : written[index],
      style: { backgroundColor: fill, color: ink },
      class: wrong ? "faulty" : lit.value?.has(index) === false ? "dim" : undefined,
    };
  });
}

function press(event: KeyboardEvent, index: number): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  const face = FACES.find((letter) => event.code === `Key${letter}`);
  const focus = (next: number) => document.getElementById(`sticker-${next}`)?.focus();
  if (arrow) {
    const [column, row] = at(PLACES, index);
    focus(PLACES.findIndex(([x, y]) => x === column + arrow[0] && y === row + arrow[1]));
  } else if (face) {
    brush.value = face;
    paint(index);
    // A face is typed in the order in which it is read, past its centre.
    if (entered.value) focus(index + (index % 9 === 3 ? 2 : 1));
  } else return;
  event.preventDefault();
}

/** Stickers to paint. They are one stop for the Tab key; the arrows move among them. */
export function Paintable({ faces }: { faces: readonly [Face, ...Face[]] }) {
  const focused = useSignal(0);
  const stop = faces.includes(at(FACES, Math.floor(focused.value / 9)))
    ? focused.value
    : 9 * FACES.indexOf(faces[0]);
  return faces.map((face) => (
    <div key={faces.length > 1 && face} class={`face face-${face}`}>
      {looks(face).map(({ index, label, text, ...look }) => (
        <button
          {...look}
          key={index % 9}
          id={`sticker-${index}`}
          type="button"
          tabIndex={index === stop ? 0 : -1}
          aria-label={label}
          onFocus={() => (focused.value = index)}
          onClick={() => paint(index)}
          onKeyDown={(event) => press(event, index)}
        >
          {text}
        </button>
      ))}
    </div>
  ));
}

/** The net as a map, on which a face is chosen. */
export function FaceMap() {
  return (
    <div class="net" role="group" aria-label={t("cube-net")}>
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          class={`face face-${face}`}
          aria-label={t("cube-paint-face", { face })}
          aria-current={face === entered.value?.[0] || undefined}
          onClick={() => enter(face)}
        >
          {looks(face).map(({ index, text, style, class: kind }) => (
            <span key={index} style={style} class={kind}>
              {text}
            </span>
          ))}
        </button>
      ))}
    </div>
  );
}

/** The unfolded cube. Its stickers are too small for a finger, which opens a face instead. */
export function Net() {
  const whole = !narrow.value && !touch.value;
  return (
    <div class="unfolded">
      {whole ? (
        <div class="net" role="group" aria-label={t("cube-net")}>
          <Paintable faces={FACES} />
        </div>
      ) : (
        <FaceMap />
      )}
      {whole && <Palette />}
      <p class="note">{t(whole ? "cube-paint-net" : "cube-paint-map")}</p>
    </div>
  );
}

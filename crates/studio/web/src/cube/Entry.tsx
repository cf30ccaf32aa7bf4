import type { ComponentChildren } from "preact";
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { Button } from "../ui/controls";
import { Status } from "../ui/messages";
import { ORDER, enter, firstUnfinished } from "./entering";
import { COLOURS } from "./labels";
import { Paintable, Palette } from "./Net";
import { description } from "./position";
import { solve } from "./solving";
import { blanks, cube, doubts, facelets } from "./state";
import { centreOf, neighbours, type Face } from "./stickers";
import { holding } from "./words";

/** The face is framed in the colours of the centres round it, so that it cannot be entered askew. */
function Framed({ face }: { face: Face }) {
  const borderColor = neighbours(face)
    .map((other) => COLOURS[centreOf(facelets.value, other)].fill)
    .join(" ");
  return (
    <div class="framed" role="group" aria-label={t("cube-paint-face", { face })} style={{ borderColor }}>
      <Paintable faces={[face]} />
    </div>
  );
}

function Onward({ place }: { place: number }) {
  const { reply } = description.value;
  const next = place < ORDER.length ? at(ORDER, place)[0] : firstUnfinished();
  if (reply?.solvable && reply.cycles !== "")
    return (
      <Button primary submit onClick={solve}>
        {t("cube-solve")}
      </Button>
    );
  return (
    <Button primary onClick={() => enter(next ?? "F")}>
      {t("cube-next-face")}
    </Button>
  );
}

/** The stage while a face is painted. `children` is the cube in 3D. */
export function Entry({ front, top, children }: { front: Face; top: Face; children: ComponentChildren }) {
  const place = cube.face.value;
  const { reply, failure } = description.value;
  const brief =
    blanks.value > 0
      ? ({ tone: "plain", text: t("cube-blanks", { count: blanks.value }) } as const)
      : reply?.solvable && doubts.value.length > 0
        ? ({ tone: "plain", text: t("scan-check", { count: doubts.value.length }) } as const)
        : reply?.solvable
          ? ({ tone: "good", text: t("cube-complete") } as const)
          : (reply ?? failure) && ({ tone: "bad", text: t("cube-check-marks") } as const);
  return (
    <>
      <div class="caption">
        <b class="big">
          {place}
          <small>/{ORDER.length}</small>
        </b>
        <p role="status" aria-label={t("cube-how-to-hold")}>
          {holding(facelets.value, front, top)}
        </p>
      </div>
      <div class="entry">
        {children}
        <Framed face={front} />
        <Palette />
      </div>
      <Status name={t("cube-entry")} remark={brief} />
      <div class="transport">
        <Button
          icon="back"
          label={t("cube-previous-face")}
          disabled={place === 1}
          onClick={() => cube.face.value--}
        />
        <Button onClick={() => (cube.face.value = 0)}>{t("cube-close-entry")}</Button>
        <Onward place={place} />
      </div>
    </>
  );
}

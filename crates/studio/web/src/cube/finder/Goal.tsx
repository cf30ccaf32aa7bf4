// The finder's goal: chosen by its name, or painted on a net.
import { batch, computed, useSignal } from "@preact/signals";
import { Job } from "../../api/job";
import { narrow, touch } from "../../shared/appearance";
import { t } from "../../shared/language";
import { range } from "../../shared/lists";
import { Choice, bound } from "../../ui/controls";
import { Menu } from "../../ui/fields";
import { JobReport } from "../../ui/messages";
import { colourAt, spelt } from "../labels";
import { GOALS, after, cube, history, ownCount } from "../state";
import { BLANK, FACES, SOLVED, centreOf, type Face } from "../stickers";
import { listsOf, maskOf, nameOf, needOf, patternOf, pieceOf, tapped } from "./mask";

const name = computed(() => (["whole", "painted"].includes(cube.goal.value) ? undefined : cube.goal.value));

const named = new Job("page/goal", () => name.value && { goal: name.value }, {
  when: () => history.shown.value,
});

const pattern = computed(() => {
  if (cube.goal.value === "painted") return patternOf(cube.mask.value);
  const outcome = name.value && named.latest.value;
  return outcome && "reply" in outcome ? outcome.reply.pattern : SOLVED;
});

const mask = computed(() => (cube.goal.value === "painted" ? cube.mask.value : maskOf(pattern.value)));

/** The goal's fields of a request. */
export const goalFields = () =>
  cube.goal.value === "painted" ? listsOf(cube.mask.value) : { goal: name.value };

function paint(piece: number): void {
  const painted = tapped(mask.value, piece);
  batch(() => {
    cube.mask.value = painted;
    cube.goal.value = "painted";
  });
}

/** The goal in the colours of the cube as it is held. */
const stickers = computed(() => {
  const held = cube.seeks.value === "solution" ? after(ownCount.value) : SOLVED;
  return Array.from(pattern.value, (face) => (face === "?" ? BLANK : centreOf(held, face as Face))).join("");
});

function Side({ face, tappable }: { face: Face; tappable: boolean }) {
  return (
    <div class={`face face-${face}`}>
      {range(9).map((place) => {
        const index = 9 * FACES.indexOf(face) + place;
        const [piece, { fill, ink }] = [pieceOf(index), colourAt(stickers.value, index)];
        const style = { backgroundColor: fill, color: ink };
        return piece < 0 || !tappable ? (
          <span key={place} style={style}>
            {piece < 0 && spelt(face, cube.notation.value)}
          </span>
        ) : (
          <button
            key={place}
            type="button"
            style={style}
            aria-label={t("cube-mask-piece", { face, piece: nameOf(piece), need: needOf(mask.value, piece) })}
            onClick={() => paint(piece)}
          />
        );
      })}
    </div>
  );
}

export function Goal() {
  const opened = useSignal<Face>("U");
  // The net's stickers are too small for a finger, which paints one face at a time.
  const whole = !narrow.value && !touch.value;
  return (
    <>
      <Menu
        label={t("cube-goal")}
        options={GOALS.map((goal) => [goal, t(`cube-goal-${goal}`)])}
        {...bound(cube.goal)}
      />
      <JobReport job={named} retry />
      <div class="mask" role="group" aria-label={t("cube-mask")}>
        <div class="net">
          {FACES.map((face) => (
            <Side key={face} face={face} tappable={whole} />
          ))}
        </div>
        {!whole && <Side face={opened.value} tappable />}
      </div>
      {!whole && (
        <Choice
          label={t("cube-mask-face")}
          unlabelled
          options={FACES.map((face) => [face, spelt(face, cube.notation.value)])}
          {...bound(opened)}
        />
      )}
      <p class="note">{t("cube-mask-note")}</p>
    </>
  );
}

import { t } from "../shared/language";
import { at } from "../shared/lists";
import { spelt } from "./labels";
import { currentPart, currentStep } from "./lesson";
import { STAGES } from "./stages";
import { blanks, coming, cube, facelets, ownCount, player } from "./state";
import { isSolved } from "./stickers";
import { holding, inWords } from "./words";

/** What the coming move is for. */
function purpose(): string {
  const [step, part] = [currentStep.value, currentPart.value];
  if (!step || player.done.value === ownCount.value) return holding(facelets.value, "F", "U");
  const title = `${step.stage + 1}. ${t(`cube-stage-${at(STAGES, step.stage).name}`)}`;
  return part ? `${title} · ${t(`cube-part-${part}`, { name: step.operation ?? "" })}` : title;
}

function atRest(): string {
  if (blanks.value > 0) return t("cube-blanks", { count: blanks.value });
  if (!isSolved(facelets.value)) return t("cube-advice-solve");
  return t(player.length.value > 0 ? "cube-is-solved" : "cube-advice-begin");
}

/** The move that the arrow shows, in plain words. */
export function Caption() {
  const move = coming.value;
  return (
    <div
      class="caption"
      role="status"
      aria-label={t("cube-next-move")}
      aria-live={player.playing.value ? "off" : "polite"}
    >
      {move !== undefined && <b class="big">{spelt(move, cube.notation.value)}</b>}
      {move === undefined ? (
        <p class="note">{atRest()}</p>
      ) : (
        <p>
          {inWords(move)} <span class="note">{purpose()}</span>
        </p>
      )}
    </div>
  );
}

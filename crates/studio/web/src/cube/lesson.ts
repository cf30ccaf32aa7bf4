// Where the playback is in a solution by the Kvant method.
import { computed } from "@preact/signals";
import { at } from "../shared/lists";
import { stickersOfPieces } from "./labels";
import { STAGES, type Parts } from "./stages";
import { facelets, moves, player, steps } from "./state";

/** The step to which the coming move belongs. */
export const currentStep = computed(() =>
  steps.value.find(({ first, length }) => player.done.value >= first && player.done.value < first + length),
);

/** The part of its operation in which the coming move lies. A turn that joins two parts counts to the operation. */
export const currentPart = computed((): keyof Parts | undefined => {
  const step = currentStep.value;
  if (!step?.parts) return undefined;
  const own = moves.value.slice(step.first, step.first + step.length);
  const done = player.done.value - step.first;
  const leads = (word: readonly string[], part: readonly string[]) =>
    word.every((move, i) => move === part[i]);
  if (leads(own.slice(0, done + 1), step.parts.setup)) return "setup";
  return leads(own.slice(done).reverse(), step.parts.undoing.toReversed()) ? "undoing" : "operation";
});

/** The stickers of the pieces that the stage works on, wherever those are now; the rest are dimmed. */
export const lit = computed(() => {
  const step = currentStep.value;
  if (!step) return undefined;
  // The column is built in steps, and its earlier pieces stay lit, since they must be kept.
  const pieces =
    step.stage === 0
      ? steps.value.filter(({ first }) => first <= step.first).flatMap((each) => each.pieces)
      : at(STAGES, step.stage).pieces;
  return stickersOfPieces(facelets.value, pieces);
});

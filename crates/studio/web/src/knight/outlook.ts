// Whether the walk so far can still become a tour. One answer serves the warning, the hint and the finish.
import { computed, effect, signal, untracked } from "@preact/signals";
import { Job } from "../api/job";
import { t } from "../shared/language";
import type { Remark } from "../ui/messages";
import {
  codes,
  here,
  history,
  isTour,
  knight,
  nameOf,
  player,
  puzzling,
  rules,
  setWalk,
  squareCount,
  step,
  trail,
  unplaced,
} from "./state";

/** A warning is asked for unbidden, so it may not search for long. */
const WARNING_SECONDS = 3;

interface Fact {
  readonly rules: typeof rules.value;
  readonly codes: string;
}

/** The last tour that completed a walk, and the last walk that no tour begins with. */
const learnt = { tour: signal<Fact>(), deadEnd: signal<Fact>() };
const standing = (fact: Fact | undefined) => (fact && fact.rules === rules.value ? fact.codes : undefined);

const walked = computed(() => codes.value.slice(0, step.value));
const allVisited = computed(() => step.value + 1 === squareCount.value);

/** The codes of a tour that begins with the walk so far. */
const tour = computed(() => {
  if (isTour.value && !puzzling.value) return codes.value;
  const known = standing(learnt.tour.value);
  return known?.startsWith(walked.value) ? known : undefined;
});

export const dead = computed(() => {
  const known = standing(learnt.deadEnd.value);
  return known !== undefined && walked.value.startsWith(known);
});

const hinted = signal<{ trail: unknown; rules: unknown; step: number; unplaced: boolean }>();

/** Hint or Finish was pressed where the knight stands. */
export const asked = computed(() => {
  const when = hinted.value;
  return (
    when?.trail === trail.value &&
    when.step === step.value &&
    when.rules === rules.value &&
    when.unplaced === unplaced.value
  );
});

const watched = computed(() => {
  // A warning would give a puzzle away, leap by leap.
  if (puzzling.value) return asked.value && !unplaced.value && !knight.revealed.value;
  return asked.value || (!knight.run.value && step.value > 0 && (knight.warn.value || allVisited.value));
});

/** Asks for a tour that begins with so many of the trail's leaps. */
export function completionRequest(leaps: number) {
  const path = Array.from(trail.value.squares.subarray(0, leaps + 1), nameOf).join(" ");
  return { ...rules.value, path: leaps > 0 ? path : undefined };
}

export const lookout = new Job(
  "page/tour",
  () =>
    player.playing.value || !watched.value || tour.value !== undefined
      ? undefined
      : { ...completionRequest(step.value), time: asked.value ? undefined : WARNING_SECONDS },
  { when: () => history.shown.value },
);

effect(() => {
  const { status, moves = "" } = lookout.reply.value ?? {};
  untracked(() => {
    if (status === "solved") learnt.tour.value = { rules: rules.value, codes: moves };
    if (status === "impossible" && !dead.value)
      learnt.deadEnd.value = { rules: rules.value, codes: walked.value };
  });
});

/** Gives the codes of a tour that begins with the walk so far, if there is one. */
export async function askForHint(): Promise<string | undefined> {
  player.pause();
  hinted.value = { trail: trail.value, rules: rules.value, step: step.value, unplaced: unplaced.value };
  await lookout.answer();
  return asked.value ? tour.value : undefined;
}

export async function finish(): Promise<void> {
  const whole = await askForHint();
  if (whole === undefined || allVisited.value) return;
  if (whole !== codes.value) setWalk(whole, step.value);
  hinted.value = undefined;
  player.play();
}

export const hint = computed(() => {
  const code = asked.value ? tour.value?.[step.value] : undefined;
  return code === undefined ? undefined : trail.value.leap(here.value, Number(code), step.value);
});

export const visitedSoFar = () => t("knight-visited", { count: step.value + 1, all: squareCount.value });

/** What is known of the walk, if anything. */
export const outlook = computed((): Remark | undefined => {
  if (player.playing.value) return undefined;
  const [reply, failure] = [lookout.reply.value, lookout.failure.value];
  const sentences = (...all: (string | undefined)[]) => all.filter(Boolean).join(" ");
  if (watched.value && dead.value) {
    const proof = reply?.status === "impossible" ? reply.reason : undefined;
    return { tone: "bad", text: sentences(step.value > 0 ? t("knight-dead-end") : undefined, proof) };
  }
  if (hint.value !== undefined)
    return { tone: "good", text: t("knight-hint-square", { square: nameOf(hint.value) }) };
  if (watched.value && tour.value !== undefined) {
    return allVisited.value
      ? { tone: "good", text: t("knight-whole-tour") }
      : { tone: "plain", text: sentences(visitedSoFar(), t("knight-possible")) };
  }
  const why = reply?.reason ?? failure?.reason;
  if (why !== undefined) return { tone: "plain", text: sentences(visitedSoFar(), t("knight-unknown"), why) };
  if (lookout.slow.value) return { tone: "plain", text: sentences(visitedSoFar(), t("knight-searching")) };
  if (knight.run.value || step.value === 0 || allVisited.value) return undefined;
  return trail.value.onward(here.value, step.value).length === 0
    ? { tone: "bad", text: sentences(visitedSoFar(), t("knight-no-leap")) }
    : undefined;
});

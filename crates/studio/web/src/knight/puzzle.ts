// A puzzle as it is played: its solution, the hint, and what is said of the walk.
import { batch, computed } from "@preact/signals";
import { t } from "../shared/language";
import { at } from "../shared/lists";
import { namedSquare } from "../shared/squares";
import type { Remark } from "../ui/messages";
import { breachOf } from "./clues";
import { askForHint, asked, dead, hint, outlook, visitedSoFar } from "./outlook";
import {
  board,
  clues,
  knight,
  nameOf,
  player,
  puzzling,
  setWalk,
  solution,
  squareCount,
  step,
  trail,
  unplaced,
} from "./state";

export const breach = computed(() =>
  puzzling.value && !unplaced.value ? breachOf(trail.value, step.value, clues.value) : undefined,
);

/** The square that a hint marks. Before the knight is placed, that is the start. */
export const hintedSquare = computed(() => {
  if (!unplaced.value) return hint.value;
  return asked.value ? namedSquare(board.value, solution.reply.value?.path?.[0] ?? "") : undefined;
});

export const askForPuzzleHint = () => Promise.all([solution.answer(), askForHint()]);

export function startAgain(): void {
  batch(() => {
    knight.placed.value = knight.revealed.value = false;
    setWalk("", 0);
  });
}

export function leavePuzzle(): void {
  batch(() => {
    startAgain();
    knight.clues.value = "";
  });
}

/** Shows the whole solution, or the user's walk again. */
export function reveal(shown: boolean): void {
  batch(() => {
    knight.revealed.value = shown;
    player.load(trail.value.leaps, trail.value.leaps);
    // The solution may be on its way.
    if (shown) knight.step.value = squareCount.value - 1;
  });
  if (shown) void solution.answer();
}

/** The first step at which the walk leaves the only solution. */
function firstWrongStep(): number | undefined {
  const { unique, path } = solution.reply.value ?? {};
  if (!unique || !path) return undefined;
  return trail.value.squares.findIndex((square, index) => nameOf(square) !== at(path, index)) + 1;
}

function ofTheSolution(): Remark {
  const [reply, failure] = [solution.reply.value, solution.failure.value];
  if (reply?.path) return { tone: "plain", text: t("knight-solution-shown") };
  const why = reply?.reason ?? failure?.reason;
  return why === undefined ? { tone: "plain", text: t("knight-searching") } : { tone: "bad", text: why };
}

export const puzzleRemark = computed((): Remark | undefined => {
  if (knight.revealed.value || solution.reply.value?.status === "impossible") return ofTheSolution();
  if (unplaced.value) {
    if (hintedSquare.value === undefined) return asked.value ? ofTheSolution() : undefined;
    return { tone: "good", text: t("knight-hint-start", { square: nameOf(hintedSquare.value) }) };
  }
  const wrong = asked.value && dead.value ? firstWrongStep() : undefined;
  if (wrong === 1) return { tone: "bad", text: t("knight-wrong-start") };
  if (wrong !== undefined) return { tone: "bad", text: t("knight-wrong-step", { wrong, right: wrong - 1 }) };
  if (breach.value) {
    const { clue, how } = breach.value;
    return { tone: "bad", text: t(`knight-breach-${how}`, { square: nameOf(clue.square), step: clue.step }) };
  }
  if (step.value + 1 === squareCount.value) return { tone: "good", text: t("knight-puzzle-solved") };
  // The library's proof would take the walk's own steps for clues.
  if (asked.value && dead.value) return { tone: "bad", text: t("knight-dead-end") };
  if (outlook.value || step.value === 0) return outlook.value;
  const next = clues.value.find((clue) => clue.step > step.value + 1);
  const ahead = next && t("knight-next-clue", { square: nameOf(next.square), step: next.step });
  return { tone: "plain", text: `${visitedSoFar()} ${ahead ?? ""}`.trim() };
});

// The starts from which the plain rule gets stuck.
import { batch, computed } from "@preact/signals";
import { Job } from "../api/job";
import { namedSquare } from "../shared/squares";
import { placeStart } from "./editing";
import { run } from "./solving";
import { board, ground, history, knight, puzzling, start, tieBreak } from "./state";

/** A survey is of open tours that may end anywhere. */
export const canSurvey = computed(() => !knight.closed.value && knight.end.value === "");

export const surveyor = new Job(
  "knight/survey",
  () =>
    knight.survey.value && knight.method.value === "warnsdorff" && canSurvey.value && !puzzling.value
      ? { ...ground.value, ...tieBreak.value }
      : undefined,
  { when: () => history.shown.value },
);

export const stuckStarts = computed((): ReadonlySet<number> => {
  const names = surveyor.reply.value?.boards[0]?.squares ?? [];
  return new Set(names.flatMap((name) => namedSquare(board.value, name) ?? []));
});

export function runFrom(square: number): Promise<void> {
  return batch(() => {
    placeStart(square);
    return run();
  });
}

export async function runFromNext(): Promise<void> {
  const all = [...stuckStarts.value];
  const next = all[(all.indexOf(start.value) + 1) % all.length];
  if (next !== undefined) await runFrom(next);
}

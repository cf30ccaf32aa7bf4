// What the library says of the maze, and the mazes that it makes.
import { batch, computed } from "@preact/signals";
import { Job } from "../api/job";
import { walkThrough } from "../die/die";
import { Notice } from "../shared/history";
import { t } from "../shared/language";
import { squareAt } from "../shared/squares";
import type { Remark } from "../ui/messages";
import { file, finished, history, maze, placeOf, size, take, walk } from "./state";

const posed = () => ({ maze: file.value });

export const solver = new Job("roll/maze/solve", posed, { when: () => history.shown.value });

/** Finds the shortest round trip that begins with the walk so far. */
export const hinter = new Job("roll/maze/solve", () => ({ ...posed(), path: walk.track.value.map(placeOf) }));

export const maker = new Job(
  "roll/maze/new",
  () => ({ board: `${maze.columns.value}x${maze.rows.value}`, min_rolls: maze.rolls.value || undefined }),
  { about: () => file.value },
);
/** That the maze which has just been made is shorter than was asked. */
export const shortfall = new Notice(history);

export const sheet = new Job("page/maze.svg", posed);
export const solutionSheet = new Job("page/maze-solution.svg", () =>
  solver.reply.value?.status === "impossible" ? undefined : posed(),
);

const squaresOf = (path: readonly (readonly [number, number])[]) =>
  path.flatMap(([row, column]) => squareAt(size.value, column - 1, row - 1) ?? []);

/** The square that the hint names. */
export const hinted = computed(() => squaresOf(hinter.reply.value?.path ?? [])[maze.step.value + 1]);

function hint(): Remark | undefined {
  const { status, rolls = 0 } = hinter.reply.value ?? {};
  if (status === "impossible") return { tone: "bad", text: t("maze-dead-end") };
  if (hinted.value === undefined) return undefined;
  const [row, column] = placeOf(hinted.value);
  return { tone: "good", text: t("maze-hint-at", { row, column, left: rolls - maze.step.value }) };
}

export function verdict(): Remark | undefined {
  const [step, { status, rolls }] = [maze.step.value, solver.reply.value ?? {}];
  if (status === "impossible") return { tone: "bad", text: t("maze-no-solution") };
  if (maze.tool.value !== "play") return undefined;
  if (finished.value) {
    const said = [t("maze-home", { rolls: step })];
    if (rolls !== undefined) said.push(rolls === step ? t("maze-shortest") : t("maze-shorter", { rolls }));
    return { tone: "good", text: said.join(" ") };
  }
  return hint() ?? (walk.onward.value.length === 0 ? { tone: "bad", text: t("maze-stuck") } : undefined);
}

export function askHint(): void {
  maze.tool.value = "play";
  walk.player.seek(maze.step.value);
  void hinter.answer();
}

export async function watch(): Promise<void> {
  const path = (await solver.answer())?.path;
  if (!path) return;
  batch(() => {
    maze.tool.value = "play";
    walk.take(walkThrough(size.value, squaresOf(path)));
    walk.player.play();
  });
}

export async function invent(): Promise<void> {
  const reply = await maker.run();
  if (!reply) return;
  take(reply.name, reply.maze);
  if (reply.status === "gave_up") shortfall.say(() => t("maze-too-short", { rolls: reply.rolls }));
}

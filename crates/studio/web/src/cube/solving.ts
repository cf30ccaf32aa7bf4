import { batch, computed } from "@preact/signals";
import { Job } from "../api/job";
import { t } from "../shared/language";
import type { Remark } from "../ui/messages";
import { settled } from "./position";
import { writeSteps } from "./stages";
import { after, blanks, cube, moves, ownCount, player, positionAt } from "./state";
import { SOLVED, isSolved, movesOf } from "./stickers";

/** It solves the cube that the position's field names, wherever the playback has got to. */
export const solver = new Job("cube/solve", () => {
  if (blanks.value > 0) return undefined;
  const method = cube.method.value;
  return {
    position: positionAt(ownCount.value),
    form: cube.from.value === SOLVED ? ("moves" as const) : ("stickers" as const),
    method,
    ...(method !== "kvant" && {
      max_length: cube.length.value || undefined,
      time: cube.time.value || undefined,
      memory: cube.memory.value.trim() || undefined,
    }),
  };
});

/** Says whether the position could be read. */
export async function solve(): Promise<boolean> {
  if (!(await settled())) return false;
  cube.face.value = 0;
  const reply = await solver.run();
  if (reply?.solution === undefined) return true;
  const parts = reply.stages?.flatMap((stage) => stage.steps.map((step) => step.moves)) ?? [reply.solution];
  batch(() => {
    cube.solution.value = movesOf(parts.join(" ")).join(" ");
    cube.steps.value = writeSteps(reply.stages ?? []);
    cube.proven.value = reply.optimal === true;
    cube.partial.value = false;
    player.load(moves.value.length, ownCount.value);
  });
  return true;
}

export const verdict = computed((): Remark | undefined => {
  const [reply, turns] = [solver.reply.value, moves.value.length - ownCount.value];
  if (solver.busy.value) return undefined;
  if (reply?.reason !== undefined) {
    const best = reply.length === undefined ? "" : ` ${t("cube-best-so-far", { turns: reply.length })}`;
    return { tone: "bad", text: reply.reason + best };
  }
  if (turns === 0) return reply?.length === 0 ? { tone: "good", text: t("cube-solved-already") } : undefined;
  // A link may hold any moves as its solution.
  if (!isSolved(after(Infinity))) {
    return cube.partial.value
      ? { tone: "plain", text: t("cube-partial-solution") }
      : { tone: "bad", text: t("cube-false-solution") };
  }
  return { tone: "good", text: t(cube.proven.value ? "cube-shortest" : "cube-solution", { turns }) };
});

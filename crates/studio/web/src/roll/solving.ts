// What the library says of the problem, and the problems that it reads and makes.
import { batch, computed } from "@preact/signals";
import { call } from "../api/client";
import { Job, awaited } from "../api/job";
import { walkThrough } from "../die/die";
import { jumps } from "../shared/history";
import { figure, t } from "../shared/language";
import { mapText, namedSquare } from "../shared/squares";
import type { Complaint, Remark } from "../ui/messages";
import { board, cost, end, history, isWall, problem, roll, size, take, walk, weightOf } from "./state";

const rules = computed(() => {
  const pay = roll.pay.value;
  if (roll.squares.value === "") return { pay, board: board.value };
  // A comma ends each cell, so that a column of weights is not read digit by digit.
  return { pay, map: mapText(size.value, (square) => `${isWall(square) ? "#" : weightOf(square)},`, "") };
});
const posed = () => ({ ...rules.value, problem: problem.value });

export const solver = new Job("roll/solve", () => ({ ...posed(), heat: true, count_paths: true }), {
  when: () => history.shown.value,
});

export const picture = new Job("page/roll.svg", () => ({ ...posed(), heat: roll.heat.value }));

// A path longer than the board is wide must wander, which makes it worth looking for.
export const maker = new Job(
  "roll/new",
  () => ({ ...rules.value, min_rolls: roll.width.value + roll.height.value, time: 1 }),
  { about: () => problem.value },
);

export function verdict(): Remark | undefined {
  const { reason, cost: least } = solver.reply.value ?? {};
  if (reason !== undefined) return { tone: "bad", text: reason };
  if (roll.tool.value !== "roll" || walk.here.value.square !== end.value || least === undefined)
    return undefined;
  const [paid, over] = [figure(cost.value), cost.value - BigInt(least)];
  return over === 0n
    ? { tone: "good", text: t("roll-arrived-best", { paid }) }
    : { tone: "bad", text: t("roll-arrived-over", { paid, over: figure(over) }) };
}

export async function watch(): Promise<void> {
  const path = (await solver.answer())?.path?.flatMap((name) => namedSquare(size.value, name) ?? []);
  if (!path) return;
  batch(() => {
    roll.tool.value = "roll";
    walk.take(walkThrough(size.value, path));
    walk.player.play();
  });
}

/** Takes a problem as people type it, or says what is wrong with it. */
export async function read(typed: string): Promise<Complaint> {
  const before = jumps.value;
  const outcome = await awaited(call("roll/solve", { problem: typed, board: board.value, echo: true }));
  if (jumps.value !== before) return undefined;
  if ("failure" in outcome) return outcome.failure;
  take(outcome.reply.problem ?? problem.value);
  return undefined;
}

export async function invent(): Promise<void> {
  const reply = await maker.run();
  if (reply) take(reply.problem);
}

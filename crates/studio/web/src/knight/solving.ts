// The solver's tour, and what it says of it.
import { batch, computed } from "@preact/signals";
import { t } from "../shared/language";
import type { Remark } from "../ui/messages";
import { clear } from "./editing";
import { knight, player, solver, step, symmetry, trail } from "./state";

/** Asks for the tour, and plays it. */
export async function run(seed = knight.seed.value, uniform = false): Promise<void> {
  batch(() => {
    clear();
    knight.seed.value = seed;
    knight.uniform.value = uniform;
    knight.run.value = true;
  });
  if (!(await solver.answer())) return;
  player.load(trail.value.leaps);
  player.play();
}

const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

export const another = () => run(newSeed());
export const drawEvenly = () => run(newSeed(), true);

/** The knight stands where the rule got stuck. */
export const stuck = computed(() => {
  const { status, moves } = solver.reply.value ?? {};
  return status !== "solved" && moves !== undefined && player.done.value === trail.value.leaps;
});

export const verdict = computed((): Remark | undefined => {
  if (!knight.run.value) return undefined;
  const [reply, failure] = [solver.reply.value, solver.failure.value];
  if (solver.slow.value || !(reply ?? failure)) return { tone: "plain", text: t("knight-searching") };
  if (reply?.status === "solved") {
    const kind = symmetry.value ?? (reply.closed ? "closed" : "open");
    const drawn = knight.uniform.value ? ` ${t("knight-drawn-evenly")}` : "";
    return { tone: "good", text: t(`knight-found-${kind}`) + drawn };
  }
  // That the rule gets stuck is told when the knight gets there, so that it can be watched.
  if (step.value < trail.value.leaps) return undefined;
  return { tone: "bad", text: reply?.reason ?? failure?.reason ?? "" };
});

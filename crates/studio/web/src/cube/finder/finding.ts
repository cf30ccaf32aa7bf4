// What the finder is asked, and what it has found.
import { batch, computed } from "@preact/signals";
import { Job } from "../../api/job";
import { t } from "../../shared/language";
import type { Remark } from "../../ui/messages";
import { settled } from "../position";
import { blanks, cube, demonstrate, follow, ownCount, positionAt } from "../state";
import { movesOf } from "../stickers";
import { goalFields } from "./Goal";

/** More words than this are counted and not listed. */
export const MOST_LISTED = 200;

export const solves = computed(() => cube.seeks.value === "solution");

const shown = () => (blanks.value > 0 ? undefined : positionAt(ownCount.value));
const wanted = () => cube.wanted.value.trim() || shown();
const isList = () => cube.all.value || cube.extra.value > 0 || cube.best.value > 0;

const asking = (position: string | undefined) =>
  position === undefined
    ? undefined
    : {
        position,
        ...goalFields(),
        moves: cube.allowed.value.trim() || undefined,
        ignore: cube.ignored.value.trim() || undefined,
        metric: cube.metric.value,
        auf: cube.auf.value,
        all: cube.all.value,
        extra: cube.extra.value || undefined,
        best: cube.best.value || undefined,
        sort: cube.sort.value === "fingers" ? cube.sort.value : undefined,
        memory: cube.memory.value.trim() || undefined,
      };

const maker = new Job("cube/find", () => (solves.value ? undefined : asking(wanted())));

const solver = new Job("cube/solve", () => {
  const request = solves.value ? asking(shown()) : undefined;
  return request && { ...request, method: "optimal" as const, neutral: cube.neutral.value };
});

export const finder = computed(() => (solves.value ? solver : maker));

export async function find(): Promise<void> {
  const isTyped = !solves.value && cube.wanted.value.trim() !== "";
  if (isTyped || (await settled())) await finder.value.run();
}

/** The list as it stands: the reply's, or during the search the words so far. */
export const words = computed(() => {
  const solved = solver.reply.value;
  const whole =
    maker.reply.value?.words ?? solved?.solutions ?? (solved?.solution ? [solved.solution] : undefined);
  return (whole ?? finder.value.progress.value?.found ?? []).slice(0, MOST_LISTED);
});

export function play(word: string): void {
  const moves = word.replace(/[()]/g, "");
  if (solves.value) follow(movesOf(moves));
  else {
    // To play a word changes the cube, so the effect that was sought is written down, and the list stays true.
    batch(() => {
      cube.wanted.value = wanted() ?? "";
      demonstrate(moves);
    });
  }
}

export const summary = computed((): Remark | undefined => {
  const reply = finder.value.reply.value;
  if (!reply) {
    const count = finder.value.progress.value?.count;
    return count ? { tone: "plain", text: t("cube-found-so-far", { count }) } : undefined;
  }
  if (reply.reason !== undefined) return { tone: "bad", text: reply.reason };
  const count = reply.count ?? 1;
  if (count === 1 && reply.length === 0 && !words.value[0])
    return { tone: "good", text: t("cube-found-nothing-to-do") };
  const length = t(`cube-length-${reply.metric}`, { turns: reply.length ?? 0 });
  const isShortest = cube.extra.value === 0 && cube.best.value === 0;
  const found = !isShortest
    ? t("cube-found-list", { count })
    : isList() || cube.sort.value === "fingers"
      ? t("cube-found-all", { count, length })
      : t("cube-found-one", { length });
  const listed = count > MOST_LISTED ? ` ${t("cube-found-listed", { count: MOST_LISTED })}` : "";
  return { tone: "good", text: found + listed };
});

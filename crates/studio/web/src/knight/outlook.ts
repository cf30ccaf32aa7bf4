// Whether the walk so far can still become a tour. One answer serves the warning, the hint and the finish.
import { computed, signal } from "@preact/signals";
import type { RequestOf } from "../api/client";
import { Job } from "../api/job";
import { counted } from "../shared/lists";
import { squareName } from "../shared/squares";
import type { Remark } from "../ui/controls";
import {
  answer,
  board,
  codes,
  here,
  knight,
  player,
  refusal,
  rules,
  setWalk,
  squareCount,
  trail,
} from "./state";

/** A warning is asked for unbidden, so it may not search for long. */
const WARNING_SECONDS = 3;

interface Outlook {
  readonly rules: typeof rules.value;
  /** A whole tour, or a walk that no tour begins with, or one about which nothing was learnt. */
  readonly codes: string;
  readonly kind: "tour" | "dead" | "unknown";
  readonly reason: string;
}

export const lookout = new Job();
const learnt = signal<Outlook>();
const hinted = signal<{ trail: unknown; step: number }>();

const walked = computed(() => codes.value.slice(0, knight.step.value));

/** What is known of the walk so far: a tour covers its beginnings, and a dead walk its continuations. */
const outlook = computed(() => {
  const known = learnt.value;
  if (known?.rules !== rules.value) return undefined;
  const covers = {
    tour: () => known.codes.startsWith(walked.value),
    dead: () => walked.value.startsWith(known.codes),
    unknown: () => walked.value === known.codes,
  };
  return covers[known.kind]() ? known : undefined;
});

export function completionRequest(step = knight.step.value): RequestOf<"knight/tour"> {
  const squares = trail.value.squares.subarray(0, step + 1);
  const path = Array.from(squares, (square) => squareName(board.value, square)).join(" ");
  return { ...rules.value, path: squares.length > 1 ? path : undefined };
}

async function look(time?: number): Promise<void> {
  const asked = { rules: rules.value, codes: walked.value };
  const reply = await lookout.run("page/tour", { ...completionRequest(), time });
  const reason = reply?.reason ?? lookout.failure.value?.reason;
  if (reply?.status === "solved")
    learnt.value = { ...asked, kind: "tour", codes: reply.moves ?? "", reason: "" };
  else if (reason)
    learnt.value = { ...asked, kind: reply?.status === "impossible" ? "dead" : "unknown", reason };
}

const allVisited = computed(() => knight.step.value + 1 === squareCount.value);

/** The walk about which a warning is due and nothing is known yet. */
export const unjudged = computed(() => {
  const wanted = !knight.run.value && knight.step.value > 0 && (knight.warn.value || allVisited.value);
  return wanted && !outlook.value ? { rules: rules.value, walked: walked.value } : undefined;
});

export const judge = () => look(WARNING_SECONDS);

/** The codes of a tour that begins with the walk so far, if there is one. */
export async function completion(): Promise<string | undefined> {
  player.pause();
  refusal.value = undefined;
  const asked = { trail: trail.value, step: knight.step.value };
  if (
    knight.run.value &&
    trail.value.squares.length === squareCount.value &&
    answer.value?.remark.tone === "good"
  ) {
    learnt.value = { rules: rules.value, codes: codes.value, kind: "tour", reason: "" };
  }
  if (outlook.value === undefined || outlook.value.kind === "unknown") await look();
  if (asked.trail !== trail.value || asked.step !== knight.step.value) return undefined;
  hinted.value = asked;
  return outlook.value?.kind === "tour" ? outlook.value.codes : undefined;
}

export async function finish(): Promise<void> {
  const tour = await completion();
  if (tour === undefined || allVisited.value) return;
  setWalk(tour, knight.step.value);
  player.play();
}

const asking = computed(() => hinted.value?.trail === trail.value && hinted.value.step === knight.step.value);

export const hint = computed(() => {
  const step = knight.step.value;
  const code = asking.value && outlook.value?.kind === "tour" ? outlook.value.codes[step] : undefined;
  return code === undefined ? undefined : trail.value.leap(here.value, Number(code), step);
});

/** What to say of the walk, if anything. */
export const walkRemark = computed((): Remark | undefined => {
  const step = knight.step.value;
  if (!asking.value && (knight.run.value || step === 0)) return undefined;
  const visited = `${step + 1} of ${counted(squareCount.value, "square")}.`;
  const known = asking.value || knight.warn.value || allVisited.value ? outlook.value : undefined;
  if (known?.kind === "dead") {
    return {
      tone: "bad",
      text: `${step === 0 ? "" : "This walk can no longer be finished. "}${known.reason}`,
    };
  }
  if (known?.kind === "unknown") {
    return { tone: "plain", text: `${visited} Whether it can be finished is not known. ${known.reason}` };
  }
  if (hint.value !== undefined) {
    return { tone: "good", text: `Hint: ${squareName(board.value, hint.value)} keeps a tour possible.` };
  }
  if (known && allVisited.value) return { tone: "good", text: "A whole tour: every square, once." };
  if (known) return { tone: "plain", text: `${visited} A tour is still possible.` };
  const stuck = !allVisited.value && trail.value.onward(here.value, step).length === 0;
  return stuck ? { tone: "bad", text: `Stuck after ${visited}` } : { tone: "plain", text: visited };
});

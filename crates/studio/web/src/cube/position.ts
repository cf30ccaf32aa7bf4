// Where a cube comes from, and what the library says of it.
import { batch, computed } from "@preact/signals";
import { Job } from "../api/job";
import { asPartOf } from "../shared/history";
import { inColours, recoloured, stickersAt } from "./labels";
import { after, blanks, cube, history, set } from "./state";
import { MOST_MOVES, SOLVED, movesOf } from "./stickers";

const shown = () => history.shown.value;

export const reader = new Job(
  "cube/show",
  () => (cube.typed.value.trim() === "" ? undefined : { position: cube.typed.value, brief: true }),
  { when: shown },
);

/** Describes the cube as it will be once the move under way is done. */
export const describer = new Job(
  "cube/show",
  () =>
    blanks.value > 0
      ? undefined
      : { position: inColours(after(cube.step.value)), form: "stickers" as const, brief: true },
  { when: shown },
);

/** The cube's effect, or why it is no cube. */
export const description = computed(() => {
  const outcome = describer.latest.value;
  return { reply: undefined, failure: undefined, ...outcome };
});

export const faulty = computed(() => {
  const { reply, failure } = description.value;
  return stickersAt((failure ?? reply)?.pieces ?? []);
});

export const scrambler = new Job("cube/scramble", () => ({}), {
  about: () => [cube.from.value, cube.moves.value],
});

/** Makes the cube what its field says, and says whether that could be read. Moves can be played back. */
export async function takeTyped(typing: object = {}): Promise<boolean> {
  const text = cube.typed.value;
  if (!reader.ready.value) return true;
  const reply = await reader.answer();
  if (!reply) return false;
  const word = movesOf(reply.moves ?? "");
  const isWord = reply.moves !== undefined && word.length <= MOST_MOVES;
  const [from, moves] = isWord ? [SOLVED, word] : [recoloured(reply.facelets, reply.colours), []];
  if (from === cube.from.value && moves.join(" ") === cube.moves.value) return true;
  asPartOf(typing, () =>
    batch(() => {
      set(from, moves);
      cube.typed.value = text;
    }),
  );
  return true;
}

/** Takes a position in any form. */
export function type(text: string, typing: object = {}): void {
  asPartOf(typing, () =>
    batch(() => {
      if (text.trim() === "") set(SOLVED);
      cube.typed.value = text;
    }),
  );
  void takeTyped(typing);
}

export async function scramble(): Promise<void> {
  const reply = await scrambler.run();
  if (reply?.scramble !== undefined) set(SOLVED, movesOf(reply.scramble));
}

/** Waits for a cube that is on its way, typed or drawn, and says whether there is one to work on. */
export async function settled(): Promise<boolean> {
  if (scrambler.busy.value) await scrambler.answer();
  return takeTyped();
}

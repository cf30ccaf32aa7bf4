// Setting a puzzle: one that the library makes, or one that the user has pasted.
import { batch, computed, signal } from "@preact/signals";
import { Job } from "../api/job";
import { t } from "../shared/language";
import { range } from "../shared/lists";
import type { Complaint } from "../ui/messages";
import { fitBoard } from "./camera";
import { cluesText } from "./clues";
import { startAgain } from "./puzzle";
import { board, fit, ground, knight, nameOf } from "./state";

/** A large board's map is not written out after each new hole for a puzzle that nobody has asked for. */
const wanted = signal(false);

export const maker = new Job("knight/puzzle", () => (wanted.value ? ground.value : undefined), {
  about: () => knight.clues.value,
});

function setClues(clues: readonly (readonly [string, number])[]): void {
  batch(() => {
    startAgain();
    knight.clues.value = cluesText(clues);
    fit();
  });
}

export async function makePuzzle(): Promise<void> {
  wanted.value = true;
  const clues = Object.entries((await maker.run())?.clues ?? {});
  if (clues.length > 0) setClues(clues);
}

/** Why the board has no puzzle. */
export const unmade = computed(() => {
  const reply = maker.reply.value;
  if (!reply || Object.keys(reply.clues ?? {}).length > 0) return undefined;
  return reply.reason ?? t("knight-puzzle-needless");
});

/** A grid shows its own board. */
const gridReader = new Job("page/clues", () => ({ board: "", clues: knight.pasted.value }));
const isList = computed(() => gridReader.failure.value?.code === "bad_board");
const listReader = new Job("page/clues", () =>
  isList.value ? { ...ground.value, clues: knight.pasted.value } : undefined,
);
const reader = computed(() => (isList.value ? listReader : gridReader));

export async function takePasted(): Promise<void> {
  const sheet = (await gridReader.answer()) ?? (await listReader.answer());
  if (!sheet || sheet.clues.length === 0) return;
  batch(() => {
    knight.width.value = sheet.width;
    knight.height.value = sheet.height;
    knight.holes.value = sheet.holes.join(",");
    const free = range(sheet.width * sheet.height).findLast((square) => !board.value.holes.has(square));
    knight.start.value = nameOf(free ?? 0);
    setClues(sheet.clues);
    fitBoard();
  });
}

export const unread = computed((): Complaint => {
  const { reply, failure } = reader.value;
  return reply.value?.clues.length === 0 ? t("knight-pasted-empty") : failure.value;
});

/** How the clues on the board were read, where their text could have meant others. */
export const reading = computed(() => {
  const sheet = reader.value.reply.value;
  return sheet && cluesText(sheet.clues) === knight.clues.value ? sheet.reading : undefined;
});

// The knight's document, and the board and the trail that follow from it.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Job } from "../api/job";
import { History, Notice } from "../shared/history";
import { at } from "../shared/lists";
import { Player } from "../shared/player";
import { choice, decimal, flag, passing, signalsOf, text, unlinked, whole } from "../shared/settings";
import { SQUARE_NAME, mapText, namedSquare, shifted, squareName } from "../shared/squares";
import { CLUES, cluesText, readClues } from "./clues";
import { LEAPS, Trail, type Board } from "./trail";

export const MOST_SIDE = 2000;
export const MOST_CELL = 200;
export const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 2000, 25_000, 100_000];
export const TOOLS = ["walk", "start", "end", "holes"] as const;
export const TIES = ["order", "roth", "pohl", "chance"] as const;
export const SYMMETRIES = ["none", "half", "quarter"] as const;
/** Each of the eight move codes, once. */
export const ORDER = /^(?:([0-7])(?!.*\1)){8}$/;

const settings = {
  width: whole(8, 1, MOST_SIDE),
  height: whole(8, 1, MOST_SIDE),
  start: text("a1", SQUARE_NAME),
  end: text(),
  holes: text(),
  closed: flag(),
  method: choice("auto", "warnsdorff"),
  symmetry: choice(...SYMMETRIES),
  ties: choice(...TIES),
  order: text("01234567", ORDER),
  /** The starts from which the plain rule gets stuck are marked. */
  survey: flag(),
  /** With any of these, the board is a puzzle. */
  clues: text("", CLUES),
  /** The user has chosen the start of a puzzle whose clues do not give it. */
  placed: flag(),
  /** A puzzle's solution is shown in place of the walk. Whoever is sent the link gets the puzzle. */
  revealed: unlinked(flag()),
  /** Clues as they were typed. */
  pasted: unlinked(text()),
  /** The solver's tour was drawn from all of them with equal chance. */
  uniform: flag(),
  seed: whole(0, 0, 999_999_999),
  /** The solver's tour is shown. It is asked for again when a link is opened, which keeps the link short. */
  run: flag(),
  /** The move codes of a walk. */
  walk: text("", /^[0-7]*$/),
  step: passing(whole(0, 0, MOST_SIDE ** 2)),
  speed: passing(whole(8, 1, 1_000_000)),
  /** A cell's side in pixels; 0 fits the board to the window. */
  cell: passing(decimal(0, 0, MOST_CELL)),
  /** The middle of the view, in cells to the right of a1's corner and above it. Without it, the knight. */
  centre: passing(text("", /^(\d{1,4}(\.\d+)?,\d{1,4}(\.\d+)?)?$/)),
  numbers: flag(true),
  line: flag(true),
  access: flag(),
  warn: flag(true),
  /** The keys of the user's pictures in the album. */
  horse: unlinked(text()),
  light: unlinked(text()),
  dark: unlinked(text()),
};
export const knight = signalsOf(settings);
export const history = new History(settings, restore);
/** Why the last click or key did nothing. */
export const notice = new Notice(history);

export const player = new Player(knight.step, knight.speed);
export const chosenTool = signal<(typeof TOOLS)[number]>("walk");

const holeNames = computed(() => knight.holes.value.split(",").filter(Boolean));

export const board = computed((): Board => {
  const size = { width: knight.width.value, height: knight.height.value };
  return { ...size, holes: new Set(holeNames.value.flatMap((name) => namedSquare(size, name) ?? [])) };
});
export const squareCount = computed(() => board.value.width * board.value.height - board.value.holes.size);
export const start = computed(() => namedSquare(board.value, knight.start.value) ?? 0);
export const end = computed(() => namedSquare(board.value, knight.end.value));
export const nameOf = (square: number) => squareName(board.value, square);

export const clues = computed(() => readClues(board.value, knight.clues.value));
export const puzzling = computed(() => clues.value.length > 0);
export const givenStart = computed(() => clues.value.find((clue) => clue.step === 1)?.square);
/** A puzzle's board is not edited. */
export const tool = computed(() => (puzzling.value ? "walk" : chosenTool.value));

/** The board as a request names it. */
export const ground = computed(() => {
  const { width, height, holes } = board.value;
  if (holes.size === 0) return { board: `${width}x${height}` };
  return { map: mapText(board.value, (square) => (holes.has(square) ? "#" : "."), "") };
});

/** The board and its clues. */
export const sheet = computed(() => ({
  ...ground.value,
  clues: clues.value.map(({ square, step }) => `${nameOf(square)}=${step}`).join(" "),
}));

/** What any tour must satisfy. */
export const rules = computed(() => ({
  ...(puzzling.value ? sheet.value : ground.value),
  start: knight.start.value,
  end: knight.end.value || undefined,
  closed: knight.closed.value,
}));

export const tieBreak = computed(() => ({
  ties: knight.ties.value === "order" ? knight.order.value : knight.ties.value,
  seed: knight.ties.value === "chance" ? knight.seed.value : undefined,
}));

/** The turn that must leave the solver's tour unchanged. */
export const symmetry = computed(() => {
  const turn = knight.symmetry.value;
  const applies = knight.closed.value && knight.method.value === "auto" && !knight.uniform.value;
  return applies && turn !== "none" ? turn : undefined;
});

export function tourRequest() {
  const [method, seed] = [knight.method.value, knight.seed.value];
  if (knight.uniform.value) return { ...rules.value, uniform: true, seed };
  if (method === "warnsdorff") return { ...rules.value, method, ...tieBreak.value };
  return { ...rules.value, symmetry: symmetry.value, seed: seed > 0 ? seed : undefined };
}

export const solver = new Job("page/tour", () => (knight.run.value ? tourRequest() : undefined), {
  when: () => history.shown.value,
});

/** A tour that fits the clues, and whether it is the only one. */
export const solution = new Job("knight/tour", () => (puzzling.value ? sheet.value : undefined), {
  when: () => history.shown.value,
});

/** The solution's squares, while it is shown. */
const revealed = computed(() => {
  const path = knight.revealed.value ? solution.reply.value?.path : undefined;
  return path?.flatMap((name) => namedSquare(board.value, name) ?? []);
});

/** The knight waits beside the board for a puzzle's start to be chosen. */
export const unplaced = computed(
  () => puzzling.value && givenStart.value === undefined && !knight.placed.value && !revealed.value,
);

/** The library's walk is on the board, and not the user's. */
const watching = computed(() => knight.run.value || knight.revealed.value);

/** Once the library has replied: the codes of its tour, or of the walk on which it got stuck. */
const found = computed(() => {
  const squares = revealed.value;
  if (!squares) return solver.reply.value && (solver.reply.value.moves ?? "");
  const code = (to: number, index: number) =>
    LEAPS.findIndex((leap) => shifted(board.value, at(squares, index), leap) === to);
  return squares.slice(1).map(code).join("");
});

export const codes = computed(() => (watching.value ? (found.value ?? "") : knight.walk.value));
export const trail = computed(() => new Trail(board.value, revealed.value?.[0] ?? start.value, codes.value));
/** The leaps made, with the one under way. A link's step may be ahead of it, while its tour is on the way. */
export const step = computed(() => Math.min(knight.step.value, trail.value.leaps));
/** The knight's square, or the one to which it is leaping. */
export const here = computed(() => at(trail.value.squares, step.value));

/** The whole trail is a tour by the rules. */
export const isTour = computed(() => {
  const { leaps, last, closes } = trail.value;
  return leaps + 1 === squareCount.value && (end.value ?? last) === last && (closes || !knight.closed.value);
});

effect(() => {
  if (found.value !== undefined) untracked(() => player.load(trail.value.leaps, knight.step.value));
});

/** Takes a walk, and rests after so many of its leaps. */
export function setWalk(walk: string, leaps: number): void {
  batch(() => {
    knight.run.value = knight.uniform.value = false;
    knight.walk.value = walk;
    player.load(walk.length, leaps);
  });
}

export function setHoles(holes: Iterable<number>): void {
  knight.holes.value = [...holes]
    .sort((a, b) => a - b)
    .map(nameOf)
    .join(",");
}

/** A puzzle has no rules but its clues. Says whether all of those fit the board. */
function fitPuzzle(): boolean {
  const count = knight.clues.value.split(",").filter(Boolean).length;
  knight.clues.value = cluesText(clues.value.map(({ square, step }) => [nameOf(square), step]));
  if (puzzling.value) {
    knight.closed.value = knight.run.value = false;
    knight.end.value = "";
    if (givenStart.value !== undefined) knight.start.value = nameOf(givenStart.value);
    else if (knight.walk.value !== "") knight.placed.value = true;
  } else knight.placed.value = knight.revealed.value = false;
  return clues.value.length === count;
}

/** Drops whatever lies off the board or in a hole, and names it. A walk is kept as far as it is legal. */
export function fit(): string[] {
  const dropped: string[] = fitPuzzle() ? [] : ["clues"];
  if (namedSquare(board.value, knight.start.value) === undefined) {
    knight.start.value = "a1";
    dropped.push("start");
  }
  if (knight.end.value !== "" && end.value === undefined) {
    knight.end.value = "";
    dropped.push("end");
  }
  const holes = [...board.value.holes].filter((square) => square !== start.value && square !== end.value);
  if (holes.length < holeNames.value.length) dropped.push("holes");
  setHoles(holes);
  const walked = knight.revealed.value ? new Trail(board.value, start.value, knight.walk.value) : trail.value;
  const legal = knight.run.value ? 0 : walked.leaps;
  if (legal < knight.walk.value.length) dropped.push("walk");
  knight.walk.value = knight.walk.value.slice(0, legal);
  return dropped;
}

function restore(): string[] {
  const [dropped, wanted] = [fit(), knight.step.value];
  player.load(trail.value.leaps, wanted);
  if (watching.value && found.value === undefined) knight.step.value = wanted;
  return dropped;
}

// The cube's document, and what follows from it without the library.
import { batch, computed, signal } from "@preact/signals";
import { History } from "../shared/history";
import { at } from "../shared/lists";
import { Player } from "../shared/player";
import { choice, flag, passing, signalsOf, text, unlinked, whole } from "../shared/settings";
import { inColours, spelt } from "./labels";
import { STEPS, readSteps } from "./stages";
import { BLANK, FACELETS, MOST_MOVES, SOLVED, WORD, movesOf, turned, type Face } from "./stickers";

export const SPEEDS = [1, 2, 3, 5, 10, 20];
export const MOST_TURNS = 30;
export const MOST_SECONDS = 86_400;
export const MOST_EXTRA = 10;
export const MOST_BEST = 200;
export const GOALS = [
  "whole",
  "cross",
  "xcross",
  "f2l",
  "oll",
  "coll",
  "eo",
  "eoline",
  "eocross",
  "2x2x2",
  "2x2x3",
  "first-block",
  "cmll",
  "dr",
  "htr",
  "painted",
] as const;

const settings = {
  /** The stickers before any move. */
  from: text(SOLVED, FACELETS),
  moves: text("", WORD),
  /** It follows `moves`. */
  solution: text("", WORD),
  /** How a solution by the Kvant method falls into stages and steps. */
  steps: text("", STEPS),
  /** The solver showed that no solution is shorter. A link cannot claim that. */
  proven: unlinked(flag()),
  /** The solution is the finder's, and may stop at a goal short of the solved cube. */
  partial: flag(),
  /** The stickers of `from` that a scan left in doubt, from 1. */
  doubtful: unlinked(text()),
  /** The face that is being entered, from 1 in the order of entry; 0 for none. */
  face: passing(whole(0, 0, 6)),
  step: passing(whole(0, 0, 2 * MOST_MOVES)),
  speed: passing(whole(2, 1, 100)),
  method: choice("fast", "optimal", "kvant"),
  notation: choice("latin", "russian"),
  labels: choice("none", "numbers", "letters"),
  /** The text of the position's field, for as long as it is the user's own. */
  typed: unlinked(text()),
  length: unlinked(whole(0, 0, MOST_TURNS)),
  time: unlinked(whole(0, 0, MOST_SECONDS)),
  memory: unlinked(text()),
  claim: unlinked(text()),
  wanted: unlinked(text()),
  allowed: unlinked(text()),
  ignored: unlinked(text()),
  metric: unlinked(choice("htm", "qtm", "stm")),
  all: unlinked(flag()),
  /** Whether the finder's words make an effect, or solve the cube that is shown. */
  seeks: unlinked(choice("effect", "solution")),
  goal: unlinked(choice(...GOALS)),
  /** The painted goal: see `finder/mask.ts`. */
  mask: unlinked(text("k".repeat(20), /^[kof]{20}$/)),
  neutral: unlinked(flag()),
  auf: unlinked(flag()),
  extra: unlinked(whole(0, 0, MOST_EXTRA)),
  best: unlinked(whole(0, 0, MOST_BEST)),
  sort: unlinked(choice("length", "fingers")),
};
export const cube = signalsOf(settings);
export const history = new History(settings, restore);

export const player = new Player(cube.step, cube.speed);
export const brush = signal<Face>("U");

/** The user's moves, then the solution. */
export const moves = computed(() => movesOf(`${cube.moves.value} ${cube.solution.value}`));
export const ownCount = computed(() => movesOf(cube.moves.value).length);
export const steps = computed(() => readSteps(cube.steps.value, ownCount.value));

const states = computed(() => {
  const all = [cube.from.value];
  for (const move of moves.value) all.push(turned(at(all, all.length - 1), move));
  return all;
});
export const after = (step: number) => at(states.value, Math.min(step, moves.value.length));

/** The stickers that are drawn, before the move under way. */
export const facelets = computed(() => after(player.done.value));
/** The move that is under way, or else the next. */
export const coming = computed(() => moves.value[player.done.value]);
/** The number of stickers that have yet to be painted. */
export const blanks = computed(() => cube.from.value.split(BLANK).length - 1);

/** The indices of the doubtful stickers, until a move takes them elsewhere. */
export const doubts = computed(() =>
  cube.step.value > 0 ? [] : (cube.doubtful.value.match(/\d+/g) ?? []).map((sticker) => Number(sticker) - 1),
);

/** The cube after so many moves, as a request names it. Given the moves, the solver never answers with more. */
export const positionAt = (step: number) =>
  cube.from.value === SOLVED ? moves.value.slice(0, step).join(" ") : inColours(after(step));

export const positionText = computed(() => {
  if (cube.typed.value !== "" || blanks.value > 0) return cube.typed.value;
  const position = positionAt(ownCount.value);
  return cube.from.value === SOLVED ? spelt(position, cube.notation.value) : position;
});

/** Takes a cube and moves, and rests after `step` of them. */
export function set(from: string, word: readonly string[] = [], step = word.length): void {
  batch(() => {
    cube.from.value = from;
    cube.moves.value = word.join(" ");
    cube.solution.value = cube.steps.value = cube.typed.value = cube.doubtful.value = "";
    cube.proven.value = cube.partial.value = false;
    cube.face.value = 0;
    player.load(word.length, step);
  });
}

/** Turns in place of whatever came next. `part` of the turn has been made by hand already. */
export function turn(move: string, part = 0): void {
  if (cube.face.value > 0) return;
  const done = moves.value.slice(0, cube.step.value);
  batch(() => {
    // One who follows the solution by hand keeps it.
    if (cube.solution.value !== "" && move === moves.value[done.length]) player.seek(done.length);
    // Past the most that a link holds, the cube is kept and its moves are not.
    else if (done.length >= MOST_MOVES) set(after(done.length), [move], 0);
    else set(cube.from.value, [...done, move], done.length);
    player.position.value += part;
    player.forward();
  });
}

export function paint(index: number): void {
  const [stickers, face] = [after(cube.step.value), cube.face.value];
  if (stickers[index] === brush.value && !doubts.value.includes(index)) return;
  const doubtful = doubts.value.filter((other) => other !== index).map((other) => other + 1);
  batch(() => {
    set(stickers.slice(0, index) + brush.value + stickers.slice(index + 1));
    cube.doubtful.value = doubtful.join(" ");
    cube.face.value = face;
  });
}

/** Shows what a word does to a solved cube. */
export function demonstrate(word: string): void {
  set(SOLVED, movesOf(word), 0);
  player.play();
}

/** Plays a word of the finder's on the user's own cube. */
export function follow(word: readonly string[]): void {
  batch(() => {
    cube.solution.value = word.join(" ");
    cube.steps.value = "";
    cube.proven.value = false;
    cube.partial.value = true;
    player.load(moves.value.length, ownCount.value);
  });
  player.play();
}

function restore(): string[] {
  player.load(moves.value.length, cube.step.value);
  const last = steps.value.at(-1);
  if (!last || last.first + last.length === moves.value.length) return [];
  cube.steps.value = "";
  return ["steps"];
}

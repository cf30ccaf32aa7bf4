// A puzzle's clues: their text in a link, and whether a walk keeps to them.
import { at } from "../shared/lists";
import { namedSquare } from "../shared/squares";
import type { Board, Trail } from "./trail";

/** The library takes clues on no board of more cells. */
const MOST_CELLS = 1024;

/** The knight must be on this square at this step, counted from 1. */
export interface Clue {
  readonly square: number;
  readonly step: number;
}

/** `a1-1,e4-12` */
export const CLUES = /^([a-z]{1,3}\d{1,4}-\d{1,4}(,(?!$)|$))*$/;

export const cluesText = (clues: readonly (readonly [string, number])[]) =>
  clues
    .toSorted(([, one], [, other]) => one - other)
    .map(([name, step]) => `${name}-${step}`)
    .join(",");

/** The clues of a text that are squares and steps of the board, in the order of their steps. */
export function readClues(board: Board, text: string): Clue[] {
  const cells = board.width * board.height;
  if (cells > MOST_CELLS) return [];
  const clue = (item: string) => {
    const [name = "", number] = item.split("-");
    const [square, step] = [namedSquare(board, name), Number(number)];
    const fits = square !== undefined && !board.holes.has(square);
    return fits && step >= 1 && step <= cells - board.holes.size ? { square, step } : [];
  };
  return [...new Set(text.split(","))].flatMap(clue).sort((one, other) => one.step - other.step);
}

export interface Breach {
  readonly clue: Clue;
  /** The knight took its square too soon, was elsewhere at its step, or cannot get there in time. */
  readonly how: "early" | "missed" | "far";
}

/** The first clue that so many of the trail's leaps break. It sees only what a player can: it does not search. */
export function breachOf(trail: Trail, leaps: number, clues: readonly Clue[]): Breach | undefined {
  const taken = (clue: Clue) => at(trail.numbers, clue.square);
  const [first] = clues
    .filter((clue) => taken(clue) !== clue.step)
    .map((clue) => ({ clue, when: Math.min(clue.step, taken(clue) || Infinity) }))
    .sort((one, other) => one.when - other.when);
  if (first && first.when <= leaps + 1)
    return { clue: first.clue, how: first.when < first.clue.step ? "early" : "missed" };
  const next = clues.find((clue) => clue.step > leaps + 1);
  if (!next) return undefined;
  const reserved = new Set(clues.map((clue) => clue.square).filter((square) => square !== next.square));
  let reached = new Set([at(trail.squares, leaps)]);
  for (let step = leaps + 1; step < next.step; step++) {
    const onward = [...reached].flatMap((square) => trail.onward(square, leaps));
    reached = new Set(onward.filter((square) => !reserved.has(square)));
  }
  return reached.has(next.square) ? undefined : { clue: next, how: "far" };
}

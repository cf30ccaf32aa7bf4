// How a die tips: what drawing it, and adding up a walk as it is made, need.
import { at } from "../shared/lists";
import { shifted, type Size } from "../shared/squares";

/** In the order of the olympiad problem. The front faces rank 1. */
export const SIDES = ["front", "back", "top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];
export type Die = Readonly<Record<Side, number>>;

/** Each roll's letter, and its columns to the right and rows down. */
export const ROLLS = { r: [1, 0], u: [0, -1], l: [-1, 0], d: [0, 1] } as const;
export type Roll = keyof typeof ROLLS;
export const WAYS = { r: "right", u: "up", l: "left", d: "down" } as const;
export const WALK = /^[udlr]{0,100000}$/;

export const rollsOf = (walk: string) => Array.from(walk) as Roll[];

export function tipped(die: Die, roll: Roll): Die {
  const { front, back, top, right, bottom, left } = die;
  if (roll === "r") return { ...die, right: top, bottom: right, left: bottom, top: left };
  if (roll === "l") return { ...die, left: top, bottom: left, right: bottom, top: right };
  if (roll === "u") return { ...die, back: top, bottom: back, front: bottom, top: front };
  return { ...die, front: top, bottom: front, back: bottom, top: back };
}

export const rollToward = (step: readonly [number, number] | undefined) =>
  rollsOf("ruld").find((roll) => String(ROLLS[roll]) === String(step));

/** The ordinary die with this top and front, if there is one. With 1 on top and 2 in front, 3 is on the right. */
export function ordinaryDie(top: number, front: number): Die | undefined {
  const dice = new Map([["1 2", { top: 1, front: 2, right: 3, left: 4, back: 5, bottom: 6 }]]);
  // A map visits the entries that are added while it is being walked.
  for (const die of dice.values()) {
    for (const next of [tipped(die, "r"), tipped(die, "u")]) dice.set(`${next.top} ${next.front}`, next);
  }
  return dice.get(`${top} ${front}`);
}

export const rollBetween = (size: Size, from: number, to: number) =>
  rollsOf("ruld").find((roll) => shifted(size, from, ROLLS[roll]) === to);

export const walkThrough = (size: Size, squares: readonly number[]) =>
  squares.map((to, index) => (index > 0 ? rollBetween(size, at(squares, index - 1), to) : "")).join("");

export interface Stop {
  readonly square: number;
  readonly die: Die;
}

/** May the die roll from this stop onto that square? */
export type Rule = (from: Stop, to: number) => boolean;

export function after(size: Size, rule: Rule, from: Stop, roll: Roll): Stop | undefined {
  const square = shifted(size, from.square, ROLLS[roll]);
  return square !== undefined && rule(from, square) ? { square, die: tipped(from.die, roll) } : undefined;
}

/** The stops of a walk, as far as the rule allows it. */
export function stopsOf(size: Size, rule: Rule, first: Stop, walk: string): Stop[] {
  const stops = [first];
  for (const roll of rollsOf(walk)) {
    const next = after(size, rule, at(stops, stops.length - 1), roll);
    if (!next) break;
    stops.push(next);
  }
  return stops;
}

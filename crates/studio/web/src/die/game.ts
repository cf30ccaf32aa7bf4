import type { ReadonlySignal } from "@preact/signals";
import type { Notice } from "../shared/history";
import type { Remark } from "../ui/messages";
import type { Roll } from "./die";
import type { Floor } from "./floor";
import type { Walk } from "./walk";

/** What differs between the puzzles of the rolling die. */
export interface Game {
  readonly walk: Walk;
  readonly walls: ReadonlySignal<readonly number[]>;
  /** Clicks and arrows edit the board, and do not roll the die. */
  readonly editing: ReadonlySignal<boolean>;
  readonly notice: Notice;
  paintFloor(floor: Floor): void;
  /** Draws a face's number on a canvas of 128 by 128. */
  paintFace(pen: CanvasRenderingContext2D, number: number): void;
  roll(roll: Roll): void;
  /** Uses the tool on one square. */
  edit(square: number): void;
  /** Gives what a drag that begins here does to each square that it meets, this one too. */
  drag(first: number): (square: number) => void;
  /** How things stand, if there is more to say than the last roll. */
  verdict(): Remark | undefined;
  /** In words, the roll that has brought the die to where it is. */
  tell(roll: Roll): string;
  /** What to do with the tool in hand. */
  advice(): string;
}

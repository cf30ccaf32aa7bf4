import { at } from "../shared/lists";
import { ease } from "../shared/player";
import { columnOf, rowOf, shifted, type Size } from "../shared/squares";

/** The leap of each move code, as columns to the right and rows down. */
export const LEAPS = [
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
] as const;

export interface Board extends Size {
  readonly holes: ReadonlySet<number>;
}

/** The squares that a line of move codes visits. It stops before the first leap that is not legal. */
export class Trail {
  readonly squares: Int32Array;
  /** For each square, its number in the trail from 1, or 0. */
  readonly numbers: Int32Array;

  constructor(
    readonly board: Board,
    start: number,
    codes: string,
  ) {
    const squares = new Int32Array(codes.length + 1);
    this.numbers = new Int32Array(board.width * board.height);
    let leaps = 0;
    for (let square: number | undefined = start; square !== undefined; leaps++) {
      squares[leaps] = square;
      this.numbers[square] = leaps + 1;
      square = leaps < codes.length ? this.leap(square, codes.charCodeAt(leaps) - 48, leaps) : undefined;
    }
    this.squares = squares.subarray(0, leaps);
  }

  get leaps(): number {
    return this.squares.length - 1;
  }

  get last(): number {
    return at(this.squares, this.leaps);
  }

  /** The last square is a leap from the first. */
  get closes(): boolean {
    return this.onward(this.last, -1).includes(at(this.squares, 0));
  }

  /** The middle of the knight after so many leaps, the last of which may be under way. In cells from the top left. */
  place(position: number): { x: number; y: number } {
    const from = this.squares[Math.floor(position)] ?? this.last;
    const to = this.squares[Math.ceil(position)] ?? from;
    const along = (of: typeof rowOf) =>
      of(this.board, from) + 0.5 + (of(this.board, to) - of(this.board, from)) * ease(position % 1);
    return { x: along(columnOf), y: along(rowOf) };
  }

  visited(square: number, step: number): boolean {
    const number = at(this.numbers, square);
    return number > 0 && number <= step + 1;
  }

  /** Where a leap lands, if that square is free after `step` leaps. */
  leap(from: number, code: number, step: number): number | undefined {
    const to = shifted(this.board, from, at(LEAPS, code));
    return to === undefined || this.board.holes.has(to) || this.visited(to, step) ? undefined : to;
  }

  /** The free squares a leap away. Their number is the square's accessibility. */
  onward(from: number, step: number): number[] {
    return LEAPS.flatMap((_, code) => this.leap(from, code, step) ?? []);
  }
}

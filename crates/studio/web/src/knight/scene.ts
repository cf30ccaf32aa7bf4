import { boardColours } from "../shared/appearance";
import type { Point } from "../shared/pointer";
import { columnOf, rowOf } from "../shared/squares";
import type { Frame } from "./camera";
import { player, trail, unplaced } from "./state";

/** Cells smaller than this many pixels are drawn as the overview. */
export const DETAIL = 9;

/** What every layer of one frame draws with. */
export class Scene {
  readonly colours = boardColours.value;
  readonly trail = trail.value;
  readonly board = this.trail.board;
  /** The leaps that are complete. */
  readonly done = Math.min(player.done.value, this.trail.leaps);
  /** The same, but one less while the knight is not on the board, so that no square counts as visited. */
  readonly begun = unplaced.value ? -1 : this.done;
  /** The knight is on a square, and not in the air. */
  readonly landed = player.position.value === this.done;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly frame: Frame,
  ) {}

  x = (square: number) => this.frame.left + (columnOf(this.board, square) + 0.5) * this.frame.cell;
  y = (square: number) => this.frame.top + (rowOf(this.board, square) + 0.5) * this.frame.cell;
  free = (square: number) => !this.board.holes.has(square) && !this.trail.visited(square, this.begun);

  /** The middle of the knight. */
  get knight(): Point {
    const [{ left, top, cell }, { x, y }] = [this.frame, this.trail.place(player.position.value)];
    return { x: left + x * cell, y: top + y * cell };
  }

  /** Visits the squares in sight, and those up to `beyond` cells out of it. */
  inSight(beyond: number, visit: (square: number, column: number, row: number) => void): void {
    const { left, top, cell, width, height } = this.frame;
    const first = (edge: number) => Math.max(0, Math.floor(-edge / cell) - beyond);
    const columns = Math.min(this.board.width, Math.ceil((width - left) / cell) + beyond);
    const rows = Math.min(this.board.height, Math.ceil((height - top) / cell) + beyond);
    for (let row = first(top); row < rows; row++) {
      for (let column = first(left); column < columns; column++)
        visit(row * this.board.width + column, column, row);
    }
  }
}

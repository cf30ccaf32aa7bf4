import { batch, computed, type ReadonlySignal } from "@preact/signals";
import { clamp } from "../shared/lists";
import type { Point } from "../shared/pointer";
import { columnOf, rowOf, squareAt, type Size } from "../shared/squares";
import { MOST_CELL, board, knight, player, trail } from "./state";

/** The room beside the board for the names of its files and ranks. */
export const MARGIN = 24;

/** Where the board lies on the canvas: its top left corner and a cell's side, in CSS pixels. */
export interface Frame extends Size {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
}

/** Past this many leaps a second, a view that followed the knight would only flicker. */
const FOLLOWED = 16;

/** The point in the middle of the canvas, in cells from the top left. Until the board is moved, it is the knight. */
function centre(): Point {
  const [x, above] = knight.centre.value.split(",").map(Number);
  if (x !== undefined && above !== undefined) return { x, y: board.value.height - above };
  const racing = player.playing.value && knight.speed.value > FOLLOWED;
  return trail.value.place(racing ? player.position.peek() : player.position.value);
}

export function fitBoard(): void {
  batch(() => {
    knight.cell.value = 0;
    knight.centre.value = "";
  });
}

export class Camera {
  constructor(private readonly size: ReadonlySignal<Size>) {}

  private readonly fitted = computed(() => {
    const [{ width, height }, across] = [this.size.value, board.value];
    const cell = Math.min((width - 2 * MARGIN) / across.width, (height - MARGIN - 4) / across.height, 140);
    // Whole pixels keep the squares' edges sharp.
    return cell >= 12 ? Math.floor(cell) : Math.max(cell, 0.05);
  });

  /** Part of the board is out of sight. */
  readonly zoomed = computed(() => knight.cell.value > this.fitted.value);

  readonly frame = computed((): Frame => {
    const { width, height } = this.size.value;
    const cell = knight.cell.value || this.fitted.value;
    const { x, y } = centre();
    const place = (room: number, cells: number, centre: number) =>
      cells * cell <= room
        ? (room - cells * cell) / 2
        : clamp(room / 2 - centre * cell, room - cells * cell, 0);
    return {
      width,
      height,
      cell,
      left: Math.round(MARGIN + place(width - 2 * MARGIN, board.value.width, x)),
      top: Math.round(4 + place(height - MARGIN - 4, board.value.height, y)),
    };
  });

  squareUnder({ x, y }: Point): number | undefined {
    const { left, top, cell, width, height } = this.frame.value;
    if (x < MARGIN || x > width - MARGIN || y < 0 || y > height - MARGIN) return undefined;
    return squareAt(board.value, Math.floor((x - left) / cell), Math.floor((y - top) / cell));
  }

  pan(right: number, down: number): void {
    const { left, top, cell } = this.frame.value;
    if (this.zoomed.value) this.put(left + right, top + down, cell);
  }

  /** Zooms so that what lies under a point of the canvas stays there. */
  zoom(factor: number, x = this.size.value.width / 2, y = this.size.value.height / 2): void {
    const before = this.frame.value;
    const cell = clamp(before.cell * factor, Math.min(before.cell, this.fitted.value), MOST_CELL);
    const scale = cell / before.cell;
    batch(() => {
      knight.cell.value = Number(cell.toPrecision(4));
      this.put(x - (x - before.left) * scale, y - (y - before.top) * scale, knight.cell.value);
      if (cell === this.fitted.value) fitBoard();
    });
  }

  /** Brings a square into view, with room to see the leaps from it. */
  reveal(square: number): void {
    const { left, top, cell, width, height } = this.frame.value;
    const [x, y] = [columnOf(board.value, square) + 0.5, rowOf(board.value, square) + 0.5];
    const into = (place: number, room: number) => {
      const edge = Math.min(MARGIN + 2.5 * cell, room / 2);
      return clamp(place, edge, room - edge) - place;
    };
    this.pan(into(left + x * cell, width), into(top + y * cell, height));
  }

  private put(left: number, top: number, cell: number): void {
    const [{ width, height }, across] = [this.size.value, board.value];
    const x = clamp((width / 2 - left) / cell, 0, across.width);
    const y = clamp(((height - MARGIN + 4) / 2 - top) / cell, 0, across.height);
    knight.centre.value = [x, across.height - y].map((cells) => Number(cells.toFixed(3))).join(",");
  }
}

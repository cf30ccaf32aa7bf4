import { boardColours, canvasFont } from "../shared/appearance";
import { at, range } from "../shared/lists";
import { columnOf, isDark, rowOf, type Size } from "../shared/squares";
import { centred } from "../shared/surface";

/** The rim that holds the names of the columns and rows, in cells. */
export const RIM = 0.4;
/** The floor is drawn in these units to a cell, whatever its picture's size. */
export const CELL = 100;

/** The flat picture of the board on which the die rolls. */
export class Floor {
  readonly colours = boardColours.value;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly size: Size,
  ) {
    const scale = pen.canvas.width / ((size.width + 2 * RIM) * CELL);
    pen.setTransform(scale, 0, 0, scale, RIM * CELL * scale, RIM * CELL * scale);
    pen.lineCap = pen.lineJoin = "round";
    pen.fillStyle = this.colours.rim;
    pen.fillRect(-CELL, -CELL, (size.width + 2) * CELL, (size.height + 2) * CELL);
  }

  x = (square: number) => (columnOf(this.size, square) + 0.5) * CELL;
  y = (square: number) => (rowOf(this.size, square) + 0.5) * CELL;

  /** Colours each square; those without a colour of their own are chequered. */
  squares(colourOf: (square: number) => string | undefined): void {
    const { pen, size, colours } = this;
    for (const square of range(size.width * size.height)) {
      const shaded = isDark(size, columnOf(size, square), rowOf(size, square));
      pen.fillStyle = colourOf(square) ?? (shaded ? colours.dark : colours.light);
      pen.beginPath();
      pen.roundRect(this.x(square) - 48.5, this.y(square) - 48.5, 97, 97, 6);
      pen.fill();
    }
  }

  names(column: (index: number) => string, row: (index: number) => string): void {
    const { pen, size } = this;
    pen.fillStyle = this.colours.rimInk;
    pen.font = canvasFont(24, 500);
    const middle = (RIM * CELL) / 2;
    for (const i of range(size.width))
      centred(pen, column(i), (i + 0.5) * CELL, size.height * CELL + middle, 24);
    for (const i of range(size.height)) centred(pen, row(i), -middle, (i + 0.5) * CELL, 24);
  }

  write(square: number, text: string, pixels: number, ink: string, right = 0, down = 0): void {
    const fitted = Math.min(pixels, 135 / text.length);
    this.pen.font = canvasFont(fitted);
    this.pen.fillStyle = ink;
    centred(this.pen, text, this.x(square) + right, this.y(square) + down, fitted);
  }

  outline(square: number, colour: string, width: number, dashed = false): void {
    const { pen } = this;
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.setLineDash(dashed ? [9, 13] : []);
    pen.beginPath();
    pen.roundRect(this.x(square) - 44, this.y(square) - 44, 88, 88, 10);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** Arrows along a walk. Each keeps to its own right, so that a way out and a way back are both seen. */
  track(squares: readonly number[]): void {
    const { pen } = this;
    const path = new Path2D();
    squares.slice(1).forEach((to, index) => {
      const from = at(squares, index);
      const [dx, dy] = [(this.x(to) - this.x(from)) / CELL, (this.y(to) - this.y(from)) / CELL];
      const point = (along: number, right: number) =>
        [this.x(from) + dx * along - dy * right, this.y(from) + dy * along + dx * right] as const;
      path.moveTo(...point(30, 11));
      path.lineTo(...point(70, 11));
      path.moveTo(...point(61, 3));
      path.lineTo(...point(70, 11));
      path.lineTo(...point(61, 19));
    });
    for (const [colour, width] of [
      [this.colours.paper, 10],
      [this.colours.accent, 5.5],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke(path);
    }
  }
}

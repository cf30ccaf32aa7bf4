import { blend, boardColours, canvasFont, css } from "../shared/appearance";
import { at, range } from "../shared/lists";
import { ease } from "../shared/player";
import { columnOf, fileName, isDark, rowOf } from "../shared/squares";
import { centred, disc, flagAt } from "../shared/surface";
import { MARGIN, type Frame } from "./camera";
import { hint } from "./outlook";
import { Overview, SHADES } from "./overview";
import { pictures } from "./pictures";
import { answer, end, knight, player, squareCount, tool, trail } from "./state";

/** Cells smaller than this many pixels are drawn as the overview. */
const DETAIL = 9;
/** The line is stroked once for each of these colours, not once for each leap. */
const INKS = range(48).map((i) => css(blend(SHADES, i / 47)));

const HORSE = new Path2D(
  "M27 87h50v-5q0-5-5-6C75 50 72 27 51 20l-3-10-7 9-7-6-1 12C27 32 23 42 16 52q-3 7 5 10 6 2 9-4c5-3 12-4 17-10 0 11-13 14-15 28q-5 1-5 6z",
);
const HORSE_DETAIL = new Path2D("M35.5 35l3-2M21.5 55l1-1.5M54 28c11 7 13 23 12 40M35 77h34");

let overview: Overview | undefined;

/** One frame of the board. It touches only the squares in sight. */
export class Painter {
  private readonly colours = boardColours.value;
  private readonly trail = trail.value;
  private readonly board = this.trail.board;
  private readonly done = Math.min(player.done.value, this.trail.leaps);

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly frame: Frame,
  ) {}

  paint(cursor: number | undefined): void {
    const { pen, frame, board } = this;
    const [left, top] = [Math.max(frame.left, MARGIN), Math.max(frame.top, 0)];
    const right = Math.min(frame.left + board.width * frame.cell, frame.width - MARGIN);
    const bottom = Math.min(frame.top + board.height * frame.cell, frame.height - MARGIN);
    pen.clearRect(0, 0, frame.width, frame.height);
    pen.lineCap = pen.lineJoin = "round";
    pen.save();
    pen.beginPath();
    pen.roundRect(left, top, right - left, bottom - top, Math.min(8, frame.cell / 5));
    pen.clip();
    pen.fillStyle = this.colours.light;
    pen.fill();
    if (frame.cell < DETAIL) {
      this.fromAfar();
    } else {
      this.squares();
      if (knight.line.value) this.line();
      this.visits();
      this.choices();
    }
    this.marks(cursor);
    pen.restore();
    this.horse([left, top, right, bottom]);
    this.names(left, top, right, bottom);
  }

  private x = (square: number) => this.frame.left + (columnOf(this.board, square) + 0.5) * this.frame.cell;
  private y = (square: number) => this.frame.top + (rowOf(this.board, square) + 0.5) * this.frame.cell;
  private ink = (step: number) =>
    Math.min(INKS.length - 1, Math.floor((step / squareCount.value) * INKS.length));

  /** Visits the squares in sight, and those up to `beyond` cells out of it. */
  private inSight(beyond: number, visit: (square: number, column: number, row: number) => void): void {
    const { left, top, cell, width, height } = this.frame;
    const first = (edge: number) => Math.max(0, Math.floor(-edge / cell) - beyond);
    const columns = Math.min(this.board.width, Math.ceil((width - left) / cell) + beyond);
    const rows = Math.min(this.board.height, Math.ceil((height - top) / cell) + beyond);
    for (let row = first(top); row < rows; row++) {
      for (let column = first(left); column < columns; column++)
        visit(row * this.board.width + column, column, row);
    }
  }

  private fromAfar(): void {
    const { left, top, cell } = this.frame;
    if (overview?.trail !== this.trail) overview = new Overview(this.trail);
    this.pen.imageSmoothingEnabled = cell < 1;
    this.pen.drawImage(
      overview.showing(this.done + 1),
      left,
      top,
      this.board.width * cell,
      this.board.height * cell,
    );
  }

  private squares(): void {
    const { pen, board, colours } = this;
    const { left, top, cell } = this.frame;
    const [light, dark] = [pictures.light.pixels.value, pictures.dark.pixels.value];
    pen.fillStyle = colours.dark;
    this.inSight(0, (square, column, row) => {
      const [x, y] = [Math.round(left + column * cell), Math.round(top + row * cell)];
      const [wide, high] = [
        Math.round(left + (column + 1) * cell) - x,
        Math.round(top + (row + 1) * cell) - y,
      ];
      const shaded = isDark(board, column, row);
      const picture = shaded ? dark : light;
      if (board.holes.has(square)) {
        pen.fillStyle = colours.hole;
        pen.fillRect(x, y, wide, high);
        pen.fillStyle = colours.dark;
      } else if (picture) pen.drawImage(picture, x, y, wide, high);
      else if (shaded) pen.fillRect(x, y, wide, high);
    });
  }

  private line(): void {
    const { pen, done } = this;
    const { squares, numbers, leaps } = this.trail;
    const paths = INKS.map(() => new Path2D());
    const join = (step: number, from: number, [x, y]: readonly [number, number]) => {
      const path = at(paths, this.ink(step));
      path.moveTo(this.x(from), this.y(from));
      path.lineTo(x, y);
    };
    this.inSight(2, (square) => {
      const number = at(numbers, square);
      if (number === 0 || number > done) return;
      const next = at(squares, number);
      join(number, square, [this.x(next), this.y(next)]);
    });
    const last = at(squares, done);
    if (done < leaps) join(done, last, this.place());
    pen.lineWidth = Math.max(1.5, this.frame.cell / 22);
    paths.forEach((path, ink) => {
      pen.strokeStyle = this.colours.line(at(INKS, ink));
      pen.stroke(path);
    });
    const first = at(squares, 0);
    if (done + 1 === squareCount.value && this.trail.onward(last, -1).includes(first)) {
      // The leap that would close the tour.
      pen.setLineDash([pen.lineWidth, 2.5 * pen.lineWidth]);
      pen.beginPath();
      pen.moveTo(this.x(last), this.y(last));
      pen.lineTo(this.x(first), this.y(first));
      pen.stroke();
      pen.setLineDash([]);
    }
  }

  /** A numbered counter on each visited square, or a dot where the number would not be legible. */
  private visits(): void {
    const { pen } = this;
    const { cell } = this.frame;
    const digits = Math.max(2, String(squareCount.value).length);
    const pixels = Math.min(Math.max(cell * 0.25, 11), (cell * 1.15) / digits);
    const numbered = knight.numbers.value && pixels >= 8.5;
    if (!numbered && knight.line.value && cell < 20) return;
    pen.font = canvasFont(pixels);
    this.inSight(0, (square) => {
      if (!this.trail.visited(square, this.done)) return;
      const [number, x, y] = [at(this.trail.numbers, square), this.x(square), this.y(square)];
      const high = numbered ? pixels * 1.85 : cell / 4;
      const wide = numbered ? Math.max(high, pixels * (0.64 * String(number).length + 0.55)) : high;
      pen.fillStyle = at(INKS, this.ink(number));
      pen.beginPath();
      pen.roundRect(x - wide / 2, y - high / 2, wide, high, high / 2);
      pen.fill();
      pen.fillStyle = "#fff";
      if (numbered) centred(pen, String(number), x, y, pixels);
    });
  }

  /** The legal leaps, and the accessibility of each free square. */
  private choices(): void {
    const { pen, done, colours } = this;
    const { cell } = this.frame;
    const access = knight.access.value && cell >= 16;
    if (tool.value === "walk" && !player.playing.value && player.position.value === done) {
      pen.strokeStyle = pen.fillStyle = colours.accent;
      pen.lineWidth = Math.max(1.5, cell / 28);
      for (const square of this.trail.onward(at(this.trail.squares, done), done)) {
        disc(pen, this.x(square), this.y(square), cell * (access ? 0.33 : 0.17));
        pen.stroke();
        pen.globalAlpha = 0.22;
        pen.fill();
        pen.globalAlpha = 1;
      }
    }
    if (!access) return;
    const pixels = Math.max(10, cell * 0.3);
    pen.font = canvasFont(pixels, 500);
    pen.fillStyle = colours.ink;
    this.inSight(0, (square) => {
      if (this.board.holes.has(square) || this.trail.visited(square, done)) return;
      centred(pen, String(this.trail.onward(square, done).length), this.x(square), this.y(square), pixels);
    });
  }

  private marks(cursor: number | undefined): void {
    const { pen, colours } = this;
    const cell = Math.max(DETAIL, this.frame.cell);
    pen.fillStyle = pen.strokeStyle = colours.signal;
    pen.lineWidth = Math.max(2, cell / 18);
    const box = (square: number) => {
      pen.beginPath();
      pen.roundRect(
        this.x(square) - cell * 0.45,
        this.y(square) - cell * 0.45,
        cell * 0.9,
        cell * 0.9,
        cell / 9,
      );
      pen.stroke();
    };
    if (end.value !== undefined)
      flagAt(pen, this.x(end.value) + cell * 0.05, this.y(end.value) - cell / 2, cell / 2);
    if (hint.value !== undefined) box(hint.value);
    const stuck = answer.value?.remark.tone === "bad" && this.done > 0 && this.done === this.trail.leaps;
    if (stuck && this.frame.cell >= DETAIL) {
      // Cross out the squares that the rule left unvisited.
      const arm = cell * 0.3;
      pen.beginPath();
      this.inSight(0, (square) => {
        if (this.board.holes.has(square) || this.trail.visited(square, this.done)) return;
        const [x, y] = [this.x(square), this.y(square)];
        for (const sign of [1, -1]) {
          pen.moveTo(x - arm, y - sign * arm);
          pen.lineTo(x + arm, y + sign * arm);
        }
      });
      pen.globalAlpha = 0.55;
      pen.stroke();
      pen.globalAlpha = 1;
    }
    pen.strokeStyle = colours.ink;
    if (cursor !== undefined) box(cursor);
  }

  /** The middle of the knight, which may be in the air. */
  private place(): [number, number] {
    const from = at(this.trail.squares, this.done);
    const to = this.trail.squares[this.done + 1] ?? from;
    const part = ease(player.position.value % 1);
    return [
      this.x(from) + (this.x(to) - this.x(from)) * part,
      this.y(from) + (this.y(to) - this.y(from)) * part,
    ];
  }

  private horse([left, top, right, bottom]: readonly [number, number, number, number]): void {
    const { pen } = this;
    const [x, y] = this.place();
    if (x < left || x > right || y < top || y > bottom) return;
    const side = Math.max(22, this.frame.cell) * (1 + 0.15 * Math.sin(Math.PI * (player.position.value % 1)));
    pen.save();
    pen.translate(x - side / 2, y - side / 2);
    pen.scale(side / 100, side / 100);
    const picture = pictures.knight.pixels.value;
    if (picture) {
      pen.drawImage(picture, 4, 4, 92, 92);
    } else {
      pen.strokeStyle = this.colours.paper;
      pen.fillStyle = this.colours.ink;
      pen.lineWidth = 5;
      pen.stroke(HORSE);
      pen.fill(HORSE);
      pen.lineWidth = 2.6;
      pen.stroke(HORSE_DETAIL);
    }
    if (
      knight.numbers.value &&
      this.done > 0 &&
      this.frame.cell >= 34 &&
      player.position.value === this.done
    ) {
      // The knight hides its own square's counter.
      const number = String(this.done + 1);
      const wide = Math.max(34, 13 * number.length + 10);
      pen.fillStyle = at(INKS, this.ink(this.done + 1));
      pen.beginPath();
      pen.roundRect(98 - wide, 64, wide, 34, 17);
      pen.fill();
      pen.font = canvasFont(20);
      pen.fillStyle = "#fff";
      centred(pen, number, 98 - wide / 2, 81, 20);
    }
    pen.restore();
  }

  /** The names of files and ranks, thinned out until they do not touch. */
  private names(left: number, top: number, right: number, bottom: number): void {
    const { pen, board, frame } = this;
    const every = (room: number) =>
      [1, 2, 5, 10, 20, 50, 100, 200].find((n) => n * frame.cell >= room) ?? 500;
    pen.fillStyle = this.colours.label;
    pen.font = canvasFont(12, 500);
    for (let column = 0, stride = every(board.width > 26 ? 32 : 14); column < board.width; column += stride) {
      const x = this.x(column);
      if (x >= left && x <= right) centred(pen, fileName(column), x, bottom + MARGIN / 2, 12);
    }
    const pixels = board.height > 99 ? 9 : 12;
    pen.font = canvasFont(pixels, 500);
    for (let stride = every(18), rank = stride; rank <= board.height; rank += stride) {
      const y = this.y((board.height - rank) * board.width);
      if (y >= top && y <= bottom) centred(pen, String(rank), left - MARGIN / 2, y, pixels);
    }
  }
}

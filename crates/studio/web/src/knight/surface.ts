import { computed, effect, signal, untracked } from "@preact/signals";
import { jumps } from "../shared/history";
import { t } from "../shared/language";
import { at, range } from "../shared/lists";
import { listen, type Point, type Stroke } from "../shared/pointer";
import { ARROWS, shifted } from "../shared/squares";
import { Surface, context2d, resize } from "../shared/surface";
import { watch } from "../shared/watch";
import { Camera } from "./camera";
import { dig, leapTo, mayPlace, placeEnd, placeStart, walkTo } from "./editing";
import { paint } from "./painter";
import { Scene } from "./scene";
import { board, end, here, knight, notice, player, step, tool, trail, unplaced } from "./state";
import { runFrom, stuckStarts } from "./survey";
import { LEAPS } from "./trail";

/** A start that gets stuck is run from, unless the user is busy with a walk or with the board. */
const runsFrom = (square: number) =>
  stuckStarts.value.has(square) &&
  (tool.value === "start" || (tool.value === "walk" && knight.walk.value === ""));

function applyTool(square: number): void {
  if (runsFrom(square)) void runFrom(square);
  else if (tool.value === "walk") walkTo(square);
  else if (tool.value === "start") placeStart(square);
  else if (tool.value === "holes") dig([square], !board.value.holes.has(square));
  else if (!placeEnd(square === end.value ? undefined : square)) notice.say(() => t("knight-end-on-start"));
}

/** The board under the mouse, the fingers and the keys. */
export class KnightSurface extends Surface {
  readonly camera = new Camera(this.size);
  private readonly pen = context2d(this.canvas);
  private readonly moved = signal<{ square: number; on: unknown }>();
  /** Where the arrow keys point. It returns to the knight whenever the knight moves. */
  private readonly cursor = computed(() =>
    this.moved.value?.on === this.anchor.value ? this.moved.value.square : here.value,
  );
  private readonly anchor = computed(() => `${board.value.width} ${board.value.height} ${here.value}`);

  constructor() {
    super();
    const { canvas, camera } = this;
    listen(canvas, {
      tap: (point) => {
        const square = camera.squareUnder(point);
        this.moved.value = undefined;
        if (square !== undefined) applyTool(square);
      },
      stroke: (from) => this.stroke(from),
      look: (right, down) => camera.pan(right, down),
      pinch: (factor, { x, y }) => camera.zoom(factor, x, y),
      hover: (point) => this.hover(point && camera.squareUnder(point)),
    });
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.keepKnightInView();
  }

  override draw(): void {
    const [frame, { density }] = [this.camera.frame.value, this];
    resize(this.canvas, frame.width * density, frame.height * density);
    this.pen.setTransform(density, 0, 0, density, 0, 0);
    paint(new Scene(this.pen, frame), this.keyed.value ? this.cursor.value : undefined);
  }

  protected override press(key: string): boolean {
    const arrow = ARROWS[key];
    if (arrow) {
      const square = shifted(board.value, this.cursor.value, arrow) ?? this.cursor.value;
      // Three arrows spell a leap, and no legal square lies on the way to another.
      if (tool.value === "walk" && leapTo(square)) this.moved.value = undefined;
      else this.moved.value = { square, on: this.anchor.value };
      this.camera.reveal(square);
    } else if (/^[0-7]$/.test(key)) {
      const square = shifted(board.value, here.value, at(LEAPS, Number(key)));
      if (square !== undefined && !unplaced.value) walkTo(square);
    } else if (key === "Enter" || key === " ") applyTool(this.cursor.value);
    else if (key === "Escape" && this.cursor.value !== here.value) this.moved.value = undefined;
    else if (key === "Backspace") player.back();
    else if (key === "+" || key === "=") this.camera.zoom(1.5);
    else if (key === "-") this.camera.zoom(1 / 1.5);
    else return false;
    return true;
  }

  /** A step by hand brings the knight into view. A link, Undo and Redo bring a view of their own. */
  private keepKnightInView(): void {
    let seen: number | undefined;
    effect(() => {
      watch(knight.step);
      const byHand = seen === jumps.value && !player.playing.peek();
      seen = jumps.value;
      untracked(() => byHand && knight.centre.value !== "" && this.camera.reveal(here.value));
    });
  }

  /** Makes or fills holes, or carries the knight to its next square. */
  private stroke(from: Point): Stroke | undefined {
    const { camera } = this;
    const first = camera.squareUnder(from);
    let last = from;
    if (first === undefined) return undefined;
    if (tool.value === "holes") {
      const hole = !board.value.holes.has(first);
      return {
        move: (to) => {
          // From afar, even a few pixels cross many squares.
          const [right, down] = [to.x - last.x, to.y - last.y];
          const parts = 1 + Math.floor((2 * Math.hypot(right, down)) / camera.frame.value.cell);
          const under = (part: number) =>
            camera.squareUnder({ x: last.x + (right * part) / parts, y: last.y + (down * part) / parts }) ??
            [];
          dig(range(parts + 1).flatMap(under), hole);
          last = to;
        },
      };
    }
    if (tool.value !== "walk" || first !== here.value || unplaced.value) return undefined;
    return {
      move: (to) => (last = to),
      end: (done) => {
        const square = camera.squareUnder(last);
        if (done && square !== undefined) walkTo(square);
      },
    };
  }

  private hover(square: number | undefined): void {
    const acts =
      square !== undefined &&
      (tool.value !== "walk" ||
        runsFrom(square) ||
        mayPlace(square) ||
        trail.value.onward(here.value, step.value).includes(square));
    this.canvas.style.cursor = acts ? "pointer" : this.camera.zoomed.value ? "grab" : "";
  }

  private wheel(event: WheelEvent): void {
    // A board that is large and wholly in sight has nothing to show closer up, so the wheel is the page's.
    if (!event.ctrlKey && knight.cell.value === 0 && this.camera.frame.value.cell >= 32) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.003)), event.offsetX, event.offsetY);
  }
}

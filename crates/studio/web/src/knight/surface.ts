import { computed, effect, signal, untracked } from "@preact/signals";
import { ARROWS, shifted, squareName } from "../shared/squares";
import { Surface, context2d, resize } from "../shared/surface";
import { Camera } from "./camera";
import { Painter } from "./painter";
import {
  board,
  end,
  here,
  knight,
  leapTo,
  placeEnd,
  placeStart,
  player,
  refusal,
  setHole,
  tool,
  trail,
} from "./state";

/** A press that moves further than this many pixels is a drag. */
const SLOP = 6;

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
  private readonly pointers = new Map<number, { x: number; y: number }>();
  private drag: { kind: "click" | "pan" | "carry" } | { kind: "paint"; hole: boolean } | undefined;

  constructor() {
    super("Board");
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    effect(() => {
      // While the whole board is in sight, a finger may scroll the page past it.
      canvas.style.touchAction = this.camera.zoomed.value || tool.value === "holes" ? "none" : "pan-y";
    });
    effect(() => {
      const square = this.cursor.value;
      untracked(() => player.playing.value || this.drag !== undefined || this.camera.reveal(square));
    });
  }

  override draw(): void {
    const frame = this.camera.frame.value;
    resize(this.canvas, frame.width * devicePixelRatio, frame.height * devicePixelRatio);
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    new Painter(this.pen, frame).paint(this.keyed.value ? this.cursor.value : undefined);
  }

  protected override press(key: string): boolean {
    const arrow = ARROWS[key];
    if (arrow) {
      const square = shifted(board.value, this.cursor.value, arrow) ?? this.cursor.value;
      // Three arrows spell a leap, and no legal square lies on the way to another.
      if (tool.value === "walk" && leapTo(square)) this.moved.value = undefined;
      else this.moved.value = { square, on: this.anchor.value };
    } else if (/^[0-7]$/.test(key)) {
      const square = trail.value.leap(here.value, Number(key), knight.step.value);
      if (square !== undefined) leapTo(square);
    } else if (key === "Enter" || key === " ") this.use(this.cursor.value);
    else if (key === "Escape") this.moved.value = undefined;
    else if (key === "Backspace") player.back();
    else if (key === "+" || key === "=") this.camera.zoom(1.5);
    else if (key === "-") this.camera.zoom(1 / 1.5);
    else return false;
    return true;
  }

  private use(square: number): void {
    if (tool.value === "start") placeStart(square);
    else if (tool.value === "end") placeEnd(square === end.value ? undefined : square);
    else if (tool.value === "holes") setHole(square, !board.value.holes.has(square));
    else if (square !== here.value && !leapTo(square)) {
      const why = trail.value.visited(square, knight.step.value)
        ? "has been visited"
        : board.value.holes.has(square)
          ? "is a hole"
          : `is not a leap from ${squareName(board.value, here.value)}`;
      refusal.value = { tone: "plain", text: `${squareName(board.value, square)} ${why}.` };
    }
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    const square = this.camera.squareUnder(event.offsetX, event.offsetY);
    if (this.pointers.size > 1 || square === undefined) {
      this.drag = { kind: "pan" };
    } else if (tool.value === "holes") {
      this.drag = { kind: "paint", hole: !board.value.holes.has(square) };
      this.use(square);
    } else {
      this.drag = { kind: tool.value === "walk" && square === here.value ? "carry" : "click" };
    }
  }

  private move(event: PointerEvent): void {
    const [now, before] = [{ x: event.offsetX, y: event.offsetY }, this.pointers.get(event.pointerId)];
    const square = this.camera.squareUnder(now.x, now.y);
    if (!before || !this.drag) {
      const open = square !== undefined && trail.value.onward(here.value, knight.step.value).includes(square);
      const acts = open || (square !== undefined && tool.value !== "walk");
      this.canvas.style.cursor = acts ? "pointer" : this.camera.zoomed.value ? "grab" : "";
      return;
    }
    if (this.drag.kind === "paint" && square !== undefined) setHole(square, this.drag.hole);
    const far = Math.hypot(now.x - before.x, now.y - before.y) > SLOP;
    if (this.drag.kind === "click" && far) this.drag = { kind: "pan" };
    if (this.drag.kind !== "pan") return;
    const other = [...this.pointers.values()].find((pointer) => pointer !== before);
    if (other) {
      const spread = ({ x, y }: typeof now) => Math.max(1, Math.hypot(x - other.x, y - other.y));
      this.camera.zoom(spread(now) / spread(before), (now.x + other.x) / 2, (now.y + other.y) / 2);
    }
    this.camera.pan((now.x - before.x) / this.pointers.size, (now.y - before.y) / this.pointers.size);
    this.pointers.set(event.pointerId, now);
  }

  private up(event: PointerEvent): void {
    if (!this.pointers.delete(event.pointerId) || this.pointers.size > 0) return;
    const square = this.camera.squareUnder(event.offsetX, event.offsetY);
    const acts = this.drag?.kind === "click" || this.drag?.kind === "carry";
    this.drag = undefined;
    if (acts && square !== undefined) this.use(square);
  }

  private wheel(event: WheelEvent): void {
    // A board that is large and wholly in sight has nothing to show closer up, so the wheel is the page's.
    if (!event.ctrlKey && knight.cell.value === 0 && this.camera.frame.value.cell >= 32) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.003)), event.offsetX, event.offsetY);
  }
}

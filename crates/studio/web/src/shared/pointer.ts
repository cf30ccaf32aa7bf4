// What a mouse or a finger means on a canvas. A swipe never changes the work: a finger must rest before it drags.
import { asPartOf } from "./history";

/** In CSS pixels from the canvas's corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A drag that changes the work. The whole of it is one step of the history. */
export interface Stroke {
  /** Called for every few pixels of the way, however fast the pointer goes. */
  move(to: Point): void;
  /** `done` is false if the browser or a second finger took the drag away. */
  end?(done: boolean): void;
}

export interface Gestures {
  tap?(at: Point): void;
  /** Begins a stroke, if one can begin here. */
  stroke?(from: Point): Stroke | undefined;
  /** Any other drag, by these pixels: it only moves the view. */
  look?(right: number, down: number): void;
  /** Two fingers have spread by this factor. */
  pinch?(factor: number, middle: Point): void;
  /** Where a mouse is, with no button down. */
  hover?(at: Point | undefined): void;
}

/** A pointer that strays less than this many pixels has not moved. */
const SLOP = 8;
/** A finger that rests for this many milliseconds means to drag what is under it. */
const HOLD = 450;
const STRIDE = 3;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point, part: number) => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

interface Press {
  readonly began: number;
  last: Point;
  /** Missing until it has moved. */
  drag?: Stroke | "look";
}

export function listen(canvas: HTMLCanvasElement, gestures: Gestures): void {
  const presses = new Map<number, Press>();
  const pointOf = (event: PointerEvent): Point => ({ x: event.offsetX, y: event.offsetY });

  function release(press: Press, done: boolean): void {
    const { drag } = press;
    press.drag = "look";
    if (typeof drag === "object") asPartOf(press, () => drag.end?.(done));
  }

  function move(event: PointerEvent, press: Press): void {
    const [from, to] = [press.last, pointOf(event)];
    if (!press.drag) {
      if (distance(from, to) < SLOP) return;
      const meant = event.pointerType === "mouse" || event.timeStamp - press.began > HOLD;
      press.drag = (meant ? asPartOf(press, () => gestures.stroke?.(from)) : undefined) ?? "look";
    }
    press.last = to;
    const { drag } = press;
    const other = [...presses.values()].find((each) => each !== press);
    if (drag !== "look") {
      const strides = Math.ceil(distance(from, to) / STRIDE);
      asPartOf(press, () => {
        for (let stride = 1; stride <= strides; stride++) drag.move(between(from, to, stride / strides));
      });
    } else if (other) {
      gestures.look?.((to.x - from.x) / 2, (to.y - from.y) / 2);
      const factor = distance(to, other.last) / Math.max(1, distance(from, other.last));
      gestures.pinch?.(factor, between(to, other.last, 0.5));
    } else gestures.look?.(to.x - from.x, to.y - from.y);
  }

  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { began: event.timeStamp, last: pointOf(event) });
    if (presses.size > 1) for (const press of presses.values()) release(press, false);
  });
  canvas.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (press) move(event, press);
    else if (event.pointerType === "mouse") gestures.hover?.(pointOf(event));
  });
  for (const kind of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(kind, (event) => {
      const press = presses.get(event.pointerId);
      presses.delete(event.pointerId);
      if (press?.drag) release(press, kind === "pointerup");
      else if (press && kind === "pointerup") gestures.tap?.(press.last);
    });
  }
  canvas.addEventListener("pointerleave", () => gestures.hover?.(undefined));
  // A finger that rests would call up the browser's menu.
  canvas.addEventListener("contextmenu", (event) => presses.size > 0 && event.preventDefault());
}

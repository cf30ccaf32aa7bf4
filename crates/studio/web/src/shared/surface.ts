import { effect, signal } from "@preact/signals";
import { boardColours } from "./appearance";
import type { Size } from "./squares";

/** Calls `draw` on the next frame, and again on the frame after any signal that it read has changed. */
export function redrawing(draw: () => void): () => void {
  let unwatch: (() => void) | undefined;
  let frame = requestAnimationFrame(function run() {
    unwatch?.();
    let drawn = false;
    unwatch = effect(() => {
      if (drawn) frame = requestAnimationFrame(run);
      else draw();
      drawn = true;
    });
  });
  return () => {
    cancelAnimationFrame(frame);
    unwatch?.();
  };
}

/** The longer side of a picture of the view, in pixels. */
const SNAPSHOT = 2400;

const screenDensity = () => Math.min(2, devicePixelRatio);

/** A canvas that takes the keys and knows its size. It is made once, and outlives visits to other puzzles. */
export abstract class Surface {
  readonly canvas = document.createElement("canvas");
  /** In CSS pixels. */
  readonly size = signal<Size>({ width: 1, height: 1 });
  /** The keyboard is in use on the canvas, so its cursor is to be seen. */
  readonly keyed = signal(false);

  /** The pixels of the canvas to one of CSS. */
  density = screenDensity();

  constructor() {
    const { canvas } = this;
    canvas.tabIndex = 0;
    canvas.setAttribute("role", "application");
    canvas.addEventListener("focus", () => (this.keyed.value = canvas.matches(":focus-visible")));
    canvas.addEventListener("blur", () => (this.keyed.value = false));
    canvas.addEventListener("pointerdown", () => (this.keyed.value = false));
    new ResizeObserver(() => {
      this.density = screenDensity();
      if (canvas.clientWidth > 0)
        this.size.value = { width: canvas.clientWidth, height: canvas.clientHeight };
    }).observe(canvas);
  }

  abstract draw(): void;

  /** Takes a key from anywhere on the page, and with it the focus. Says whether the key meant something here. */
  hear(event: KeyboardEvent): boolean {
    const { target, key } = event;
    // A slider or a choice has its own use for the arrows, and a button for Enter and the space bar.
    const taken = ["Enter", " "].includes(key)
      ? target !== this.canvas && target !== document.body
      : target instanceof Element && target.matches("input[type=range], input[type=radio]");
    if (taken || event.ctrlKey || event.metaKey || !this.press(key)) return false;
    this.canvas.focus({ preventScroll: true });
    this.keyed.value = true;
    return true;
  }

  /** The view as it is now, drawn afresh at a size for print. */
  snapshot(): HTMLCanvasElement {
    const { width, height } = this.size.value;
    this.density = SNAPSHOT / Math.max(width, height);
    this.draw();
    const pen = blankCanvas(this.canvas.width, this.canvas.height);
    pen.fillStyle = boardColours.value.paper;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.drawImage(this.canvas, 0, 0);
    this.density = screenDensity();
    this.draw();
    return pen.canvas;
  }

  /** Says whether the key meant something here. */
  protected abstract press(key: string): boolean;
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return context2d(Object.assign(document.createElement("canvas"), { width, height }));
}

/** Sets a canvas's pixels only if they change, since setting them at all is slow. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): boolean {
  const size = { width: Math.round(width), height: Math.round(height) };
  const changed = canvas.width !== size.width || canvas.height !== size.height;
  if (changed) Object.assign(canvas, size);
  return changed;
}

export function disc(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Writes text whose digits are centred on a point. */
export function centred(
  pen: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  pixels: number,
): void {
  pen.textAlign = "center";
  pen.textBaseline = "alphabetic";
  pen.fillText(text, x, y + pixels * 0.36);
}

const FLAG = new Path2D("M32 82V18h5v3h36l-9 15 9 15H37v31z");

/** The mark of the square to end on, in a square with this corner and side. */
export function flagAt(pen: CanvasRenderingContext2D, x: number, y: number, side: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(side / 100, side / 100);
  pen.fill(FLAG);
  pen.restore();
}

import { batch, computed, signal, type Signal } from "@preact/signals";
import { reducedMotion } from "./appearance";

/** Steps a second for a single step, whatever the speed of playback. */
const GLIDE = 6;

/**
 * A place in a sequence of moves. Every view is drawn from `position` alone, so playing, scrubbing, undo
 * and redo are one mechanism, and a fraction is a move under way.
 */
export class Player {
  readonly length = signal(0);
  readonly position = signal(0);
  readonly playing = signal(false);
  /** The number of moves that are complete. */
  readonly done = computed(() => Math.floor(this.position.value));
  private advance: ((seconds: number) => boolean) | undefined;

  /**
   * @param step the whole number of moves that `position` is at, or is on its way to
   * @param speed moves a second while playing
   */
  constructor(
    readonly step: Signal<number>,
    readonly speed: Signal<number>,
  ) {}

  /** Takes a new sequence, and rests after `step` of its moves. */
  load(length: number, step = 0): void {
    batch(() => {
      this.length.value = length;
      this.seek(step);
    });
  }

  /** Takes a sequence whose last move has just been made, and shows that move from `part` of its way. */
  extend(length: number, part = 0): void {
    batch(() => {
      this.load(length, length - 1);
      this.position.value += part;
      this.forward();
    });
  }

  seek(step: number): void {
    this.advance = undefined;
    batch(() => {
      this.playing.value = false;
      this.position.value = this.step.value = Math.max(0, Math.min(step, this.length.value));
    });
  }

  forward(): void {
    this.glide(this.step.value + 1);
  }

  back(): void {
    this.glide(this.step.value - 1);
  }

  /** Stops after the move under way. */
  pause(): void {
    this.glide(this.step.value);
  }

  play(): void {
    const length = this.length.value;
    if (length === 0) return;
    if (this.step.value >= length) this.seek(0);
    this.playing.value = true;
    let exact = this.position.value;
    this.animate((seconds) => {
      exact = Math.min(length, exact + seconds * this.speed.value);
      this.position.value = reducedMotion.value ? Math.floor(exact) : exact;
      this.step.value = Math.ceil(this.position.value);
      this.playing.value = exact < length;
      return exact < length;
    });
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  private glide(wanted: number): void {
    const step = Math.max(0, Math.min(wanted, this.length.value));
    if (reducedMotion.value) {
      this.seek(step);
      return;
    }
    this.playing.value = false;
    this.step.value = step;
    this.animate((seconds) => {
      const left = step - this.position.value;
      // Hurry when keys come faster than moves are shown.
      const stride = seconds * GLIDE * Math.max(1, Math.abs(left));
      const arrived = Math.abs(left) <= stride;
      this.position.value = arrived ? step : this.position.value + Math.sign(left) * stride;
      return !arrived;
    });
  }

  /** Calls `advance` on each frame until it returns false. No frame is asked for at rest. */
  private animate(advance: (seconds: number) => boolean): void {
    this.advance = advance;
    let before = performance.now();
    const tick = () => {
      if (this.advance !== advance) return;
      const now = performance.now();
      // A hidden tab gets no frames; it goes on from where it was, not from the end.
      const seconds = Math.min(0.5, (now - before) / 1000);
      before = now;
      if (batch(() => advance(seconds))) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }
}

/** Slow at both ends of a move. */
export const ease = (part: number) => part * part * (3 - 2 * part);

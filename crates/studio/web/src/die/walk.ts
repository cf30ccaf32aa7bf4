import { batch, computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { at } from "../shared/lists";
import { Player } from "../shared/player";
import type { Size } from "../shared/squares";
import { after, rollsOf, stopsOf, type Roll, type Rule, type Stop } from "./die";

export const MOST_SIDE = 30;
export const SPEEDS = [1, 2, 3, 5, 10, 20];

interface Course {
  readonly size: Size;
  readonly rule: Rule;
  readonly first: Stop;
}

/** A die's walk under some rule, made by hand or taken from the solver, with a place in it. */
export class Walk {
  readonly player: Player;
  readonly stops = computed(() => {
    const { size, rule, first } = this.course.value;
    return stopsOf(size, rule, first, this.link.walk.value);
  });
  /** Where the die is, or where it is rolling to. */
  readonly here = computed(() =>
    at(this.stops.value, Math.min(this.link.step.value, this.stops.value.length - 1)),
  );
  /** The roll that has brought it there. */
  readonly last = computed(() => this.link.walk.value[this.link.step.value - 1] as Roll | undefined);
  /** The squares so far. */
  readonly track = computed(() =>
    this.stops.value.slice(0, this.link.step.value + 1).map(({ square }) => square),
  );
  readonly onward = computed(() => rollsOf("ruld").flatMap((roll) => this.next(roll)?.square ?? []));

  constructor(
    readonly course: ReadonlySignal<Course>,
    readonly link: { walk: Signal<string>; step: Signal<number>; speed: Signal<number> },
  ) {
    this.player = new Player(link.step, link.speed);
  }

  /** Rolls in place of whatever came next. Says whether the rule allows it. */
  roll(roll: Roll): boolean {
    if (!this.next(roll)) return false;
    const step = this.link.step.value;
    batch(() => {
      this.link.walk.value = this.link.walk.value.slice(0, step) + roll;
      this.player.extend(step + 1);
    });
    return true;
  }

  take(walk: string, step = 0): void {
    batch(() => {
      this.link.walk.value = walk;
      this.player.load(walk.length, step);
    });
  }

  /** Keeps as much of a link's walk as the rule allows, and names it if that is not all. */
  restore(): string[] {
    const walk = this.link.walk.value;
    this.take(walk.slice(0, this.stops.value.length - 1), this.link.step.value);
    return this.link.walk.value === walk ? [] : ["walk"];
  }

  private next(roll: Roll): Stop | undefined {
    return after(this.course.value.size, this.course.value.rule, this.here.value, roll);
  }
}

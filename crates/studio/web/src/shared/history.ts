// One history for every puzzle. It watches the settings, so an action is undone without a word of its own.
import { batch, computed, effect, signal } from "@preact/signals";
import { read, written, type Settings, type State } from "./settings";

const MOST_STEPS = 2000;
/** The steps that are stored take at most so many characters, which leaves each puzzle its share of the room. */
const MOST_STORED = 400_000;

/** Counts the changes to any puzzle's work. */
export const edits = signal(0);
/** Counts the times that any puzzle's state was replaced whole: by Undo, by Redo or by a link. */
export const jumps = signal(0);

let ongoing: object | undefined;

/** Makes a change that is one step with the last, if that belonged to the same `action`: a drag, or typing. */
export function asPartOf<T>(action: object, change: () => T): T {
  const outer = ongoing;
  ongoing = action;
  try {
    return change();
  } finally {
    ongoing = outer;
  }
}

/** A history as it is stored. Each state is a link's query, so whatever reads old links reads this too. */
export interface Stored {
  readonly past: readonly string[];
  readonly present: string;
  readonly future: readonly string[];
}

export class History {
  /** It is a new object after any change. */
  readonly state = computed((): State =>
    Object.fromEntries(Object.entries(this.settings).map(([key, entry]) => [key, entry.signal.value])),
  );
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  /** Its puzzle is on the screen. */
  readonly shown = signal(false);

  private readonly past = signal<readonly State[]>([]);
  private readonly future = signal<readonly State[]>([]);
  private present: State;
  private readonly linked: Settings;
  /** The action of the last step, and of the changes that are not yet recorded. */
  private action: { last?: object; next?: object } = {};
  private readonly queries = new WeakMap<State, string>();

  /** @param restore rebuilds what follows from a state that was set whole, and names the settings that did not fit */
  constructor(
    private readonly settings: Settings,
    private readonly restore: () => string[],
  ) {
    this.linked = Object.fromEntries(Object.entries(settings).filter(([, entry]) => !entry.unlinked));
    this.present = this.state.peek();
    effect(() => {
      if (this.state.value === this.present) return;
      this.action.next ??= ongoing;
      // All that one event changes is one step.
      queueMicrotask(() => this.record());
    });
  }

  /** The query of a link to the present state. */
  get query(): string {
    return written(this.linked, this.state.value);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Takes a link's query as a step, and names the parts of it that could not be used. */
  open(query: string): string[] {
    this.record();
    const { state, unread } = read(this.linked, query);
    if (unread.length === 0 && written(this.linked, state) === this.query) return [];
    const before = this.present;
    // Before the first link there is no work to come back to.
    const blank = !this.canUndo.value && written(this.settings, before) === "";
    const unfit = this.take(state);
    if (!blank && this.differ(before, this.present)) this.push(before);
    return [...unread, ...unfit];
  }

  store(): Stored {
    this.record();
    let room = MOST_STORED;
    const nearest = (states: readonly State[]) => {
      const kept: string[] = [];
      for (const state of states.toReversed()) {
        const query = this.queries.get(state) ?? written(this.settings, state);
        this.queries.set(state, query);
        if ((room -= query.length + 3) < 0) break;
        kept.push(query);
      }
      return kept.reverse();
    };
    const present = written(this.settings, this.present);
    return { past: nearest(this.past.peek()), present, future: nearest(this.future.peek()) };
  }

  load(stored: Stored | undefined): void {
    const stateOf = (query: string) => read(this.settings, query).state;
    this.take(stateOf(stored?.present ?? ""));
    this.past.value = stored?.past.map(stateOf) ?? [];
    this.future.value = stored?.future.map(stateOf) ?? [];
  }

  private differ(one: State, other: State): boolean {
    return Object.entries(this.settings).some(([key, entry]) => !entry.passing && one[key] !== other[key]);
  }

  private push(state: State): void {
    batch(() => {
      this.past.value = [...this.past.value.slice(1 - MOST_STEPS), state];
      this.future.value = [];
    });
  }

  private record(): void {
    const [before, { last, next }] = [this.present, this.action];
    this.present = this.state.peek();
    const changed = this.differ(before, this.present);
    this.action = { last: changed ? next : last };
    if (!changed) return;
    const begun = this.past.value.at(-1);
    if (next === undefined || next !== last) this.push(before);
    else if (begun && !this.differ(begun, this.present)) {
      // A drag that has come back to where it began is no step.
      this.past.value = this.past.value.slice(0, -1);
      this.action = {};
    }
    edits.value++;
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    this.record();
    const state = from.value.at(-1);
    if (!state) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.present];
      this.take(state);
    });
  }

  private take(state: State): string[] {
    return batch(() => {
      for (const [key, entry] of Object.entries(this.settings))
        entry.signal.value = state[key] ?? entry.initial;
      const unfit = this.restore();
      this.present = this.state.peek();
      this.action = {};
      jumps.value++;
      return unfit;
    });
  }
}

/** A sentence about one moment, such as why a click did nothing. Any change ends it, so it cannot outlive its truth. */
export class Notice {
  readonly text = computed(() => {
    const said = this.said.value;
    return said && said.of === this.history.state.value ? said.sentence() : undefined;
  });
  private readonly said = signal<{ of: State; sentence: () => string }>();

  constructor(private readonly history: History) {}

  /** The sentence is a function, so that it follows the language. */
  say(sentence: () => string): void {
    this.said.value = { of: this.history.state.peek(), sentence };
  }
}

// A queue of calls of one kind, and the workers that answer them.
import type { Progress } from "../api/types";
import type { Tables } from "./protocol";
import { Runner, type Call, type Owner } from "./runner";

/** The milliseconds after which an idle worker is ended, unless it is the first and small. */
const IDLE = 30_000;

export interface Supplies {
  spawn(): Worker;
  readonly tables?: Tables;
}

export class Lane implements Owner {
  private runners: Runner[] = [];
  private waiting: Call[] = [];
  private supplies: Supplies | undefined;
  private rest: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly mostWorkers: number) {}

  add(call: Call, supplies: Supplies): void {
    this.supplies = supplies;
    this.waiting.push(call);
    this.review();
  }

  /** Acts on what has changed: calls that have come, or were stopped or abandoned, and idle workers. */
  review(): void {
    this.runners = this.runners.filter((runner) => !runner.isDead);
    this.waiting = this.waiting.filter((call) => call.watcher?.abandon?.aborted !== true);
    for (let call = this.waiting[0]; call; call = this.waiting[0]) {
      const runner = this.runners.find((runner) => !runner.call) ?? this.recruit();
      if (!runner) break;
      if (runner === "refused") call.settle("crashed");
      else runner.start(call, this.supplies?.tables);
      this.waiting.shift();
    }
    // Whoever stops a call that waits for a table means to stop the table.
    const isImpatient = this.waiting.some((call) => call.watcher?.stop?.aborted);
    for (const runner of this.runners) {
      if (isImpatient && runner.isAbandoned) runner.stop();
      else runner.review();
    }
  }

  progress(runner: Runner, progress: Progress): void {
    if (!runner.isAbandoned) runner.call?.watcher?.progress?.(progress);
    // Those who wait for this worker are most likely waiting for its table.
    const isAwaited = runner.isAbandoned || this.mostWorkers === 1;
    for (const call of isAwaited ? this.waiting : []) call.watcher?.progress?.(progress);
  }

  done(): void {
    this.review();
    clearTimeout(this.rest);
    this.rest = setTimeout(() => this.dismiss(), IDLE);
  }

  /** Another worker, unless one with the tables will soon be free. */
  private recruit(): Runner | "refused" | undefined {
    const isFull = this.runners.length >= this.mostWorkers;
    if (!this.supplies || isFull || this.runners.some((runner) => runner.isAbandoned)) return undefined;
    try {
      const runner = new Runner(this.supplies.spawn(), this);
      this.runners.push(runner);
      return runner;
    } catch {
      return "refused";
    }
  }

  private dismiss(): void {
    const spare = this.runners.filter((runner, at) => !runner.call && (at > 0 || runner.isLarge));
    for (const runner of spare) runner.end("interrupted");
  }
}

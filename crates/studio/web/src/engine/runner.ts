// The page's hold on one worker.
import type { Trouble, Watcher } from "../api/call";
import type { Progress } from "../api/types";
import type { Order, Question, Report, Tables } from "./protocol";
import { keep } from "./shelf";

/** A worker that has not heeded a stop in this many milliseconds is ended. */
const GRACE = 15_000;
/** A worker's memory never shrinks, so one that holds more than this is not kept for long. */
const LARGE = 128 << 20;

export interface Call {
  readonly question: Question;
  readonly watcher: Partial<Watcher> | undefined;
  settle(outcome: { json: string } | Trouble): void;
}

export interface Owner {
  progress(runner: Runner, progress: Progress): void;
  /** Its call has ended, and it is idle or dead. */
  done(): void;
}

const newLeash = () => URL.createObjectURL(new Blob(["."]));

export class Runner {
  call: Call | undefined;
  isDead = false;
  isLarge = false;
  /** Making one takes as long as a solve, so it serves every call until it is revoked. */
  private leash: string | undefined;
  private isBuilding = false;
  private tables: Tables | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly worker: Worker,
    private readonly owner: Owner,
  ) {
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    worker.onerror = () => this.end("crashed");
  }

  /** Whether it is at work that nobody waits for. */
  get isAbandoned(): boolean {
    return this.call?.watcher?.abandon?.aborted ?? false;
  }

  start(call: Call, tables: Tables | undefined): void {
    this.call = call;
    if (tables && tables !== this.tables) this.order({ tables });
    this.tables = tables;
    const leash = call.watcher?.stop && (this.leash ??= newLeash());
    this.order({ question: call.question, leash, stopped: call.watcher?.stop?.aborted ?? false });
    this.review();
  }

  /** Stops the call if that is wished. An abandoned one first finishes its table, which the next needs. */
  review(): void {
    if (this.call?.watcher?.stop?.aborted === true || (this.isAbandoned && !this.isBuilding)) this.stop();
  }

  stop(): void {
    this.unleash();
    this.deadline ??= setTimeout(() => this.end("interrupted"), GRACE);
  }

  /** Ends the worker. After a trap its memory is in no known state. */
  end(trouble: Trouble): void {
    if (this.isDead) return;
    this.isDead = true;
    this.worker.terminate();
    this.unleash();
    this.finish(trouble);
  }

  private order(order: Order): void {
    this.worker.postMessage(order);
  }

  private unleash(): void {
    if (this.leash !== undefined) URL.revokeObjectURL(this.leash);
    this.leash = undefined;
  }

  private hear(report: Report): void {
    if ("progress" in report) this.owner.progress(this, report.progress);
    else if ("table" in report) void keep(report.table, report.file);
    else if ("trouble" in report) this.end(report.trouble);
    else if ("building" in report) {
      this.isBuilding = report.building;
      this.review();
    } else {
      this.isLarge = report.memory > LARGE;
      this.finish({ json: report.outcome });
    }
  }

  private finish(outcome: { json: string } | Trouble): void {
    clearTimeout(this.deadline);
    this.call?.settle(outcome);
    this.call = this.deadline = undefined;
    this.owner.done();
  }
}

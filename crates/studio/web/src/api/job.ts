import { batch, signal } from "@preact/signals";
import { call, type ReplyOf, type RequestOf, type Route } from "./client";
import type { Fault, Progress } from "./types";

/** Work that ends sooner than this many milliseconds shows no progress bar, which would only flicker. */
const PATIENCE = 300;

/** One request at a time: a new one cancels the one before, whose answer is then never seen. */
export class Job {
  readonly busy = signal(false);
  /** Busy for long enough to say so. */
  readonly slow = signal(false);
  readonly progress = signal<Progress>();
  readonly failure = signal<Fault>();
  private current: { connection: AbortController; stop: AbortController } | undefined;

  /** Gives `undefined` if the request failed, which `failure` then explains, or was abandoned. */
  async run<R extends Route>(route: R, request: RequestOf<R>): Promise<ReplyOf<R> | undefined> {
    this.current?.connection.abort();
    const mine: typeof this.current = { connection: new AbortController(), stop: new AbortController() };
    this.current = mine;
    this.busy.value = true;
    const timer = setTimeout(() => this.current === mine && (this.slow.value = true), PATIENCE);
    const outcome = await call(route, request, {
      abandon: mine.connection.signal,
      stop: mine.stop.signal,
      progress: (progress) => (this.progress.value = progress),
    });
    clearTimeout(timer);
    if (this.current !== mine) return undefined;
    this.end("failure" in outcome ? outcome.failure : undefined);
    return "reply" in outcome ? outcome.reply : undefined;
  }

  /** Stops the work; `run` still gets an answer, with the best so far. */
  cancel(): void {
    this.current?.stop.abort();
  }

  /** Stops the work and forgets it, and any failure. */
  abandon(): void {
    this.current?.connection.abort();
    this.end(undefined);
  }

  /** The failure, if it is the fault of this field of the request. */
  errorIn(field: string): Fault | undefined {
    return this.failure.value?.field === field ? this.failure.value : undefined;
  }

  /** The failure, unless it stands beside one of these fields already. */
  errorBesides(...fields: string[]): Fault | undefined {
    return fields.includes(this.failure.value?.field ?? "") ? undefined : this.failure.value;
  }

  private end(failure: Fault | undefined): void {
    this.current = undefined;
    batch(() => {
      this.busy.value = this.slow.value = false;
      this.progress.value = undefined;
      this.failure.value = failure;
    });
  }
}

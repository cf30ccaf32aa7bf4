import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { language } from "../shared/language";
import { call, type Outcome, type ReplyOf, type RequestOf, type Route } from "./client";
import type { Fault, Progress } from "./types";

/** Work that ends sooner than this many milliseconds shows no progress bar, which would only flicker. */
const PATIENCE = 300;

/** The number of replies that the page waits for. */
export const waiting = signal(0);

/** Counts a reply as waited for until whoever asked has acted on it. */
export function awaited<T>(reply: Promise<T>): Promise<T> {
  waiting.value = waiting.peek() + 1;
  return reply.finally(() => setTimeout(() => waiting.value--));
}

interface Options {
  /** While this holds, the job asks by itself whenever it has no answer. */
  readonly when?: () => boolean;
  /** Whatever else the answer is about, beside the request. It is compared as JSON. */
  readonly about?: () => unknown;
}

interface Attempt<R extends Route> {
  readonly question: string;
  readonly language: string;
  readonly abandon: AbortController;
  readonly stop: AbortController;
  readonly reply: Promise<ReplyOf<R> | undefined>;
}

function wasStopped(outcome: Outcome<Route>): boolean {
  const said = "reply" in outcome ? outcome.reply : outcome.failure;
  return (
    typeof said === "object" && "code" in said && ["interrupted", "out_of_time"].includes(said.code ?? "")
  );
}

const hasSentences = (outcome: Outcome<Route>) =>
  "failure" in outcome ||
  (typeof outcome.reply === "object" &&
    ["reason", "note", "flaw"].some((key) => key in (outcome.reply as object)));

/**
 * A question about the page's state. Its reply and its failure stand only as long as the question does:
 * once the state would ask something else, they are gone, and work under way is abandoned.
 */
export class Job<R extends Route = Route> {
  readonly reply = computed(() => {
    const outcome = this.outcome.value;
    return outcome && "reply" in outcome ? outcome.reply : undefined;
  });
  readonly failure = computed(() => {
    const outcome = this.outcome.value;
    return outcome && "failure" in outcome ? outcome.failure : undefined;
  });
  /** The latest outcome, which stands in for the next until that comes, where a blank would flicker. */
  readonly latest = computed(() => (this.busy.value && !this.slow.value ? this.last : this.outcome.value));
  readonly busy = computed(() => this.running.value !== undefined);
  /** Busy for long enough to say so. */
  readonly slow = signal(false);
  readonly progress = signal<Progress>();
  /** There is something to ask. */
  readonly ready = computed(() => this.request() !== undefined);

  private readonly question = computed(() => JSON.stringify([this.request(), this.options.about?.()]));
  private readonly running = signal<Attempt<R>>();
  private readonly ended = signal<{ attempt: Attempt<R>; outcome: Outcome<R> }>();
  private last: Outcome<R> | undefined;
  private readonly outcome = computed(() => {
    const ended = this.ended.value;
    return ended && ended.attempt.question === this.question.value ? ended.outcome : undefined;
  });

  /** @param request gives `undefined` while there is nothing to ask */
  constructor(
    private readonly route: R,
    private readonly request: () => RequestOf<R> | undefined,
    private readonly options: Options = {},
  ) {
    // The request may read values that its module has yet to make.
    queueMicrotask(() => effect(() => this.follow()));
  }

  /** Asks anew. Gives `undefined` if the request failed, which `failure` then explains, or was abandoned. */
  run(): Promise<ReplyOf<R> | undefined> {
    return batch(() => {
      this.abandon();
      return this.ask();
    });
  }

  /** The reply that stands or is on its way. After a failure or a stop, it asks anew. */
  async answer(): Promise<ReplyOf<R> | undefined> {
    const [running, outcome] = [this.running.value, this.outcome.value];
    if (running?.question === this.question.value) return running.reply;
    return outcome && "reply" in outcome && !wasStopped(outcome) ? outcome.reply : this.run();
  }

  /** Stops the work, which still replies, with the best so far. */
  cancel(): void {
    this.running.value?.stop.abort();
  }

  /** Stops the work and forgets it, and any outcome. */
  abandon(): void {
    this.running.peek()?.abandon.abort();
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

  private follow(): void {
    const [running, ended] = [this.running.value, this.ended.value];
    const attempt = running ?? ended?.attempt;
    if (attempt && attempt.question !== this.question.value) {
      this.abandon();
    } else if (!attempt) {
      if (!this.options.when?.()) return;
      if (this.ready.value) void untracked(() => this.ask());
      else this.last = undefined;
    } else if (!running && ended && attempt.language !== language.value && hasSentences(ended.outcome)) {
      // A search that was stopped is not begun again for the sake of a sentence.
      if (!wasStopped(ended.outcome)) void untracked(() => this.ask());
    }
  }

  private ask(): Promise<ReplyOf<R> | undefined> {
    const request = this.request();
    if (!request) return Promise.resolve(undefined);
    const [abandon, stop] = [new AbortController(), new AbortController()];
    const timer = setTimeout(() => (this.slow.value ||= !abandon.signal.aborted), PATIENCE);
    const reply = call(this.route, request, {
      abandon: abandon.signal,
      stop: stop.signal,
      progress: (progress) => !abandon.signal.aborted && (this.progress.value = progress),
    }).then((outcome) => {
      clearTimeout(timer);
      if (abandon.signal.aborted) return undefined;
      this.last = outcome;
      this.end({ attempt, outcome });
      return "reply" in outcome ? outcome.reply : undefined;
    });
    const attempt = { question: this.question.peek(), language: language.peek(), abandon, stop, reply };
    void awaited(reply);
    this.running.value = attempt;
    return reply;
  }

  private end(ended: typeof this.ended.value): void {
    batch(() => {
      this.running.value = this.progress.value = undefined;
      this.slow.value = false;
      this.ended.value = ended;
    });
  }
}

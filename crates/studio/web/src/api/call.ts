// A call as the page sees it, whoever answers it.
import type { Fault, Progress, Routes } from "./types";

export type Route = keyof Routes;
export type RequestOf<R extends Route> = Partial<Routes[R]["request"]>;
export type ReplyOf<R extends Route> = Routes[R]["reply"];

export type Outcome<R extends Route> = { reply: ReplyOf<R> } | { failure: Fault };

export interface Watcher {
  /** Gives the work up: nobody waits for its answer. */
  readonly abandon: AbortSignal;
  /** Ends the work early, with the best answer that it has. */
  readonly stop: AbortSignal;
  progress(progress: Progress): void;
}

/** Why the library gave no outcome at all. The page has the sentences for these. */
export type Trouble = "unreachable" | "unloaded" | "crashed" | "exhausted" | "interrupted";

/** The server, or the library in this browser. */
export type Answerer = <R extends Route>(
  route: R,
  request: RequestOf<R>,
  language: string,
  watcher?: Watcher,
) => Promise<Outcome<R> | Trouble>;

import type { Fault, Progress, Routes } from "./types";

export type Route = keyof Routes;
export type RequestOf<R extends Route> = Partial<Routes[R]["request"]>;
export type ReplyOf<R extends Route> = Routes[R]["reply"];

/** What the server says while a job runs: first its number, then its progress, last its outcome. */
type Line<R extends Route> =
  { job: number } | { progress: Progress } | { reply: ReplyOf<R> } | { failure: Fault };

export type Outcome<R extends Route> = { reply: ReplyOf<R> } | { failure: Fault };

export interface Watcher {
  /** Gives the work up: nobody waits for its answer. */
  readonly abandon: AbortSignal;
  /** Ends the work early, with the best answer that it has. */
  readonly stop: AbortSignal;
  progress(progress: Progress): void;
}

const UNREACHABLE: Fault = {
  status: "error",
  code: "unreachable",
  reason: "The studio's server does not answer.",
  help: "Start gambol studio again.",
};

function post(path: string, body: object, signal?: AbortSignal): Promise<Response> {
  return fetch(`api/v1/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: "application/x-ndjson" },
    body: JSON.stringify(body),
    signal,
  });
}

async function* lines(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = chunk.value.split("\n");
    parts[0] = rest + (parts[0] ?? "");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}

/** Runs a command. Abandoning it closes the connection, which cancels the job. */
export async function call<R extends Route>(
  route: R,
  request: RequestOf<R>,
  watcher?: Watcher,
): Promise<Outcome<R>> {
  let outcome: Outcome<R> = { failure: UNREACHABLE };
  try {
    const response = await post(route, request, watcher?.abandon);
    if (!response.ok) return { failure: (await response.json()) as Fault };
    for await (const text of lines(response)) {
      const line = JSON.parse(text) as Line<R>;
      if ("job" in line) onStop(watcher?.stop, line.job);
      else if ("progress" in line) watcher?.progress(line.progress);
      else outcome = line;
    }
  } catch {
    // The connection broke or was given up, and the outcome says so.
  }
  return outcome;
}

function onStop(stop: AbortSignal | undefined, job: number): void {
  const cancel = () => void post(`jobs/${job}/cancel`, {}).catch(() => undefined);
  if (stop?.aborted) cancel();
  else stop?.addEventListener("abort", cancel);
}

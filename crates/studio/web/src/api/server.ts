// Calls to the server of `gambol studio`.
import type { Outcome, RequestOf, Route, Trouble, Watcher } from "./call";
import type { Fault, Progress } from "./types";

/** What the server says while a job runs: first its number, then its progress, last its outcome. */
type Line<R extends Route> = { job: number } | { progress: Progress } | Outcome<R>;

function post(path: string, body: object, language: string, signal?: AbortSignal): Promise<Response> {
  return fetch(`api/v1/${path}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Accept: "application/x-ndjson",
      "Accept-Language": language,
    },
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

/** Abandoning the call closes the connection, which cancels the job. */
export async function answer<R extends Route>(
  route: R,
  request: RequestOf<R>,
  language: string,
  watcher?: Watcher,
): Promise<Outcome<R> | Trouble> {
  let outcome: Outcome<R> | Trouble = "unreachable";
  try {
    const response = await post(route, request, language, watcher?.abandon);
    if (!response.ok) return { failure: (await response.json()) as Fault };
    for await (const text of lines(response)) {
      const line = JSON.parse(text) as Line<R>;
      if ("job" in line) onStop(watcher?.stop, line.job, language);
      else if ("progress" in line) watcher?.progress(line.progress);
      else outcome = line;
    }
  } catch {
    // The connection broke or was given up, and the outcome says so.
  }
  return outcome;
}

function onStop(stop: AbortSignal | undefined, job: number, language: string): void {
  const cancel = () => void post(`jobs/${job}/cancel`, {}, language).catch(() => undefined);
  if (stop?.aborted) cancel();
  else stop?.addEventListener("abort", cancel);
}

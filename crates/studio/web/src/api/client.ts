// The one seam between the page and the library.
import { t } from "../shared/language";
import type { Answerer, Outcome, RequestOf, Route, Trouble, Watcher } from "./call";
import * as server from "./server";
import type { Fault } from "./types";

export type { Outcome, ReplyOf, RequestOf, Route, Watcher } from "./call";

/** `scripts/site` adds this script to the page. It runs the library in this browser. */
const script = document.querySelector<HTMLScriptElement>("script#engine");

/** Whether `gambol studio` answers, with the machine's threads and memory. */
export const native: boolean = script === null;

const answerer: Promise<Answerer> = script
  ? import(script.src).then(
      (engine: { answer: Answerer }) => engine.answer,
      () => () => Promise.resolve("unloaded" as const),
    )
  : Promise.resolve(server.answer);

const VERDICTS: Record<Trouble, Pick<Fault, "status" | "code">> = {
  unreachable: { status: "error", code: "unreachable" },
  unloaded: { status: "error", code: "unreachable" },
  crashed: { status: "error", code: "crashed" },
  exhausted: { status: "invalid", code: "not_enough_memory" },
  interrupted: { status: "gave_up", code: "interrupted" },
};

function fault(trouble: Trouble): Fault {
  return { ...VERDICTS[trouble], reason: t(`engine-${trouble}`), help: t(`engine-${trouble}-help`) };
}

/** Runs a command, which answers in the page's language. */
export async function call<R extends Route>(
  route: R,
  request: RequestOf<R>,
  watcher?: Watcher,
): Promise<Outcome<R>> {
  const language = document.documentElement.lang;
  const outcome = await (await answerer)(route, request, language, watcher);
  return typeof outcome === "string" ? { failure: fault(outcome) } : outcome;
}

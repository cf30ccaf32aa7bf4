// The static site's engine.js: it starts the page, and answers its calls with the library as WebAssembly.
import type { Outcome, RequestOf, Route, Trouble, Watcher } from "../api/call";
import { Lane } from "./lane";
import type { Order } from "./protocol";
import { tables } from "./shelf";

/** `scripts/site.ts` gives the module's file, and the text of worker.ts. */
declare const MODULE: string, WORKER: string;
declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules } | undefined;

const rules = { createScriptURL: (address: string) => address };
const scripts = typeof trustedTypes === "undefined" ? rules : trustedTypes.createPolicy("engine", rules);
const beside = (file: string) => new URL(file, import.meta.url).href;

// The page holds both for as long as it is open, so its workers stay of its build when a newer one comes.
const worker = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
let compiled: Promise<WebAssembly.Module | undefined> | undefined;

async function compile(): Promise<WebAssembly.Module | undefined> {
  try {
    // Compiling as it streams would need the host to know the media type.
    return await WebAssembly.compile(await (await fetch(beside(MODULE))).arrayBuffer());
  } catch {
    return (compiled = undefined);
  }
}

function spawn(module: WebAssembly.Module): Worker {
  const spawned = new Worker(scripts.createScriptURL(worker));
  spawned.postMessage({ module } satisfies Order);
  return spawned;
}

/** Workers share no memory, so calls that need the same tables go to the same ones. */
const lanes = { brief: new Lane(1), fast: new Lane(1), shortest: new Lane(2), board: new Lane(6) };

function laneOf(route: Route, request: object): Lane {
  if (route === "cube/solve") {
    const { method, time, max_length, ...others } = request as RequestOf<"cube/solve">;
    const plain = ["position", "form", "face_order", "niss", "to", "notation", "memory"];
    const hasRules = Object.entries(others).some(([name, value]) => value && !plain.includes(name));
    if (method === "optimal" || hasRules) return lanes.shortest;
    const isLong = time !== undefined || (max_length ?? 20) < 20;
    return method === "kvant" ? lanes.brief : isLong ? lanes.shortest : lanes.fast;
  }
  if (route === "cube/scramble") return lanes.fast;
  if (/^cube\/(find|method|group|cases|sheet)$/.test(route)) return lanes.shortest;
  return /^cube\/|^page\/(square|text|mazes|cube\.svg|goal)$/.test(route) ? lanes.brief : lanes.board;
}

let isWarm = false;

/** Gets the fast method's table while the reader looks at the cube. */
function warmUp(begun: () => void = () => undefined): Promise<void> {
  return answer("cube/solve", { position: "R U" }, "en", { progress: begun }).then(begun);
}

export async function answer<R extends Route>(
  route: R,
  request: RequestOf<R>,
  language: string,
  watcher?: Partial<Watcher>,
): Promise<Outcome<R> | Trouble> {
  const question = { route, body: JSON.stringify(request), language };
  const lane = laneOf(route, request);
  if (lane === lanes.fast) isWarm = true;
  if (!isWarm && route === "cube/show") void warmUp();
  const module = await (compiled ??= compile());
  if (!module) return "unloaded";
  const kept = lane === lanes.fast || lane === lanes.shortest ? await tables() : undefined;
  if (watcher?.abandon?.aborted) return "interrupted";
  const outcome = await new Promise<{ json: string } | Trouble>((settle) => {
    watcher?.stop?.addEventListener("abort", () => lane.review());
    watcher?.abandon?.addEventListener("abort", () => {
      settle("interrupted");
      lane.review();
    });
    lane.add({ question, watcher, settle }, { spawn: () => spawn(module), tables: kept });
  });
  return typeof outcome === "string" ? outcome : (JSON.parse(outcome.json) as Outcome<R>);
}

/** The most milliseconds that the page waits for the table to be begun. */
const HEAD_START = 800;

// A worker cannot start while the page is setting up its 3D view, so it goes first, and they work side by side.
const opensOnTheCube = /^(#v\d+\/cube|$)/.test(location.hash);
let prepared: Promise<unknown> = (compiled = compile());
void new Promise<void>((open) => {
  if (opensOnTheCube) prepared = warmUp(open);
  setTimeout(open, opensOnTheCube ? HEAD_START : 0);
}).then(() => import(beside("app.js")));

// Plain HTTP has no service workers, and private windows may refuse them. The page then needs its host.
prepared
  .then(() => navigator.serviceWorker.register(scripts.createScriptURL(beside("offline.js"))))
  .catch(() => undefined);

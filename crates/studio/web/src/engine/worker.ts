// A worker: it runs the library, one call at a time, and is the host that crates/wasm calls back.
import init, { answer } from "gambol-wasm";
import type { Trouble } from "../api/call";
import type { Progress } from "../api/types";
import type { Order, Question, Report, Tables } from "./protocol";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The milliseconds between two looks at the leash, each of which takes about one. */
const LOOK = 50;
/** The least milliseconds between two reports of progress. */
const PACE = 100;

const report = (message: Report) => postMessage(message);

let tables: Tables = new Map();
let leash: string | undefined;
let [looked, reported] = [0, 0];
let unreported: string | undefined;
let trouble: Trouble = "crashed";

function exists(blob: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", blob, false);
    // Firefox would parse it as XML, and complain.
    request.responseType = "text";
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Where no blob can be read this way, a leash only seems to be gone. */
const witness = URL.createObjectURL(new Blob(["."]));

function reportProgress(now: number): void {
  if (unreported === undefined || now - reported < PACE) return;
  report({ progress: JSON.parse(unreported) as Progress });
  [unreported, reported] = [undefined, now];
}

const host = {
  isCancelled(): boolean {
    const now = Date.now();
    if (Math.abs(now - looked) < LOOK) return false;
    reportProgress(now);
    const isGone = leash !== undefined && !exists(leash) && exists(witness);
    looked = Date.now();
    return isGone;
  },
  progress(json: string): void {
    unreported = json;
    reportProgress(Date.now());
  },
  building: (building: boolean) => report({ building }),
  size: (name: string) => tables.get(name)?.size,
  read(name: string, from: number, into: Uint8Array): boolean {
    try {
      const part = tables.get(name)?.slice(from, from + into.length);
      if (part?.size !== into.length) return false;
      into.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)));
      return true;
    } catch {
      return false;
    }
  },
  write(table: string, header: Uint8Array<ArrayBuffer>, bytes: Uint8Array<ArrayBuffer>): void {
    try {
      report({ table, file: new Blob([header, bytes]) });
    } catch {
      // There is no room for a copy, so the table is not kept.
    }
  },
  exhausted: () => void (trouble = "exhausted"),
  panicked: (message: string) => console.error(message),
};
Object.assign(globalThis, { host });

let library: Promise<{ memory: WebAssembly.Memory }>;

async function run(
  { route, body, language }: Question,
  itsLeash: string | undefined,
  stopped: boolean,
): Promise<void> {
  const started = await library.catch(() => undefined);
  if (!started) {
    report({ trouble: "unloaded" });
    return;
  }
  [leash, looked, reported, unreported, trouble] = [itsLeash, Date.now(), 0, undefined, "crashed"];
  try {
    const outcome = answer(route, body, language, stopped);
    report({ outcome, memory: started.memory.buffer.byteLength });
  } catch {
    report({ trouble });
  }
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  if ("module" in data) library = init({ module_or_path: data.module });
  else if ("tables" in data) tables = data.tables;
  else void run(data.question, data.leash, data.stopped);
});

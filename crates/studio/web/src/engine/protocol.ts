// What the page and a worker say to each other.
import type { Trouble } from "../api/call";
import type { Progress } from "../api/types";

/** The files of the tables that the browser keeps, by name. */
export type Tables = ReadonlyMap<string, Blob>;

export interface Question {
  readonly route: string;
  /** The request, as JSON. */
  readonly body: string;
  readonly language: string;
}

/**
 * A worker that is computing hears no message, and shared memory needs special headers. So a call that
 * may be stopped has a leash: the address of a blob, which the page revokes to stop it.
 */
export type Order =
  | { module: WebAssembly.Module }
  | { tables: Tables }
  | { question: Question; leash: string | undefined; stopped: boolean };

export type Report =
  | { progress: Progress }
  | { building: boolean }
  | { table: string; file: Blob }
  /** The outcome as JSON, and the bytes that the worker now holds. */
  | { outcome: string; memory: number }
  | { trouble: Trouble };

// The tables that this browser keeps. The library checks each as it reads it, and where nothing can be
// kept it builds them again on every visit.
import type { Tables } from "./protocol";

/** Past this many bytes, the tables that were built longest ago go. */
const MOST = 512 << 20;
/** Storage that has not answered in this many milliseconds is taken to be empty. */
const PATIENCE = 10_000;
const STORE = "tables";

interface Kept {
  name: string;
  file: Blob;
  built: number;
}

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });

/** Does one transaction, and gives what is kept after it. */
async function transact(mode: IDBTransactionMode, work?: (store: IDBObjectStore) => Promise<void>) {
  // Each folder of an origin has its own, since each may hold another version.
  const opening = indexedDB.open(`gambol ${new URL(".", import.meta.url).pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
  const database = await result(opening);
  try {
    const transaction = database.transaction(STORE, mode);
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    await work?.(transaction.objectStore(STORE));
    await ended;
    const kept = await result(database.transaction(STORE).objectStore(STORE).getAll());
    return new Map((kept as Kept[]).map(({ name, file }) => [name, file]));
  } finally {
    database.close();
  }
}

let kept: Promise<Tables> = Promise.race([
  transact("readonly"),
  new Promise<never>((_, reject) => setTimeout(reject, PATIENCE)),
]).catch(() => new Map());

/** The same map until a table is added. */
export const tables = (): Promise<Tables> => kept;

export async function keep(name: string, file: Blob): Promise<void> {
  const add = async (store: IDBObjectStore) => {
    const others = ((await result(store.getAll())) as Kept[]).filter((other) => other.name !== name);
    let total = file.size;
    for (const other of others.sort((one, next) => next.built - one.built)) {
      total += other.file.size;
      if (total > MOST) store.delete(other.name);
    }
    store.put({ name, file, built: Date.now() } satisfies Kept);
  };
  const after = await transact("readwrite", add).catch(() => undefined);
  if (after) kept = Promise.resolve(after);
}

// The user's pictures by their keys. The history holds only keys, since it stores each of its states whole.
import { imageOf } from "../shared/files";
import { keep, recall } from "../shared/storage";

const NAME = "knight pictures";
/** The pictures that are stored take at most so many characters, which leaves the histories their room. */
const MOST_STORED = 1_200_000;

function stored(): [string, string][] {
  try {
    return Object.entries(JSON.parse(recall(NAME) ?? "{}") as Record<string, string>);
  } catch {
    return [];
  }
}

/** Each picture's file in base 64, the newest first. */
let album = new Map(stored());

/** Gives the picture's key. Where a reload cannot find them all, it finds those in use, and then the newest. */
export function paste(picture: HTMLCanvasElement, inUse: readonly string[]): string {
  const key = `p${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  album = new Map([[key, picture.toDataURL("image/webp", 0.9).replace(/^.*,/, "")], ...album]);
  const rank = (other: string) => (other === key || inUse.includes(other) ? 0 : 1);
  let room = MOST_STORED;
  const kept = [...album]
    .sort(([a], [b]) => rank(a) - rank(b))
    .filter(([, file]) => (room -= file.length) >= 0);
  keep(NAME, JSON.stringify(Object.fromEntries(kept)));
  return key;
}

/** Fails if the picture was not kept. */
export async function look(key: string): Promise<HTMLImageElement> {
  const file = album.get(key);
  if (file === undefined) throw new Error(`there is no picture ${key}`);
  return imageOf(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]));
}

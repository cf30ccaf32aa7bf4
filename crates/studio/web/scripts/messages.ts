// The page's share of the library's language files: the messages whose ids begin with `page-`, and the
// language's name.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";

const FOLDER = "../../base/languages";

/** A message's first line, and the indented lines that continue it. */
const MESSAGE = /^(?:page-|language-name ).*\n(?:[ }].*\n)*/gm;

/** Fluent source, by the tag of its language. */
export async function pageMessages(): Promise<Record<string, string>> {
  const sources: Record<string, string> = {};
  for (const name of (await readdir(FOLDER)).sort()) {
    const tag = /^(.+)\.ftl$/.exec(name)?.[1];
    if (tag === undefined) continue;
    const messages = (await readFile(join(FOLDER, name), "utf8")).match(MESSAGE) ?? [];
    sources[tag] = messages.join("");
  }
  return sources;
}

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pageMessages } from "../scripts/messages";

export function messageTests(): void {
  test("the page has every message that it asks for, and asks for every one that it has", async () => {
    const names = (await readdir("src", { recursive: true })).filter((name) => /\.tsx?$/.test(name));
    const source = (await Promise.all(names.map((name) => readFile(join("src", name), "utf8")))).join("");
    const found = (text: string, shape: RegExp) => [...text.matchAll(shape)].map(([, part = ""]) => part);
    const ids = found((await pageMessages()).en ?? "", /^page-([\w-]+)/gm);
    assert.deepEqual(
      found(source, /\bt\(\s*"([\w-]+)"/g).filter((id) => !ids.includes(id)),
      [],
    );
    const prefixes = found(source, /\bt\(\s*`([\w-]+)\$/g);
    const isUsed = (id: string) =>
      source.includes(`"${id}"`) || prefixes.some((start) => id.startsWith(start));
    assert.deepEqual(
      ids.filter((id) => !isUsed(id)),
      [],
    );
  });
}

// A static site's files: bundling its scripts, sealing it for use offline, and writing it out.
import { createHash } from "node:crypto";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type Format } from "esbuild";

export type Files = Map<string, Buffer>;

/** The names of a build's files, by which the next build knows what it may replace. */
const LIST = "gambol-site.txt";
const SERVICE_WORKER = "offline.js";

export const digest = (bytes: Buffer | string, encoding: "hex" | "base64") =>
  createHash("sha256").update(bytes).digest(encoding);

/** A script of src/engine, with the values of the constants that it declares. */
export async function bundled(
  name: string,
  format: Format,
  constants: object,
  alias: Record<string, string> = {},
): Promise<Buffer> {
  const { outputFiles } = await build({
    entryPoints: [`src/engine/${name}.ts`],
    bundle: true,
    minify: true,
    format,
    target: "es2022",
    define: Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)])),
    alias,
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** The files, and a service worker that keeps just these. */
export async function offline(files: Files): Promise<Files> {
  const FILES = Object.fromEntries(
    [...files].map(([name, bytes]) => [name, `sha256-${digest(bytes, "base64")}`]),
  );
  const BUILD = digest(JSON.stringify(FILES), "hex").slice(0, 12);
  return new Map(files).set(SERVICE_WORKER, await bundled("offline", "iife", { BUILD, FILES }));
}

/** A folder's files, without those that `offline` and `write` add. */
export async function read(folder: string): Promise<Files> {
  const names = (await readdir(folder)).filter((name) => name !== LIST && name !== SERVICE_WORKER).sort();
  const files: Files = new Map();
  for (const name of names) files.set(name, await readFile(join(folder, name)));
  return files;
}

/** Replaces an earlier build. Other files stay, and one that is in the way is an error. */
export async function write(files: Files, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const present = await readdir(folder);
  const listed = present.includes(LIST) ? (await readFile(join(folder, LIST), "utf8")).split(/\r?\n/) : [];
  const foreign = present.filter((name) => files.has(name) && !listed.includes(name));
  if (foreign.length > 0) {
    throw new Error(
      `${folder} has its own ${foreign.join(", ")}, so nothing was written. Name another folder.`,
    );
  }
  const stale = present.filter((name) => listed.includes(name) && !files.has(name));
  const list = (names: string[]) => writeFile(join(folder, LIST), `${names.join("\n")}\n`);
  // The list comes first, so that a build that is cut short can be run again.
  await list([...files.keys(), ...stale]);
  for (const [name, bytes] of files) await writeFile(join(folder, name), bytes);
  for (const name of stale) await rm(join(folder, name));
  await list([...files.keys()]);
}

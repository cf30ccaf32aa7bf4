// The licences of the crates in the WebAssembly module.
import { execFileSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  source: string | null;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";

const cargo = (...words: string[]) =>
  execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

async function textsIn(folder: string): Promise<string[]> {
  const files = (await readdir(folder, { withFileTypes: true })).filter((file) => file.isFile());
  const names = files
    .map((file) => file.name)
    .filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name));
  return Promise.all(names.sort().map(async (name) => (await readFile(join(folder, name), "utf8")).trim()));
}

/** Each text stands once, under the crates that have it. */
export async function licences(): Promise<string> {
  const tree = cargo(
    "tree",
    "-p",
    "gambol-wasm",
    "--target",
    TARGET,
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages, workspace_root } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", TARGET),
  ) as { packages: Crate[]; workspace_root: string };

  const holders = new Map<string, string[]>();
  const add = (holder: string, text: string) => holders.set(text, [...(holders.get(text) ?? []), holder]);
  for (const text of await textsIn(workspace_root)) add("gambol", text);
  add("Rust's standard library", "By the Rust Project Developers, under MIT OR Apache-2.0.");
  for (const crate of packages.filter(
    (it) => it.source !== null && linked.has(`${it.name} v${it.version}`),
  )) {
    const texts = await textsIn(dirname(crate.manifest_path));
    if (texts.length === 0) texts.push(`By ${crate.authors.join(", ")}, under ${String(crate.license)}.`);
    for (const text of texts) add(crate.name, text);
  }
  return [...holders].map(([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`).join("\n");
}

// The two ways to serve the page: the binary in GAMBOL_BIN, and the static folder in GAMBOL_SITE.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";

export const BINARY = resolve(process.env.GAMBOL_BIN ?? "../../../target/release/gambol");
export const SITE = resolve(process.env.GAMBOL_SITE ?? "../../../target/static");

/** The bytes of all the site's files, as a host would send them. */
export async function compressedSize(): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(SITE)) bytes += gzipSync(await readFile(join(SITE, name))).length;
  return bytes;
}

export interface Host {
  address: string;
  close(): Promise<void>;
}

async function server(): Promise<Host> {
  const folder = await mkdtemp(join(tmpdir(), "gambol-studio-"));
  const studio = spawn(BINARY, ["studio", "--port", "0", "--no-open", "--threads", "1"], {
    env: { ...process.env, GAMBOL_CACHE: folder },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => studio.kill());
  await once(studio, "spawn");
  const first = await createInterface(studio.stdout)[Symbol.asyncIterator]().next();
  if (first.done) throw new Error(`${BINARY} studio printed no address`);
  return {
    address: first.value,
    async close() {
      if (studio.kill()) await once(studio, "exit");
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** An old host's: it does not know WebAssembly. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** A plain static host on loopback, whose folders, such as `/a/b/`, are these ones on disk. */
export async function serve(folders: Record<string, string>): Promise<Host> {
  const host = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const cut = path.lastIndexOf("/") + 1;
    const folder = folders[path.slice(0, cut)];
    const headers = { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" };
    if (folder === undefined) return void response.writeHead(404).end();
    readFile(join(folder, path.slice(cut))).then(
      (bytes) => response.writeHead(200, headers).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${(host.address() as AddressInfo).port}`,
    close() {
      host.close().closeAllConnections();
      return Promise.resolve();
    },
  };
}

async function site(): Promise<Host> {
  if (!existsSync(join(SITE, "engine.js")))
    throw new Error(`no site in ${SITE}: run scripts/site, and set GAMBOL_SITE`);
  const path = "/school/puzzles/";
  const host = await serve({ [path]: SITE });
  return { ...host, address: host.address + path };
}

export const hosts: Record<"server" | "site", () => Promise<Host>> = { server, site };

// `site.ts BINDINGS FOLDER` puts the static site together: dist/, and the engine that answers its calls.
// scripts/site, at the top of the checkout, compiles the module and runs this.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { licences } from "./site/licences";
import { bundled, digest, offline, read, write, type Files } from "./site/files";

/** The server's policy, and blobs for the workers. A meta tag cannot say who may frame the page. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; " +
  "img-src 'self' blob:; connect-src 'self' blob:; worker-src 'self' blob:; base-uri 'none'; " +
  "form-action 'none'; require-trusted-types-for 'script'; trusted-types engine";

function replaced(page: string, tag: RegExp, ...lines: string[]): string {
  if (!tag.test(page)) throw new Error(`index.html has no ${tag.source}`);
  return page.replace(tag, lines.join("\n    "));
}

/** engine.js starts the page's own script. */
function withEngine(page: string, scripts: string[]): string {
  const guarded = replaced(
    page,
    /<meta charset[^>]*>/,
    "$&",
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<meta name="referrer" content="same-origin" />`,
  );
  return replaced(
    guarded,
    /<script type="module" src="app.js"><\/script>/,
    `<script type="module" id="engine" src="engine.js"></script>`,
    ...scripts.map((script) => `<link rel="modulepreload" href="${script}" />`),
  );
}

async function site(bindings: string): Promise<Files> {
  const files = await read("dist");
  const scripts = [...files.keys()].filter((name) => name.endsWith(".js"));
  const module = await readFile(join(bindings, "engine_bg.wasm"));
  const MODULE = `engine-${digest(module, "hex").slice(0, 12)}.wasm`;
  const alias = { "gambol-wasm": resolve(bindings, "engine.js") };
  const WORKER = String(await bundled("worker", "iife", {}, alias));
  return offline(
    files
      .set("index.html", Buffer.from(withEngine(String(files.get("index.html")), scripts)))
      .set("licences.txt", Buffer.from(`${String(files.get("licences.txt"))}\n${await licences()}`))
      .set("engine.js", await bundled("main", "esm", { MODULE, WORKER }))
      .set(MODULE, module),
  );
}

const [bindings, folder] = process.argv.slice(2);
try {
  if (bindings === undefined || folder === undefined) throw new Error("usage: site.ts BINDINGS FOLDER");
  await write(await site(bindings), folder);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

// Builds dist/, or with --check fails if dist/ is not what the source builds.
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { pageMessages } from "./messages";

const BUNDLED = [
  "three",
  "@fluent/bundle",
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "@fontsource-variable/inter",
];

/** three.js stays a file of its own, so that a change to the page does not rewrite half a megabyte. */
const threeApart: Plugin = {
  name: "three-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/three$/ }, () => ({ path: "./three.js", external: true }));
  },
};

const languages: Plugin = {
  name: "languages",
  setup(bundler) {
    bundler.onResolve({ filter: /^languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
    bundler.onLoad({ filter: /./, namespace: "languages" }, async () => ({
      contents: `export default ${JSON.stringify(await pageMessages())}`,
    }));
  },
};

async function licences(): Promise<Uint8Array> {
  // Fluent's package names the Apache licence, and holds no copy of it.
  const fileOf = (name: string) =>
    name === "@fluent/bundle" ? "../../../LICENSE-APACHE" : `node_modules/${name}/LICENSE`;
  const notices = await Promise.all(
    BUNDLED.map(async (name) => `== ${name} ==\n\n${await readFile(fileOf(name), "utf8")}`),
  );
  return Buffer.from(notices.join("\n"));
}

async function bundle(): Promise<Map<string, Uint8Array>> {
  const { outputFiles } = await build({
    entryPoints: {
      app: "src/main.tsx",
      three: "src/three.ts",
      index: "src/index.html",
      icon: "src/icon.svg",
    },
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: "es2022",
    assetNames: "[name]",
    loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
    banner: { js: "/*! Holds others' code under the licences in licences.txt. */" },
    plugins: [threeApart, languages],
    write: false,
  });
  const files = new Map<string, Uint8Array>(outputFiles.map((file) => [basename(file.path), file.contents]));
  return files.set("licences.txt", await licences());
}

const files = await bundle();
if (process.argv.includes("--check")) {
  const stale: string[] = [];
  for (const name of new Set([...files.keys(), ...(await readdir("dist"))])) {
    const built = files.get(name);
    const kept = await readFile(join("dist", name)).catch(() => undefined);
    if (!built || !kept?.equals(built)) stale.push(name);
  }
  if (stale.length > 0) {
    console.error(`dist/ is stale (${stale.join(", ")}): run \`npm run build\` and commit it`);
    process.exit(1);
  }
} else {
  await rm("dist", { recursive: true, force: true });
  await mkdir("dist");
  for (const [name, contents] of files) await writeFile(join("dist", name), contents);
}

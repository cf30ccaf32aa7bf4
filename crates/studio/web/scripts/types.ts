// Writes src/api/types.ts from the Rust types, or with --check fails if it is stale.
import { spawnSync } from "node:child_process";

const write = process.argv.includes("--check") ? {} : { GAMBOL_WRITE_TYPES: "1" };
const { status } = spawnSync("cargo", ["test", "-p", "gambol-studio", "--lib", "typescript"], {
  stdio: "inherit",
  env: { ...process.env, ...write },
});
process.exit(status ?? 1);

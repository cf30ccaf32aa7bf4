// Writes src/api/types.ts from the Rust types, or with --check fails if it is stale.
import { spawnSync } from "node:child_process";

const write = process.argv.includes("--check") ? {} : { GAMBOL_WRITE_TYPES: "1" };
// Nothing is solved or served here, so the library need not be optimised, nor the server built.
const quickly = ["--config", "../../../.cargo/unoptimised.toml", "--no-default-features"];
const test = ["test", "-p", "gambol-studio", "--features", "ts", "--lib", "typescript"];
const { status } = spawnSync("cargo", [...test, ...quickly], {
  stdio: "inherit",
  env: { ...process.env, ...write },
});
process.exit(status ?? 1);

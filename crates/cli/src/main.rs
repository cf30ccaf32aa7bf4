//! The `gambol` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    gambol_cli::run(std::env::args_os()).into()
}

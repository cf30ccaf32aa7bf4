//! `gambol studio`.

use clap::Args;
use gambol::say;
use gambol_studio::Studio;

use crate::console::{Console, Exit, json_line};

#[derive(Args)]
#[command(after_help = "\
Examples:
  gambol studio
  gambol studio --port 0 --no-open")]
pub struct Command {
    /// The port to listen on; 0 is any free one [default: 4262, or any free one if it is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(command: &Command, console: &Console) -> Exit {
    let studio = Studio::bind(command.port)?;
    let address = studio.address();
    console.write(|out| {
        if console.json {
            json_line(&serde_json::json!({ "status": "ok", "address": address }), out)
        } else {
            writeln!(out, "{address}")
        }
    })?;
    console.tell(&say!("cli-studio-running").to_string());
    if !command.no_open && open::that_detached(&address).is_err() {
        console.tell(&say!("cli-no-browser").to_string());
    }
    studio.serve(&console.control)?;
    Ok(0)
}

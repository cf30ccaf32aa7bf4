//! Where a command's positions come from: an argument, a whole file, or a batch.

use std::path::PathBuf;

use gambol::cube::Form;
use gambol::{Control, Error};

use super::named;
use crate::input;

pub const FORMS: &str = "\
Positions:
  moves      \"R U R' U'\"   \"[F: [R, U]]\"   \"(Rw U)3 M2 x\"
  russian    \"П В П⁻¹ В⁻¹\"
  stickers   54 letters or digits, in the order URFDLB
  cycles     \"(1 6 7)\"   \"[2-][7-]\"   \"(UF UR UB)\"
  reid       \"UF UR UB UL DF …\"
  kpattern   the JSON of cubing.js
  link       to Twizzle or alg.cubing.net";

#[derive(clap::Args)]
#[command(next_help_heading = "Position")]
pub struct Source {
    /// The cube, in quotes; without it, each line of standard input is a cube
    #[arg(value_name = "POSITION")]
    position: Vec<String>,

    /// Read the cubes from a file, one a line
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    pub file: Option<PathBuf>,

    /// Read all of the file or of standard input as one cube
    #[arg(long)]
    whole: bool,

    /// How to read the position [default: the first of these that fits]
    #[arg(long, value_parser = named::<Form>(&["link", "kpattern", "reid", "cycles", "stickers", "russian", "moves"]))]
    pub form: Option<Form>,

    /// The order of the faces in a sticker string [default: URFDLB]
    #[arg(long, value_name = "FACES")]
    pub face_order: Option<String>,
}

impl Source {
    /// The text of the only position, or `None` for a batch.
    pub fn single(&self, control: &Control) -> Result<Option<String>, Error> {
        match &self.position[..] {
            [] if self.whole => input::read(self.file.as_deref(), control).map(Some),
            [] => Ok(None),
            [only] => Ok(Some(only.clone())),
            several => {
                let reason = format!("A position is one argument, and here are {}.", several.len());
                Err(Error::invalid("several_positions", reason)
                    .help("Put it in double quotes, or the shell eats its primes: \"R U R' U'\".")
                    .field("position"))
            }
        }
    }
}

//! Where a command's positions come from: an argument, a whole file, or a batch.

use std::path::PathBuf;

use gambol::batch::{ListOptions, Reader};
use gambol::cube::Form;
use gambol::{Error, say};

use super::flags::named;
use crate::console::Console;
use crate::input::Input;

pub const FORM_NAMES: &[&str] =
    &["link", "rgb", "kpattern", "reid", "cycles", "stickers", "russian", "moves"];

pub const FORMS: &str = "\
Positions:
  moves      \"R U R' U'\"   \"[F: [R, U]]\"   \"(Rw U)3 M2 x\"
  russian    \"П В П⁻¹ В⁻¹\"
  stickers   54 letters or digits, in the order URFDLB
  rgb        a camera's 54 colours, as #rrggbb or JSON triples
  cycles     \"(1 6 7)\"   \"[2-][7-]\"   \"(UF UR UB)\"
  reid       \"UF UR UB UL DF …\"
  kpattern   the JSON of cubing.js
  link       to Twizzle, alg.cubing.net, cubedb.net or the studio

A list has a cube a line, with or without a label (\"1. R U\", \"Ua: R U\"), or is a
table, a JSON list of strings, or any of csTimer's exports.";

#[derive(clap::Args)]
#[command(next_help_heading = "Position")]
pub struct Source {
    /// The cube, in quotes; without it, each line of standard input is a cube
    #[arg(value_name = "POSITION")]
    position: Vec<String>,

    /// Read a list of cubes from a file
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    file: Option<PathBuf>,

    /// The column of a table that holds the positions, by its heading or from 1
    #[arg(long, conflicts_with_all = ["position", "whole"])]
    column: Option<String>,

    /// Read all of the file or of standard input as one cube
    #[arg(long)]
    whole: bool,

    /// How to read the position [default: the first of these that fits]
    #[arg(long, value_parser = named::<Form>(FORM_NAMES))]
    pub form: Option<Form>,

    /// The order of the faces of stickers or of a scan [default: URFDLB]
    #[arg(long, value_name = "FACES")]
    pub face_order: Option<String>,

    /// Read moves in round brackets as made on the inverse
    #[arg(long)]
    pub niss: bool,
}

impl Source {
    /// The text of the only position, or `None` for a batch.
    pub fn single(&self, console: &Console) -> Result<Option<String>, Error> {
        match &self.position[..] {
            [] if self.whole => match console.read(self.file.as_deref())? {
                text if text.contains(char::is_alphanumeric) => Ok(Some(text)),
                _ => Err(Error::invalid("empty_input", say!("cli-no-position"))
                    .help(say!("cli-no-position-help"))
                    .field("position")),
            },
            [] => Ok(None),
            [only] => Ok(Some(only.clone())),
            several => {
                let reason = say!("cli-several-positions", count = several.len());
                Err(Error::invalid("several_positions", reason)
                    .help(say!("cli-several-positions-help"))
                    .field("position"))
            }
        }
    }

    pub fn list(&self, console: &Console) -> Result<Reader<Input>, Error> {
        let (column, face_order) = (self.column.clone(), self.face_order.clone());
        Reader::new(
            console.open(self.file.as_deref())?,
            Some(ListOptions { column, form: self.form, face_order }),
        )
    }
}

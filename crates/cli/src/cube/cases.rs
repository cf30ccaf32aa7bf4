//! `gambol cube cases`.

use gambol::Status;
use gambol::cube::{self, CasesRequest, NamedCase};
use serde::Serialize;

use super::flags::Letters;
use crate::console::{Console, Exit, json_line};

const EXAMPLES: &str = "\
Examples:
  gambol cube cases pll
  gambol cube cases zbll --json
  gambol cube cases oll | grep -e name -e 'OLL 2[1-7]' | gambol cube sheet --goal oll --moves \"R U\"";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// f2l, oll, pll, coll, cmll, ell, zbll or 1lll
    set: String,

    #[command(flatten)]
    letters: Letters,
}

#[derive(Serialize)]
struct Line<'a> {
    status: Status,
    #[serde(flatten)]
    case: &'a NamedCase,
}

pub fn run(args: &Args, console: &Console) -> Exit {
    let mut request = CasesRequest::new(&args.set);
    request.notation = args.letters.notation;
    let cases = cube::cases(&request, &console.control)?.cases;
    console.write(|out| {
        if console.json {
            return cases
                .iter()
                .try_for_each(|case| json_line(&Line { status: Status::Ok, case }, &mut *out));
        }
        // With headings it reads back as a list, though names such as Rb are moves too.
        writeln!(out, "name\tscramble")?;
        cases.iter().try_for_each(|case| writeln!(out, "{}\t{}", case.name, case.scramble))
    })
}

//! The mazes of a file, for the page to choose among.

use gambol_base::{Control, Error};
use serde::Serialize;

use super::solve::{Maze, SolveRequest, mazes, no_maze};

/// A maze of a file, or why it cannot be read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ListedMaze {
    Read { name: String, maze: Maze },
    Faulty { fault: Error },
}

/// Reads every maze and solves none. The list is never empty.
pub fn list(request: &SolveRequest, control: &Control) -> Result<Vec<ListedMaze>, Error> {
    let _speaking = control.speak();
    let listed = mazes(request).map(|maze| match maze {
        Ok((_, layout)) => ListedMaze::Read { name: layout.name().into(), maze: Maze::of(&layout) },
        Err(fault) => ListedMaze::Faulty { fault },
    });
    Some(listed.collect::<Vec<_>>()).filter(|all| !all.is_empty()).ok_or_else(no_maze)
}

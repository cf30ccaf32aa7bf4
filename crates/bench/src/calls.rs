//! What a quick call of the library costs, for the Python package's benchmark to subtract.

use gambol::{Control, cube, knight, roll};

use crate::harness::{Result, time};

/// Prints the microseconds of each call as one JSON object.
pub fn run() -> Result {
    let control = &Control::new();
    let mut at = knight::AtRequest::new("8x8");
    at.step = Some("30".into());
    let (position, problem) =
        (cube::SolveRequest::new("R U"), roll::SolveRequest::new("e2 e3 0 8 1 2 1 1"));
    let costs = serde_json::json!({
        "cube solve": microseconds(|| cube::solve(&position, control))?,
        "knight at": microseconds(|| knight::at(&at, control))?,
        "roll solve": microseconds(|| roll::solve(&problem, control))?,
    });
    println!("{costs}");
    Ok(())
}

/// The mean of a thousand calls, in the best of nine rounds.
fn microseconds<T>(call: impl Fn() -> std::result::Result<T, gambol::Error>) -> Result<f64> {
    call()?;
    let round = |_| time(|| (0..1000).for_each(|_| drop(std::hint::black_box(call())))).1 * 1000.0;
    Ok((0..9).map(round).fold(f64::INFINITY, f64::min))
}

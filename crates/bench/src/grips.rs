//! Robots that grip and flip: what their solutions cost, beside the default solution carried out.

use gambol::Control;
use gambol::cube::robot::{self, Machine};
use gambol::cube::{Alg, Cube, Metric, Options, Outcome, two_phase};

use crate::harness::{Bench, Result, figure, heading};

const CUBES: f64 = 200.0;
const SECONDS: f64 = 0.1;
const MACHINES: [(&str, Option<&str>); 4] = [
    ("D x y", Some("D=900 D2=1400 x=1200 y=700")),
    ("D x y", Some("D=1 x=1 y=1")),
    ("D x y", None),
    ("D F x y", Some("D=900 D2=1400 F=900 F2=1400 x=1200 y=700")),
];

pub fn run(bench: &Bench) -> Result {
    let cubes: Vec<Cube> = (0..(CUBES * bench.scales[0]) as u64).map(Cube::random).collect();
    let (options, control) = (&Options::default(), Control::new());
    for (moves, costs) in MACHINES {
        heading(&format!(
            "{moves}, {}: mean of {} cubes",
            costs.unwrap_or("no costs"),
            cubes.len()
        ));
        let machine = Machine::read(Some(moves), Metric::Htm, costs)?;
        robot::prepare(&machine, options, &control)?;
        let mean = |solve: &dyn Fn(&Cube) -> Result<Option<Alg>>| -> Result<f64> {
            let mut sum = 0.0;
            for cube in &cubes {
                let solution = solve(cube)?.filter(|alg| cube.apply(alg).is_solved());
                sum += f64::from(solution.and_then(|alg| machine.cost(&alg)).ok_or("no solution")?);
            }
            Ok(sum / cubes.len() as f64)
        };
        let first = |outcome: Outcome| outcome.solution().cloned();
        let default = mean(&|cube| {
            Ok(first(two_phase::solve(cube, options, &control)?)
                .and_then(|it| machine.carry_out(&it)))
        })?;
        figure("the default solution, carried out in the best way", format!("{default:.1}"));
        for (what, threads, time) in [
            ("without a time limit", 1, None),
            ("in 0.1 s on one thread", 1, Some(SECONDS)),
            ("in 0.1 s on every core", control.threads(), Some(SECONDS)),
        ] {
            let control = control.clone().with_threads(threads).with_time(time)?;
            let cost =
                mean(&|cube| Ok(first(robot::solve(cube, &machine, 1, options, &control)?)))?;
            figure(what, format!("{cost:.1}, {:.1}% less", 100.0 * (1.0 - cost / default)));
        }
    }
    Ok(())
}

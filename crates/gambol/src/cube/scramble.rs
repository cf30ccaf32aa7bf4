//! `cube scramble`: moves that lead to a position drawn evenly from all that can be solved.

use gambol_base::{Control, Error, Verdict, random, say};
use gambol_cube::model::cubies::Cubies;
use gambol_cube::model::orientation::Orientation;
use gambol_cube::{Cube, Notation, Options, two_phase};
use rand::RngExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// The most scrambles in one reply.
const MAX_COUNT: u32 = 100_000;

/// Which scrambles to make.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeScrambleRequest"))]
#[non_exhaustive]
pub struct ScrambleRequest {
    /// A seed gives the same endless series of positions on every machine. Without one, one is drawn.
    #[cfg_attr(feature = "ts", ts(as = "Option<f64>", optional))]
    pub seed: Option<u64>,
    /// Asks for a list of this many scrambles, from 1 to 100,000.
    pub count: Option<u32>,
    /// How many of the seed's scrambles to pass over.
    pub skip: u32,
    /// The letters of the moves.
    pub notation: Notation,
}

impl ScrambleRequest {
    /// A request for one scramble, another each time.
    pub fn new() -> Self {
        Self::default()
    }
}

/// Moves to do to a solved cube, and where they lead.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeScramble"))]
#[non_exhaustive]
pub struct Scramble {
    /// At most 20 face turns.
    pub scramble: String,
    /// The 54 stickers after them.
    pub facelets: String,
}

/// One scramble, or several.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeScrambleReply"))]
#[non_exhaustive]
pub struct ScrambleReply {
    /// `ok`, or `gave_up` if the work was cancelled.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The first scramble's moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scramble: Option<String>,
    /// The 54 stickers after them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facelets: Option<String>,
    /// The seed that gives the same again.
    #[cfg_attr(feature = "ts", ts(as = "f64"))]
    pub seed: u64,
    /// With `count`, every scramble that was made, the first too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scrambles: Option<Vec<Scramble>>,
}

/// Scrambles a cube.
///
/// ```
/// use gambol::{Control, cube};
///
/// let mut request = cube::ScrambleRequest::new();
/// request.seed = Some(7);
/// let reply = cube::scramble(&request, &Control::new())?;
/// assert_eq!(reply.scramble, cube::scramble(&request, &Control::new())?.scramble);
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn scramble(request: &ScrambleRequest, control: &Control) -> Result<ScrambleReply, Error> {
    let _speaking = control.speak();
    let count = request.count.unwrap_or(1);
    if !(1..=MAX_COUNT).contains(&count) {
        return Err(Error::invalid("bad_count", say!("cube-scramble-count"))
            .help(say!("cube-scramble-count-help"))
            .field("count"));
    }
    // A drawn seed stays below 2⁵³, so that it survives JSON.
    let seed = request.seed.unwrap_or_else(|| random::seeded(None).random_range(0..1 << 53));
    let draw = |index: u32, control: &Control| {
        let mut random = random::seeded(Some(seed));
        random.set_stream(u64::from(request.skip) + u64::from(index));
        let cube = Cube::new(&Cubies::random(&mut random), Orientation::HOME);
        if control.stopped() {
            return Ok(None);
        }
        let outcome =
            two_phase::solve(&cube.inverse(), &Options::default(), &control.without_deadline())?;
        let spelled = outcome.solution().map(|alg| alg.spelled(request.notation));
        Ok(spelled.map(|scramble| Scramble { scramble, facelets: cube.facelets() }))
    };
    // The first one builds any missing tables, with all the threads.
    let mut made = vec![draw(0, control)?];
    if count > 1 {
        let alone = control.clone().with_threads(1);
        let rest = || {
            (1..count)
                .into_par_iter()
                .map(|index| draw(index, &alone))
                .collect::<Result<Vec<_>, Error>>()
        };
        made.extend(control.parallel(rest)?);
    }
    let made: Vec<Scramble> = made.into_iter().map_while(|scramble| scramble).collect();
    let done = made.len() == count as usize;
    let (scramble, facelets) =
        made.first().cloned().map(|first| (first.scramble, first.facelets)).unzip();
    Ok(ScrambleReply {
        verdict: if done { Verdict::OK } else { control.gave_up(say!("cube-before-scrambles")) },
        scramble,
        facelets,
        seed,
        scrambles: request.count.map(|_| made),
    })
}

//! `cube scramble`: moves that lead to a position drawn evenly, from all that can be solved, a set or a group.

mod source;

use gambol_base::{Control, Error, Verdict, random, say};
use gambol_cube::Notation;
use gambol_cube::model::stickers::Stickers;
use rand::RngExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use source::Source;
pub(super) use source::in_face_turns;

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
    /// Draw a case of this set, each as often as any other; or `corners`, `edges` or `fmc`.
    pub set: Option<String>,
    /// Draw from the group of these moves, such as `R U`, and use only them.
    pub moves: Option<String>,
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
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeScramble"))]
#[non_exhaustive]
pub struct Scramble {
    /// For the whole cube, at most 20 face turns.
    pub scramble: String,
    /// The 54 stickers after them.
    pub facelets: String,
    /// In a set, the name of its case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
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
    /// In a set, the name of its case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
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
    let source = Source::read(request.set.as_deref(), request.moves.as_deref(), control)?;
    let draw = |index: u32, control: &Control| {
        let mut random = random::seeded(Some(seed));
        random.set_stream(u64::from(request.skip) + u64::from(index));
        let Some(source) = source.as_ref().filter(|_| !control.stopped()) else { return Ok(None) };
        let (cube, name) = source.draw(&mut random);
        let Some(alg) = source.moves(&cube, control)? else { return Ok(None) };
        if Stickers::SOLVED.after(&alg) != cube.stickers() {
            return Err(Error::bug(format_args!("{alg} does not make {cube}")));
        }
        Ok(Some(Scramble {
            scramble: alg.spelled(request.notation),
            facelets: cube.facelets(),
            name,
        }))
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
        name: made.first().and_then(|first| first.name.clone()),
        seed,
        scrambles: request.count.map(|_| made),
    })
}

//! From a camera's 54 colours to the likeliest cube.
//!
//! Nothing is assumed of the six colours or of the light. Both are fitted to the samples, in turn
//! with the stickers' shares in the colours, which come from matching whole pieces. The best cube
//! is then weighed against its rivals, each in the light that suits it best.

mod account;
mod light;
mod likeness;
mod pieces;
mod sample;
mod search;
mod shares;
mod slips;

use account::Account;
pub(crate) use light::Labels;
use pieces::Assembly;
pub(crate) use sample::Rgb;
use sample::Sample;

/// A rival that costs less than this more than the best cube makes stickers doubtful.
const NEARLY: f64 = 6.0;
/// A cube that cannot be solved, or a face that is turned, must be cheaper by this to be believed.
const PLAINLY: f64 = 11.0;
/// A light of its own brings a rival nearer, so it is tried from this far, and so many are.
const RIVALS: (f64, usize) = (18.0, 4);
/// Pieces that cost this much more than loose stickers are not there.
const STRAINED: f64 = 25.0;
/// Colours whose stickers differ by less than this cost are one.
const ALIKE: f64 = 1.0;
/// The most stickers of a cube that may be doubtful, and that may look unlike their colours.
const MOST_DOUBTFUL: usize = 20;
const MOST_UNLIKE: usize = 3;

/// What a scan shows. Stickers count from 0, and colours are called after their centres.
#[derive(Debug)]
pub(crate) struct Scan {
    /// The likeliest cube of real pieces: a solvable one, unless the samples plainly show another.
    pub(crate) cube: Labels,
    /// Where another cube fits nearly as well.
    pub(crate) doubtful: Vec<usize>,
    /// The stickers that look unlike the colours which their pieces give them.
    pub(crate) unlike: Vec<usize>,
}

/// Why samples are no cube.
#[derive(Debug)]
pub(crate) enum Fault {
    /// These two faces are one.
    Repeated([usize; 2]),
    /// These two centres have one colour.
    Alike([usize; 2]),
    /// There are no six colours.
    Unclear,
    /// They are this cube, once this face is turned clockwise.
    Turned { face: usize, quarters: usize, cube: Labels },
    /// The stickers seem to have these colours, which make no pieces.
    Misfit { seeming: Labels, unlike: Vec<usize> },
}

/// The best cube in about this light, and the stickers on which some other is nearly as good.
fn weigh<'a>(start: &Account<'a>, others: &[Account<'a>]) -> (Account<'a>, Vec<usize>) {
    let mut assembly = Assembly::new(&start.light.costs());
    let [sound, broken] =
        [true, false].map(|is_solvable| Account::new(assembly.cheapest(is_solvable), &start.light));
    let rivals = assembly.rivals(&sound.labels, RIVALS.0).into_iter().enumerate();
    let mut cubes: Vec<Account> = rivals
        .map(|(rank, (gap, labels))| match rank {
            _ if rank < RIVALS.1 => Account::new(labels, &sound.light),
            _ => Account { labels, cost: sound.cost + gap, ..sound.clone() },
        })
        .collect();
    cubes.push(sound);
    cubes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let best = if broken.cost + PLAINLY < cubes[0].cost { &broken } else { &cubes[0] };
    // If a cube that cannot be solved fits better, nothing is mended in silence.
    let mended = (broken.cost < best.cost).then_some(&broken);
    let near = cubes.iter().chain(others).filter(|it| it.cost < best.cost + NEARLY).chain(mended);
    let is_doubtful = |&at: &usize| near.clone().any(|cube| cube.labels[at] != best.labels[at]);
    (best.clone(), (0..54).filter(is_doubtful).collect())
}

/// The samples are in the order of the stickers.
pub(crate) fn read(rgb: &[Rgb; 54]) -> Result<Scan, Fault> {
    let samples = rgb.map(Sample::new);
    let (fits, seeming) = search::fits(&samples);
    let (best, doubtful) = weigh(&fits[0], &fits[1..]);
    let looks = best.looks();
    let scan = Scan { cube: best.labels, doubtful, unlike: looks.unlike(NEARLY) };
    let Some(seeming) = seeming else { return Ok(scan) };

    let pairs = looks.pairs();
    let repeated = slips::repeated(&samples);
    if let Some(faces) = repeated.filter(|&faces| looks.have_one_centre(faces, ALIKE)) {
        return Err(Fault::Repeated(faces));
    }
    let (turned, face, quarters, cube) = slips::turned(&best, &seeming);
    if turned + PLAINLY < best.cost && turned < seeming.cost + PLAINLY {
        return Err(Fault::Turned { face, quarters, cube });
    }
    let is_misfit = best.cost > seeming.cost + STRAINED || scan.unlike.len() > MOST_UNLIKE;
    if is_misfit && seeming.looks().pairs()[1].1 > 2.0 * ALIKE {
        let misfit = Fault::Misfit { seeming: seeming.labels, unlike: scan.unlike };
        return Err(repeated.map_or(misfit, Fault::Repeated));
    }
    if pairs[0].1 < ALIKE && pairs[2].1 > 2.0 * ALIKE {
        return Err(Fault::Alike(pairs[0].0));
    }
    if is_misfit || pairs[0].1 < ALIKE || scan.doubtful.len() > MOST_DOUBTFUL {
        return Err(Fault::Unclear);
    }
    Ok(scan)
}

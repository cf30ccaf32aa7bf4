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
#[cfg(test)]
mod tests;

use account::Account;
pub(crate) use light::Labels;
use pieces::Assembly;
pub(crate) use sample::Rgb;
use sample::Sample;
use slips::Repeat;

/// A rival that costs less than this more than the best cube makes stickers doubtful.
const NEARLY: f64 = 6.0;
/// A cube that cannot be solved, or a face that is turned, must be cheaper by this to be believed,
/// unless every sticker is clear.
const PLAINLY: f64 = 11.0;
/// And by this more, if its fault hangs on the two colours that are most alike. A shadow makes
/// orange red far more often than the spread of the other samples foretells.
const CAUTION: f64 = 6.0;
/// A light of its own brings a rival nearer, so it is tried from this far, and so many are.
const RIVALS: (f64, usize) = (15.0, 4);
/// Pieces that cost this much more than loose stickers are not there: if two stickers look wrong,
/// and otherwise. Loose stickers can be arranged in e³² times as many ways, and gain by chance.
const STRAINED: (f64, f64) = (25.0, 40.0);
/// Colours whose stickers differ by less than this cost are one.
const ALIKE: f64 = 1.0;
/// The most stickers of a cube that may be doubtful, and that may look unlike their colours.
const MOST_DOUBTFUL: usize = 20;
const MOST_UNLIKE: usize = 3;
/// Two faces may look alike by so many pairs of close colours, such as red and orange.
const MOST_CONFUSED: usize = 2;

/// What a scan shows. Stickers count from 0, and colours are called after their centres.
#[derive(Debug)]
pub(crate) struct Scan {
    /// The likeliest cube of real pieces: a solvable one, unless the samples plainly show another.
    pub(crate) cube: Labels,
    /// Where another cube fits nearly as well, or a sample is overruled.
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
fn weigh<'a>(
    start: &Account<'a>,
    others: &[Account<'a>],
    plainly: f64,
) -> (Account<'a>, Vec<usize>) {
    let mut assembly = Assembly::new(&start.light.costs(), RIVALS.0);
    let refitted = |labels| match labels {
        _ if labels == start.labels => start.clone(),
        _ => Account::new(labels, &start.light),
    };
    let (sound, broken) = (refitted(assembly.sound()), assembly.broken(NEARLY).map(refitted));
    let rivals = assembly.rivals(&sound.labels, RIVALS.0).into_iter().enumerate();
    let mut cubes: Vec<Account> = rivals
        .map(|(rank, (gap, labels))| match rank {
            _ if rank < RIVALS.1 => Account::new(labels, &sound.light),
            _ => Account { labels, cost: sound.cost + gap, ..sound.clone() },
        })
        .collect();
    cubes.push(sound);
    cubes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    // Far more cubes are solved than chance would have it, so that one wins a close call.
    let solved: Labels = std::array::from_fn(|at| (at / 9) as u8);
    if (1..=8).contains(&(0..54).filter(|&at| cubes[0].labels[at] != solved[at]).count()) {
        let solved = Account::new(solved, &cubes[0].light);
        cubes.insert(usize::from(solved.cost > cubes[0].cost + NEARLY), solved);
    }
    let is_plain = |broken: &&Account| {
        let [a, b] = start.looks().pairs()[0].0.map(|colour| colour as u8);
        let mut stickers = broken.labels.into_iter().zip(cubes[0].labels);
        let caution = if stickers.any(|it| it == (a, b) || it == (b, a)) { CAUTION } else { 0.0 };
        broken.cost + plainly + caution < cubes[0].cost
    };
    let best = broken.as_ref().filter(is_plain).unwrap_or(&cubes[0]);
    // If a cube that cannot be solved fits better, nothing is mended in silence.
    let mended = broken.as_ref().filter(|it| it.cost < best.cost);
    // Of a sample that is far from every colour, it means little which one is nearer.
    let costs = start.light.costs();
    let own: [f64; 54] = std::array::from_fn(|at| costs[at][usize::from(best.labels[at])]);
    let usual = own.iter().sum::<f64>() / 54.0;
    let is_near = |cube: &&Account| {
        let differing = (0..54).filter(|&at| cube.labels[at] != best.labels[at]);
        let misfit: f64 = differing.map(|at| own[at] - usual).sum();
        cube.cost < best.cost + NEARLY + (0.3 * misfit).clamp(0.0, NEARLY)
    };
    let near: Vec<_> = cubes.iter().chain(others).filter(is_near).chain(mended).collect();
    let is_doubtful = |&at: &usize| near.iter().any(|cube| cube.labels[at] != best.labels[at]);
    (best.clone(), (0..54).filter(is_doubtful).collect())
}

/// The samples are in the order of the stickers.
pub(crate) fn read(rgb: &[Rgb; 54]) -> Result<Scan, Fault> {
    let samples = rgb.map(Sample::new);
    let (fits, seeming) = search::fits(&samples);
    // Where all cubes are alike, it would take long to weigh them.
    if seeming.is_some() && fits[0].looks().pairs()[3].1 < ALIKE {
        return Err(Fault::Unclear);
    }
    let plainly = if seeming.is_none() { NEARLY } else { PLAINLY };
    let (best, mut doubtful) = weigh(&fits[0], &fits[1..], plainly);
    let looks = best.looks();
    let unlike = looks.unlike(NEARLY);
    // Only the pieces vouch for such a sticker. A centre may well bear a logo.
    doubtful.extend(unlike.iter().filter(|&at| at % 9 != 4));
    doubtful.sort_unstable();
    doubtful.dedup();
    let scan = Scan { cube: best.labels, doubtful, unlike };
    let Some(seeming) = seeming else { return Ok(scan) };

    let (pairs, repeated) = (looks.pairs(), slips::repeated(&samples));
    let are_alike = pairs[0].1 < ALIKE;
    let is_troubled = are_alike || !scan.unlike.is_empty() || scan.doubtful.len() > 8;
    let is_real = |it: &Repeat| {
        it.disagreements(&scan.cube) > MOST_CONFUSED
            || (is_troubled && looks.have_one_centre(it.faces, NEARLY))
    };
    if let Some(Repeat { faces, .. }) = repeated.filter(is_real) {
        return Err(Fault::Repeated(faces));
    }
    let are_distinct = seeming.looks().pairs()[1].1 > 2.0 * ALIKE;
    if let Some(fault) = slips::turned(&best, &seeming, PLAINLY).filter(|_| are_distinct) {
        let (face, quarters, cube) = fault;
        return Err(Fault::Turned { face, quarters, cube });
    }
    let strain = best.cost - seeming.cost;
    let is_misfit = match scan.unlike.len() {
        0 | 1 => strain > STRAINED.1,
        unlike => strain > STRAINED.0 || unlike > MOST_UNLIKE,
    };
    if is_misfit && are_distinct {
        let misfit = Fault::Misfit { seeming: seeming.labels, unlike: scan.unlike };
        return Err(repeated.map_or(misfit, |it| Fault::Repeated(it.faces)));
    }
    if are_alike && pairs[2].1 > 2.0 * ALIKE {
        return Err(Fault::Alike(pairs[0].0));
    }
    if is_misfit || are_alike || scan.doubtful.len() > MOST_DOUBTFUL {
        return Err(Fault::Unclear);
    }
    Ok(scan)
}

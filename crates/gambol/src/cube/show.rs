//! `cube show`: one position in every notation.

use gambol_base::{Control, Error, Verdict, say, text};
use gambol_cube::model::cubies::Cubies;
use gambol_cube::model::orientation::Orientation;
use gambol_cube::notation::position::{Position, Reading, kpattern, link, reid};
use gambol_cube::{Alg, Cube, Form, Lengths, Notation, Place, kvant};
use serde::{Deserialize, Serialize};

use super::picture::Picture;
use super::unsolvable::{self, Flaw};

/// A position to describe.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeShowRequest"))]
#[non_exhaustive]
pub struct ShowRequest {
    /// The cube, in any [`Form`]. An empty text is a solved cube.
    pub position: String,
    /// The form of `position`, if it is not to be told from the text.
    pub form: Option<Form>,
    /// The order of the faces in a sticker string, if not `URFDLB`.
    pub face_order: Option<String>,
    /// Round brackets hold moves that are made on the inverse (NISS).
    pub niss: bool,
    /// The letters of the moves.
    pub notation: Notation,
    /// List the pieces by the article's numbers, and write those on the picture's net.
    pub numbers: bool,
    /// Names of the only pieces to colour in the picture.
    pub highlight: Option<String>,
    /// Leave out the link where only a solver can give it, which takes a moment to start.
    pub brief: bool,
}

impl ShowRequest {
    /// A request to describe `position`.
    pub fn new(position: impl Into<String>) -> Self {
        Self { position: position.into(), ..Self::default() }
    }
}

/// A piece, and where it is.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CubeNumberedPiece"))]
#[non_exhaustive]
pub struct NumberedPiece {
    /// Its number in the article: 1 to 8 for a corner, 1 to 12 for an edge.
    pub number: u8,
    /// The place where it belongs, such as `UFR`.
    pub name: String,
    /// The place where it is.
    pub place: String,
    /// The indices of its stickers in `facelets`, clockwise from the one that measures its orientation.
    pub stickers: Vec<u8>,
}

/// A position in every notation.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "CubeShowReply"))]
#[non_exhaustive]
pub struct ShowReply {
    /// Always `ok`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The position as it was given.
    pub input: String,
    /// What stood beside the position on its line, such as a number or a case's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// A sentence on how the position was read, where that may be unexpected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// How it was read.
    pub form: Form,
    /// If it was moves, those moves with their brackets written out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    /// If it was moves, their length as written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lengths: Option<Lengths>,
    /// The 54 stickers, as the cube is held at the end of the input.
    pub facelets: String,
    /// For stickers, the symbols that were given for the centres of URFDLB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colours: Option<String>,
    /// For a scan, the stickers of `facelets`, from 1, on which another cube fits nearly as well.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubtful: Option<Vec<u8>>,
    /// Whether any moves solve it.
    pub solvable: bool,
    /// Its signed cycles in the article's numbers, relative to the centres. A solved cube has none.
    pub cycles: String,
    /// The same cycles in piece names.
    pub named_cycles: String,
    /// How many times it must be done to leave the pieces as they were.
    pub order: u32,
    /// What undoes it: moves if it was moves, and else cycles.
    pub inverse: String,
    /// It in Reid's notation.
    pub reid: String,
    /// It as the JSON text of a cubing.js `KPattern`.
    pub kpattern: String,
    /// A link to it in Twizzle, if it can be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// With `numbers`, the eight corners and then the twelve edges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Vec<NumberedPiece>>,
    /// Why it cannot be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flaw: Option<Flaw>,
    /// The places of the pieces that make it unsolvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<Vec<String>>,
    /// A slip in entering the stickers that would explain an unsolvable cube.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// The stickers without that slip.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<String>,
    #[serde(skip)]
    picture: Picture,
}

impl ShowReply {
    /// The net, and the cycles of corners and of edges drawn as arrows.
    pub fn svg(&self) -> String {
        self.picture.svg()
    }
}

/// Describes a position.
///
/// ```
/// use gambol::{Control, cube};
///
/// let reply = cube::show(&cube::ShowRequest::new("[R, U]"), &Control::new())?;
/// assert_eq!(reply.cycles, "(1- 4-)(2 7-)[1 2- 9-]");
/// assert_eq!((reply.order, reply.inverse.as_str()), (6, "U R U' R'"));
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn show(request: &ShowRequest, control: &Control) -> Result<ShowReply, Error> {
    let _speaking = control.speak();
    let reading = Reading {
        form: request.form,
        face_order: request.face_order.as_deref(),
        niss: request.niss,
        notation: request.notation,
    };
    let position = Position::parse(&request.position, &reading)?;
    let highlight = request.highlight.as_deref().map(highlighted).transpose()?;
    let (cube, alg, none) = (position.cube, position.alg.as_ref(), Alg::default());
    let (pieces, cycles, flaw) =
        (&cube.cubies(), cube.cycles(), unsolvable::of_position(&position));
    let effect = Cube::new(pieces, Orientation::HOME);
    let link = match alg {
        Some(alg) => Some(link::write(&none, alg)),
        None if request.brief || control.stopped() => None,
        // The Kvant method needs no table.
        None => kvant::solve(&effect.inverse())?.map(|steps| {
            let turns = kvant::joined(&steps);
            link::write(&(Alg::rotations(cube.orientation()) + turns.simplified()), &none)
        }),
    };
    let (help, suggestion) =
        position.repair.clone().map(|repair| (repair.advice.into(), repair.stickers)).unzip();
    Ok(ShowReply {
        verdict: Verdict::OK,
        input: request.position.clone(),
        label: position.label.clone(),
        note: position.note.clone(),
        form: position.form,
        moves: alg.map(|alg| alg.spelled(request.notation)),
        lengths: alg.map(Alg::lengths),
        facelets: cube.facelets(),
        colours: position.colours.map(|colours| colours.to_string()),
        doubtful: position.doubtful.clone(),
        solvable: flaw.is_none(),
        cycles: cycles.to_string(),
        named_cycles: cycles.named(),
        order: effect.order(),
        inverse: alg.map_or_else(
            || effect.inverse().cycles().to_string(),
            |alg| alg.inverse().spelled(request.notation),
        ),
        reid: reid::write(pieces),
        kpattern: kpattern::write(&cube),
        link,
        numbers: request.numbers.then(|| numbered(pieces)),
        pieces: flaw.as_ref().map(|flaw| flaw.pieces.clone()),
        flaw,
        help,
        suggestion,
        picture: Picture {
            cube: Cube::new(pieces, position.painted_orientation()),
            notation: request.notation,
            numbers: request.numbers,
            highlight,
        },
    })
}

fn highlighted(source: &str) -> Result<Vec<Place>, Error> {
    let names =
        source.split(|c: char| text::is_blank(c) || c == ',').filter(|name| !name.is_empty());
    let place = |name| {
        Place::parse(name).ok_or_else(|| {
            Error::invalid(
                "unknown_piece",
                say!("cube-highlight-unknown", name = text::quote(name)),
            )
            .help(say!("cube-highlight-help"))
            .at_part(source, name)
            .field("highlight")
        })
    };
    names.map(place).collect()
}

fn numbered(pieces: &Cubies) -> Vec<NumberedPiece> {
    let inverse = pieces.inverse();
    let find = |piece: Place| {
        let place = piece.holds(&inverse).0;
        let mut stickers: Vec<u8> = place.stickers().iter().map(|&sticker| sticker as u8).collect();
        stickers.rotate_left(usize::from(
            (place.holds(pieces).1 + piece.marked_side()) % piece.sides(),
        ));
        NumberedPiece { number: piece.number(), name: piece.name(), place: place.name(), stickers }
    };
    Place::all().map(find).collect()
}

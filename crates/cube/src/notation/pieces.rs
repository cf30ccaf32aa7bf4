//! A list of pieces, and the words that stand for a whole list.

use gambol_base::{Error, Language, Sentence, say, text};

use crate::model::place::{Place, face_lettered};

/// Whether `word` is one of those that a message lists, in any language.
fn is_among(word: &str, words: impl Fn() -> Sentence) -> bool {
    let word = text::trim(word).to_lowercase();
    Language::all().any(|language| {
        let _speaking = language.speak();
        words().fixed().split(", ").any(|own| own == word)
    })
}

/// Whether a list of moves says that any will do.
pub fn is_any(word: &str) -> bool {
    is_among(word, || say!("cube-words-any"))
}

#[derive(Clone, Copy)]
enum Word {
    None,
    Pieces { corners: bool },
    Turns { corners: bool },
    Centres,
}

impl Word {
    fn read(word: &str) -> Option<Self> {
        let lower = word.to_ascii_lowercase();
        // The documented words need no language file.
        Some(match lower.strip_suffix('s').unwrap_or(&lower) {
            kind @ ("corner" | "edge") => Self::Pieces { corners: kind == "corner" },
            kind @ ("twist" | "flip") => Self::Turns { corners: kind == "twist" },
            "centre" | "center" => Self::Centres,
            _ if is_among(word, || say!("cube-words-centres")) => Self::Centres,
            _ if is_among(word, || say!("cube-words-none")) => Self::None,
            _ if is_among(word, || say!("cube-words-corners")) => Self::Pieces { corners: true },
            _ if is_among(word, || say!("cube-words-edges")) => Self::Pieces { corners: false },
            _ if is_among(word, || say!("cube-words-twists")) => Self::Turns { corners: true },
            _ if is_among(word, || say!("cube-words-flips")) => Self::Turns { corners: false },
            _ => return None,
        })
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The piece with this number or, as the article runs them together, one for each digit.
fn numbered(digits: &str, corners: Option<bool>) -> Result<Vec<Place>, Error> {
    let refuse = |reason| Error::invalid("unknown_piece", reason).help(say!("cube-ignore-numbers"));
    let (number, shown) = (digits.parse().unwrap_or(0), text::shorten(digits, 12));
    let place = match corners {
        Some(true) => Place::corner_numbered,
        Some(false) => Place::edge_numbered,
        None if (9..=12).contains(&number) => Place::edge_numbered,
        None => return Err(refuse(say!("cube-ignore-which", shown))),
    };
    let each = || digits.bytes().map(|digit| place(usize::from(digit - b'0'))).collect();
    place(number).map(|only| vec![only]).or_else(each).ok_or_else(|| {
        refuse(if corners == Some(true) {
            say!("cube-no-corner", shown)
        } else {
            say!("cube-no-edge", shown)
        })
    })
}

/// The pieces of the layer that a capital letter turns.
fn layer(name: &str) -> Option<Vec<Place>> {
    let letter = name.parse::<char>().ok().filter(char::is_ascii_uppercase)?;
    let (face, slice) = (face_lettered(letter), "EMS".find(letter));
    let is_within = |piece: &Place| match face {
        Some(face) => piece.faces().contains(&face),
        None => piece.faces().iter().all(|face| Some(face.axis()) != slice),
    };
    (face.is_some() || slice.is_some()).then(|| Place::all().filter(is_within).collect())
}

/// What a list names.
#[derive(Default)]
pub(super) struct Listed<'a> {
    pub(super) pieces: Vec<Place>,
    /// The pieces of which only the orientation is named.
    pub(super) turns: Vec<Place>,
    /// The words that named those, and the centres.
    pub(super) turns_word: Option<&'a str>,
    pub(super) centres: Option<&'a str>,
}

impl<'a> Listed<'a> {
    /// Reads a `part` of `source`: names, layers, the article's numbers as in `(7 8)[1 2]`,
    /// `corners`, `edges`, `centres`, `twists`, `flips`, or `none`.
    pub(super) fn read(source: &'a str, part: &'a str) -> Result<Self, Error> {
        let apart = |c: char| text::is_blank(c) || ",;()[]{}".contains(c);
        let of_kind = |corners| Place::all().filter(move |piece| piece.is_corner() == corners);
        let mut names = part.split(apart).filter(|name| !name.is_empty()).peekable();
        // `said` is the kind of the numbers in `corners 7 8`.
        let (mut listed, mut said, mut bracket, mut end) = (Self::default(), None, None, 0);
        while let Some(name) = names.next() {
            let span = text::span(part, name);
            bracket = part[end..span.start].chars().rfind(|c| "()[]".contains(*c)).or(bracket);
            end = span.end;
            let placed = |error: Error| error.at_part(source, name);
            if is_number(name) {
                let corners = bracket.filter(|c| "([".contains(*c)).map(|c| c == '(');
                listed.pieces.extend(numbered(name, said.or(corners)).map_err(placed)?);
                // A closing bracket ends what the word said.
                said = said.filter(|_| !part[end..].trim_start().starts_with([')', ']', '(', '[']));
                continue;
            }
            said = None;
            if let Some(pieces) = Place::parse(name).map(|it| vec![it]).or_else(|| layer(name)) {
                listed.pieces.extend(pieces);
                continue;
            }
            let is_counted = names.peek().is_some_and(|next| {
                is_number(next) && text::trim(&part[end..text::span(part, next).start]).is_empty()
            });
            match Word::read(name) {
                Some(Word::None) => {}
                Some(Word::Centres) => listed.centres = Some(name),
                Some(Word::Pieces { corners }) if is_counted => said = Some(corners),
                Some(Word::Pieces { corners }) => listed.pieces.extend(of_kind(corners)),
                Some(Word::Turns { corners }) => {
                    listed.turns.extend(of_kind(corners));
                    listed.turns_word = Some(name);
                }
                None => {
                    let reason = say!("cube-ignore-unknown", name = text::quote(name));
                    return Err(placed(
                        Error::invalid("unknown_piece", reason).help(say!("cube-ignore-help")),
                    ));
                }
            }
        }
        Ok(listed)
    }
}

#[cfg(test)]
mod tests {
    use crate::Mask;

    #[test]
    fn pieces_are_listed_by_the_articles_numbers_and_in_words() {
        for (typed, names) in [
            ("none", ""),
            ("U M", "UFR UFL UBR UBL UF UB UR UL DF DB"),
            ("центры E", "centers FR FL BR BL"),
            (" Нет ", ""),
            ("(7 8)[1, 12]", "UBL DBL FR DB"),
            ("(78) [123] 10", "UBL DBL FR UR BR BL"),
            ("corners 7, 8 edge 1", "UBL DBL FR"),
            ("corners (1) [1]", "corners FR"),
            ("угол 1 [1]", "UFR FR"),
            ("рёбра развороты", "edges twists"),
        ] {
            assert_eq!(typed.parse::<Mask>().unwrap(), names.parse().unwrap(), "{typed}");
        }
        for typed in ["7", "(1) 2", "(9)", "[20]", "0", "nonesuch"] {
            assert_eq!(typed.parse::<Mask>().unwrap_err().code(), "unknown_piece", "{typed}");
        }
    }
}

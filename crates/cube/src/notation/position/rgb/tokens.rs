//! The words of a scan, however a program printed them.
//!
//! JSON, Python's and numpy's lists, CSS and CSV differ only in what stands between the colours.

use gambol_base::text;

use crate::notation::alg;

/// What programs print round their numbers. The order of the channels makes no other cube.
const WRAPPERS: [&str; 24] = [
    "r", "g", "b", "red", "green", "blue", "rgb", "bgr", "array", "tensor", "np", "numpy", "dtype",
    "uint8", "uint16", "int16", "int32", "int64", "float32", "float64", "hex", "color", "colour",
    "sticker",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Whether it has its `#` or `0x` too.
    Hex(u32, bool),
    Number(f64),
    /// A number or a face's letter before a colon.
    Key,
    Open,
    Close,
    Wrapper,
    Stray,
}

pub(super) type Token<'a> = (Kind, &'a str);

fn hex(digits: &str) -> Option<u32> {
    let is_hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)
}

fn is_gap(c: char) -> bool {
    text::is_blank(c) || c.is_whitespace() || ",;|:=\"'“”‘’«»`".contains(c)
}

fn kind_of(word: &str, after: &str) -> Kind {
    let is_key = after.trim_start_matches(['"', '\'', ' ']).starts_with([':', '=']);
    let marked = ["#", "0x", "0X"].into_iter().find_map(|mark| word.strip_prefix(mark));
    let is_wrapper = |part: &str| WRAPPERS.iter().any(|it| it.eq_ignore_ascii_case(part));
    let is_face = word.len() == 1 && "URFDLBurfdlb".contains(word);
    match (hex(marked.unwrap_or(word)), word.parse::<f64>()) {
        _ if is_key && (is_face || word.parse::<u8>().is_ok()) => Kind::Key,
        (Some(colour), _) => Kind::Hex(colour, marked.is_some()),
        (_, Ok(number)) if number.is_finite() => Kind::Number(number),
        _ if word.split('.').all(is_wrapper) => Kind::Wrapper,
        // The name of a variable.
        _ if after.trim_start().starts_with('=') && word.len() > 2 => Kind::Wrapper,
        _ => Kind::Stray,
    }
}

pub(super) fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(is_gap);
            let first = rest.chars().next()?;
            let ends = |c: char| is_gap(c) || "#[](){}".contains(c);
            let inside = &rest[first.len_utf8()..];
            let length = first.len_utf8() + inside.find(ends).unwrap_or(inside.len());
            let (kind, length) = match first {
                '[' | '(' | '{' => (Kind::Open, 1),
                ']' | ')' | '}' => (Kind::Close, 1),
                _ => (kind_of(&rest[..length], &rest[length..]), length),
            };
            // A mistyped colour is mostly hex digits still, and the rest of its line no comment.
            let digits = rest[..length].bytes().filter(u8::is_ascii_hexdigit).count();
            let is_colour = digits >= 3 && digits + 2 >= length;
            if kind == Kind::Stray && (rest.starts_with("//") || (first == '#' && !is_colour)) {
                rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
                continue;
            }
            let (token, after) = rest.split_at(length);
            rest = after;
            return Some((kind, token));
        }
    })
}

/// What a text holds, as far as it may be a scan or some lines of one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    marked: usize,
    hexes: usize,
    numbers: usize,
    /// The numbers that no digit of a sticker and no piece's number could be.
    large: usize,
    wrappers: usize,
    /// The names of the green channel. The other two may be moves.
    greens: usize,
    strays: usize,
    /// The brackets that are left open.
    pub depth: isize,
}

impl Tally {
    pub fn of(source: &str) -> Self {
        let mut tally = Self::default();
        for (kind, token) in tokens(source) {
            match kind {
                Kind::Hex(_, is_marked) => {
                    tally.hexes += 1;
                    tally.marked += usize::from(is_marked);
                    tally.large += usize::from(token.bytes().any(|byte| byte > b'6'));
                }
                Kind::Number(number) => {
                    tally.numbers += 1;
                    let is_large = number > 12.0 || (number > 0.0 && token.contains('.'));
                    tally.large += usize::from(is_large);
                }
                Kind::Open => tally.depth += 1,
                Kind::Close => tally.depth -= 1,
                Kind::Wrapper => {
                    tally.wrappers += 1;
                    tally.greens += usize::from(token.starts_with(['g', 'G']));
                }
                Kind::Stray => tally.strays += 1,
                Kind::Key => {}
            }
        }
        tally
    }

    /// Its colours, if it has nothing else. A fourth number on a line is the sticker's own.
    pub fn colours(self) -> Option<usize> {
        match (self.strays, self.hexes, self.numbers) {
            (0, 0, 4) | (0, 1, 1) => Some(1),
            (0, 0, numbers) if numbers.is_multiple_of(3) => Some(numbers / 3),
            (0, hexes, 0) => Some(hexes),
            _ => None,
        }
    }

    /// Whether it is such a line as `sound` is, but for a value that is mistyped or left out.
    pub fn is_a_slip_for(self, sound: Self) -> bool {
        let [own, wanted] = [self, sound].map(|it| it.hexes + it.numbers);
        self.colours().is_none() && own > 0 && own + 1 == wanted && self.strays <= 1
    }

    /// Whether it has something that only a colour would.
    pub fn is_vivid(self) -> bool {
        self.marked + self.large + self.wrappers > 0
    }

    /// Whether it has a colour with its `#`.
    pub fn is_marked(self) -> bool {
        self.marked > 0
    }

    /// Whether it is only the names of a table's columns, such as `r,g,b`.
    pub fn is_a_heading(self) -> bool {
        self.greens == 1 && self.wrappers >= 3 && self.strays <= 1 && self.hexes + self.numbers == 0
    }
}

/// Whether the text is meant as a scan, rightly written or not.
pub(super) fn fits(source: &str) -> bool {
    // Most positions are short, and have no mark of a colour.
    if source.len() < 54 && !source.contains(['#', '[', '(']) {
        return false;
    }
    let mut filled = tokens(source).filter(|(kind, _)| !matches!(kind, Kind::Open | Kind::Key));
    if matches!(filled.next(), Some((Kind::Hex(_, true), _))) {
        return true;
    }
    let tally = Tally::of(source);
    let colours = tally.hexes + tally.numbers / 3;
    let is_nested = source.contains("[[") || source.contains("[(") || source.contains("\":");
    let least = if is_nested && tally.strays == 0 { 1 } else { 20 };
    let is_likely =
        colours >= least && 2 * tally.large >= colours && tally.strays <= 4 + colours / 9;
    // `F2B2D2` is six hex digits too.
    tally.marked >= 9
        || (is_likely && alg::read(source).is_err())
        || (colours == 54 && tally.strays == 0 && tally.numbers == 162)
}

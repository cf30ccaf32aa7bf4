//! The writer of every picture. An element ends when it is dropped, and all that is written into
//! one stays text.

use std::fmt::{self, Display};

use xmlwriter::{Indent, Options, XmlWriter};

/// A picture of this many pixels, on white, with what `draw` adds to it. Its text is centred.
pub(crate) fn picture(
    (width, height): (f64, f64),
    title: &str,
    draw: impl FnOnce(&mut Element<'_>),
) -> String {
    let (width, height) = (width.ceil(), height.ceil());
    let options = Options { use_single_quote: true, indent: Indent::Spaces(0), ..<_>::default() };
    let mut xml = XmlWriter::new(options);
    xml.start_element("svg");
    let mut page = Element(&mut xml)
        .set("xmlns", "http://www.w3.org/2000/svg")
        .set("width", width)
        .set("height", height)
        .set("viewBox", format_args!("0 0 {width} {height}"))
        .set("font-family", "DejaVu Sans, sans-serif")
        .set("text-anchor", "middle")
        .set("role", "img");
    page.add("title").text(title);
    page.add("rect").set("width", width).set("height", height).fill("#fff");
    draw(&mut page);
    drop(page);
    xml.end_document()
}

/// An open element. Its attributes come first, and then its text or its children.
pub(crate) struct Element<'a>(&'a mut XmlWriter);

impl Element<'_> {
    /// Opens a child.
    pub(crate) fn add(&mut self, name: &'static str) -> Element<'_> {
        self.0.start_element(name);
        Element(self.0)
    }

    pub(crate) fn rect(&mut self, (x, y): (f64, f64), (width, height): (f64, f64)) -> Element<'_> {
        self.add("rect").px("x", x).px("y", y).px("width", width).px("height", height)
    }

    pub(crate) fn circle(&mut self, (x, y): (f64, f64), radius: f64) -> Element<'_> {
        self.add("circle").px("cx", x).px("cy", y).px("r", radius)
    }

    pub(crate) fn path(&mut self, data: impl Display) -> Element<'_> {
        self.add("path").set("d", data)
    }

    /// Opens one line of text, with the middle of its capitals at a point.
    pub(crate) fn label(&mut self, (x, y): (f64, f64), size: f64) -> Element<'_> {
        self.add("text").px("x", x).px("y", y + 0.36 * size).px("font-size", size)
    }

    pub(crate) fn set(self, name: &'static str, value: impl Display) -> Self {
        self.0.write_attribute(name, &escape(value));
        self
    }

    /// Sets a length, to a tenth of a pixel.
    pub(crate) fn px(self, name: &'static str, length: f64) -> Self {
        self.0.write_attribute(name, &((length * 10.0).round() / 10.0));
        self
    }

    pub(crate) fn fill(self, colour: &str) -> Self {
        self.set("fill", colour)
    }

    pub(crate) fn stroke(self, colour: &str) -> Self {
        self.set("stroke", colour)
    }

    /// Ends the element with its text.
    pub(crate) fn text(self, text: impl Display) {
        self.0.set_preserve_whitespaces(true);
        self.0.write_text(&escape(text));
    }
}

impl Drop for Element<'_> {
    fn drop(&mut self) {
        self.0.end_element();
        self.0.set_preserve_whitespaces(false);
    }
}

/// Escapes `<`, and what `xmlwriter` would let through: `&`, the `>` of `]]>`, and the characters
/// that XML forbids or a terminal obeys. The quotes of attributes it escapes itself.
pub(crate) fn escape(value: impl Display) -> String {
    let text = value.to_string();
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"&<>".contains(&byte)) {
        return text;
    }
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// What `write` makes of each item, in one value: the data of a long path.
pub(crate) fn each<T>(
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut dyn fmt::Write, T) -> fmt::Result,
) -> String {
    let mut all = String::new();
    for item in items {
        write(&mut all, item).expect("writing to memory succeeds");
    }
    all
}

/// The colour at this share of the way between two, which are red, green and blue up to 255.
pub(crate) fn blend(from: [f64; 3], to: [f64; 3], share: f64) -> String {
    let [red, green, blue] = [0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * share) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        let typed = "<a b='\"'>&lt;]]>\0\u{1b}\u{85}\u{ffff}я";
        let svg = picture((9.0, 9.0), typed, |page| page.add("text").set("id", typed).text(typed));
        let text = "&lt;a b='\"'&gt;&amp;lt;]]&gt;    я";
        let value = text.replace('\'', "&apos;");
        assert!(svg.contains(&format!("<title>{text}</title>")), "{svg}");
        assert!(svg.ends_with(&format!("<text id='{value}'>{text}</text>\n</svg>\n")), "{svg}");
    }
}

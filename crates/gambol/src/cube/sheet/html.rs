//! A sheet as one page to print, which needs no other file and runs no script.

use std::fmt::{self, Display, Write};

use gambol_base::{Language, Sentence, Status, grouped, say};

use super::reply::{SheetCase, SheetReply};
use crate::cube::listing::Detail;
use crate::cube::picture::case;
use crate::cube::rules::Sort;
use crate::svg::escape;

const STYLE: &str = include_str!("sheet.css");

impl SheetReply {
    /// A page with a picture and the words of each finished case, in the thread's language.
    #[expect(clippy::missing_panics_doc, reason = "writing to memory succeeds")]
    pub fn to_html(&self) -> String {
        let mut page = String::new();
        self.write_page(&mut page).expect("writing to memory succeeds");
        page
    }

    fn write_page(&self, page: &mut String) -> fmt::Result {
        let title = match &self.set {
            Some(set) => say!("sheet-title", set = set.to_uppercase()),
            None => say!("sheet-title-own"),
        };
        writeln!(page, "<!doctype html>\n<html lang='{}'>\n<head>", Language::current().tag())?;
        page.push_str("<meta charset='utf-8'/>\n");
        page.push_str("<meta name='viewport' content='width=device-width, initial-scale=1'/>\n");
        element(page, "title", "", format_args!("{title} {}", self.moves))?;
        writeln!(page, "<style>\n{STYLE}</style>\n</head>\n<body>\n<header>")?;
        element(page, "h1", "", title)?;
        element(page, "p", "facts", self.facts())?;
        page.push_str("</header>\n");
        let (open, finished): (Vec<_>, Vec<_>) =
            self.cases.iter().partition(|it| self.is_unfinished(it));
        if let Some(reason) = &self.verdict.reason {
            let [done, all] = [self.finished, self.cases.len()].map(|count| grouped(count as u64));
            let partial = say!("sheet-partial", done, all);
            // A stop needs no more words, but a fault does.
            let is_fault = self.verdict.status != Status::GaveUp;
            element(page, "p", "partial", if is_fault { partial.and(reason) } else { partial })?;
        }
        page.push_str("<main>\n");
        finished.into_iter().try_for_each(|case| write_case(page, case))?;
        page.push_str("</main>\n<footer>\n");
        if !open.is_empty() {
            let names: Vec<&str> = open.iter().map(|case| case.name.as_str()).collect();
            element(page, "p", "", say!("sheet-unfinished", names = names.join(", ")))?;
        }
        element(page, "p", "", say!("sheet-legend"))?;
        writeln!(page, "</footer>\n</body>\n</html>")
    }

    fn facts(&self) -> String {
        let order = |sort| if sort == Sort::Fingers { "fingers" } else { "length" };
        let facts = [
            Some(say!("sheet-cases", n = self.cases.len())),
            Some(Sentence::from(&self.moves)),
            self.goal.as_ref().map(|goal| say!("sheet-goal", goal)),
            Some(say!("sheet-metric", metric = self.metric.to_string())),
            self.extra.filter(|&extra| extra > 0).map(|n| say!("sheet-extra", n)),
            self.sort.map(|sort| say!("sheet-sort", sort = order(sort))),
        ];
        facts.iter().flatten().map(Sentence::to_string).collect::<Vec<_>>().join(" · ")
    }
}

/// All text reaches the page through this.
fn element(page: &mut String, name: &str, class: &str, text: impl Display) -> fmt::Result {
    let class = if class.is_empty() { String::new() } else { format!(" class='{class}'") };
    writeln!(page, "<{name}{class}>{}</{name}>", escape(text))
}

fn write_case(page: &mut String, case: &SheetCase) -> fmt::Result {
    page.push_str("<article>\n<figure>\n");
    page.extend(case.pattern.as_ref().map(|pattern| case::svg(pattern, &case.name)));
    page.push_str("</figure>\n<div>\n");
    element(page, "h2", "", &case.name)?;
    if !case.solutions.is_empty() {
        page.push_str("<ol>\n");
        for (at, word) in case.solutions.iter().enumerate() {
            write_word(page, word, case.details.get(at))?;
        }
        page.push_str("</ol>\n");
    }
    if let Some(reason) = &case.verdict.reason {
        let class = if case.verdict.status == Status::Impossible { "none" } else { "fault" };
        element(page, "p", class, reason)?;
    }
    if let Some(scramble) = case.scramble.as_ref().filter(|moves| !moves.is_empty()) {
        element(page, "p", "setup", format_args!("{}: {scramble}", say!("sheet-setup")))?;
    }
    writeln!(page, "</div>\n</article>")
}

fn write_word(page: &mut String, word: &str, detail: Option<&Detail>) -> fmt::Result {
    page.push_str("<li>");
    element(page, "code", "", if word.is_empty() { say!("sheet-solved") } else { word.into() })?;
    if let Some(Detail { length, fingers, remarks, .. }) = detail {
        element(page, "span", "", length)?;
        if let Some((whole, hundredths)) =
            fingers.map(|it| format!("{it:.2}")).as_ref().and_then(|it| it.split_once('.'))
        {
            element(page, "span", "", say!("sheet-seconds", whole, hundredths))?;
        }
        let side = remarks.side.as_ref().map(|side| say!("sheet-side", side));
        let slot = remarks.slot.as_ref().map(|slot| say!("sheet-slot", slot));
        for remark in [remarks.commutator.as_ref().map(Sentence::from), side, slot].iter().flatten()
        {
            element(page, "small", "", remark)?;
        }
    }
    writeln!(page, "</li>")
}

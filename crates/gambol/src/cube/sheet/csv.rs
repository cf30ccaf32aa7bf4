//! A sheet as a table for a spreadsheet.

use super::reply::SheetReply;

const HEADINGS: &str =
    "name,status,number,solution,length,fingers,commutator,scramble,facelets,reason\r\n";

impl SheetReply {
    /// A row for each word, and one for each case that has none. No cell is a formula.
    pub fn to_csv(&self) -> String {
        let mut table = String::from(HEADINGS);
        for case in &self.cases {
            for at in 0..case.solutions.len().max(1) {
                let (word, detail) = (case.solutions.get(at), case.details.get(at));
                let cells = [
                    Some(case.name.clone()),
                    Some(case.verdict.status.to_string()),
                    word.map(|_| (at + 1).to_string()),
                    word.cloned(),
                    detail.map(|it| it.length.to_string()),
                    detail.and_then(|it| it.fingers).map(|seconds| format!("{seconds:.2}")),
                    detail.and_then(|it| it.remarks.commutator.clone()),
                    case.scramble.clone(),
                    case.facelets.clone(),
                    case.verdict.reason.clone(),
                ];
                table += &cells.map(|text| cell(&text.unwrap_or_default())).join(",");
                table += "\r\n";
            }
        }
        table
    }
}

/// An apostrophe keeps a spreadsheet from computing what begins as a formula does. Some of them
/// cut a row at semicolons or tabs instead, whatever its quotes, so one follows those too.
fn cell(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for part in text.split_inclusive([';', '\t', '\r', '\n']) {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        safe.extend(
            start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']).then_some('\''),
        );
        safe += part;
    }
    if safe.contains([',', '"', ';', '\t', '\r', '\n']) {
        return format!("\"{}\"", safe.replace('"', "\"\""));
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::cell;

    #[test]
    fn no_name_becomes_a_formula_or_another_cell() {
        for (name, written) in [
            ("Pi 3.12", "Pi 3.12"),
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("-2", "'-2"),
            ("a;=1", "\"a;'=1\""),
            ("\"+1\", b", "\"'\"\"+1\"\", b\""),
        ] {
            assert_eq!(cell(name), written);
        }
    }
}

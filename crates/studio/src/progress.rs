//! What the page is told of running work.

use gambol::Event;
use serde::Serialize;

/// The page lists no more answers than this.
const MOST_SHOWN: usize = 200;

/// What a job has said of itself last.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub struct Progress {
    what: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fraction: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
    /// The first answers of a list that is growing.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Vec<String>>,
    /// How many it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

impl Progress {
    /// Takes in what the job says next.
    pub fn hear(&mut self, event: Event<'_>) {
        match event {
            Event::Progress { what, fraction, .. } => {
                what.clone_into(&mut self.what);
                self.fraction = fraction;
            }
            Event::Notice(sentence) => self.notice = Some(sentence.to_owned()),
            Event::Found { answer, count, .. } => {
                self.count = Some(count);
                if count <= MOST_SHOWN {
                    self.found.get_or_insert_default().push(answer.to_owned());
                }
            }
            _ => {}
        }
    }
}

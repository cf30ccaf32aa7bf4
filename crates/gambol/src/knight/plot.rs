//! The picture of a survey: a bar for each board, as tall as its share of starts that get stuck.

use gambol_base::{Control, Error, Sentence, Verdict, grouped, say};
use serde::Deserialize;

use super::survey::{SurveyReply, Surveyed};
use crate::svg;

/// Pixels: the picture, and the edges of the area that the bars fill.
const SIZE: (f64, f64) = (900.0, 480.0);
const LEFT: f64 = 76.0;
const RIGHT: f64 = 870.0;
const TOP: f64 = 84.0;
const BOTTOM: f64 = 412.0;
const WIDEST_BAR: f64 = 60.0;
const INK: &str = "#26292e";

impl Surveyed {
    /// Of the starts that have a tour, the percentage that get stuck.
    pub fn percentage(&self) -> f64 {
        100.0 * f64::from(self.stuck) / f64::from(self.starts.max(1))
    }

    /// `8`, or `8x6` if the board is not square.
    pub fn name(&self) -> String {
        self.side.map_or(format!("{}x{}", self.width, self.height), |side| side.to_string())
    }
}

/// A survey to draw: each board's columns, rows, starts, and starts that get stuck.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "KnightPlotRequest"))]
pub struct PlotRequest {
    boards: Vec<[u32; 4]>,
}

/// Draws a survey that has been made.
pub fn plot(request: &PlotRequest, control: &Control) -> Result<String, Error> {
    let _speaking = control.speak();
    let surveyed = |&[width, height, starts, stuck]: &[u32; 4]| {
        let side = (width == height).then_some(width);
        Surveyed { side, width, height, starts, stuck: stuck.min(starts), squares: None }
    };
    let boards: Vec<Surveyed> = request.boards.iter().map(surveyed).collect();
    let total = |of: fn(&Surveyed) -> u32| boards.iter().map(of).fold(0, u32::saturating_add);
    let (starts, stuck) = (total(|it| it.starts), total(|it| it.stuck));
    Ok(SurveyReply { verdict: Verdict::OK, starts, stuck, boards }.svg())
}

/// The least of 1, 2, 5, 10, 20 and so on that cuts `whole` into at most this many parts.
fn round_step(whole: f64, parts: f64) -> u32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_u32.pow(power)));
    steps.find(|&step| f64::from(step) * parts >= whole).unwrap_or(1)
}

impl SurveyReply {
    /// The totals, in a sentence.
    #[doc(hidden)]
    pub fn summary(&self) -> Sentence {
        say!("knight-survey-total", stuck = grouped(self.stuck), starts = grouped(self.starts))
    }

    /// The plot, as an SVG picture.
    pub fn svg(&self) -> String {
        let highest = self.boards.iter().map(Surveyed::percentage).fold(1.0, f64::max);
        let step = round_step(highest, 6.0);
        let top = (highest / f64::from(step)).ceil() as u32 * step;
        let y = |percentage: f64| BOTTOM - (BOTTOM - TOP) * percentage / f64::from(top);
        let slot = (RIGHT - LEFT) / self.boards.len().max(1) as f64;
        let (title, middle) = (self.summary().to_string(), f64::midpoint(LEFT, RIGHT));
        svg::picture(SIZE, &title, |page| {
            let mut plot = page.add("g").fill(INK);
            plot.label((SIZE.0 / 2.0, 28.0), 17.0).text(&title);
            plot.label((LEFT, TOP - 18.0), 13.0)
                .set("text-anchor", "start")
                .text(say!("knight-plot-share"));
            plot.label((middle, BOTTOM + 44.0), 13.0).text(say!("knight-plot-side"));
            for level in (0..=top).step_by(step as usize) {
                let y = y(level.into());
                plot.path(format_args!("M{LEFT} {y:.1}H{RIGHT}")).stroke(if level == 0 {
                    INK
                } else {
                    "#dcdee2"
                });
                plot.label((LEFT - 8.0, y), 13.0)
                    .set("text-anchor", "end")
                    .text(format_args!("{level}%"));
            }
            let (every, width) =
                (round_step(self.boards.len() as f64, 20.0), (0.8 * slot).min(WIDEST_BAR));
            for (index, board) in self.boards.iter().enumerate() {
                let (x, y) = (LEFT + (index as f64 + 0.5) * slot, y(board.percentage()));
                let mut bar = plot.rect((x - width / 2.0, y), (width, BOTTOM - y)).fill("#21348f");
                bar.add("title").text(format_args!(
                    "{}: {} / {}",
                    board.name(),
                    board.stuck,
                    board.starts
                ));
                drop(bar);
                if board.width.is_multiple_of(every) {
                    plot.label((x, BOTTOM + 16.0), 13.0).text(board.name());
                }
            }
        })
    }
}

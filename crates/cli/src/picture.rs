//! Pictures as files: SVG as it is, or drawn as PNG.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use gambol::{Control, Error, Reservation, Status, Verdict, say};
use resvg::{tiny_skia, usvg};

use crate::output::{self, INTERRUPTED, Kind};

/// The longest side of a PNG, in pixels.
const MAX_PIXELS: f32 = 8192.0;
/// How often the wait for a drawing looks for a stop.
const POLL: Duration = Duration::from_millis(10);

/// The end of `--time`, which covers the drawing of an answer too.
#[derive(Clone, Copy)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// Counts from now.
    pub fn after(seconds: Option<f64>) -> Self {
        let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Self(time.and_then(|time| Instant::now().checked_add(time)))
    }

    /// Work that has given up has used all of its time, and the best that it has is still drawn.
    pub fn to_draw(self, verdict: &Verdict) -> Option<Instant> {
        self.0.filter(|_| verdict.status != Status::GaveUp)
    }
}

/// Writes a picture as SVG or PNG, by the ending of `path`, whole or not at all.
pub fn save(
    path: &Path,
    svg: &str,
    control: &Control,
    deadline: Option<Instant>,
) -> Result<(), Error> {
    let png;
    let bytes = if Kind::of(path, &[Kind::Svg, Kind::Png])? == Kind::Png {
        png = drawn(svg, control, deadline)?;
        &png
    } else {
        svg.as_bytes()
    };
    output::replace(path, control, |out| out.write_all(bytes))
}

/// The renderer cannot be stopped, so it gets a thread, which a stop leaves behind.
fn drawn(svg: &str, control: &Control, deadline: Option<Instant>) -> Result<Vec<u8>, Error> {
    let ((sender, result), own) = (mpsc::channel(), svg.to_owned());
    if std::thread::Builder::new().spawn(move || sender.send(png(&own))).is_err() {
        return png(svg);
    }
    // After Ctrl-C, the best answer so far is still drawn.
    let was_cancelled = control.is_cancelled();
    loop {
        match result.recv_timeout(POLL) {
            Ok(png) => return png,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(cannot_draw(say!("cli-renderer-crashed")));
            }
            Err(RecvTimeoutError::Timeout) => stop(control, was_cancelled, deadline)?,
        }
    }
}

/// Ends a drawing at its deadline, or at a Ctrl-C that came after it began.
pub fn stop(
    control: &Control,
    was_cancelled: bool,
    deadline: Option<Instant>,
) -> Result<(), Error> {
    if control.is_cancelled() && !was_cancelled {
        return Err(Error::stopped(INTERRUPTED, say!("cli-picture-interrupted")));
    }
    if deadline.is_some_and(|end| end <= Instant::now()) {
        return Err(Error::stopped("out_of_time", say!("cli-picture-out-of-time")));
    }
    Ok(())
}

fn cannot_draw(why: impl std::fmt::Display) -> Error {
    Error::system("cannot_write", say!("cli-cannot-draw", why = why.to_string())).field("output")
}

fn png(svg: &str) -> Result<Vec<u8>, Error> {
    Renderer::new().draw(svg, MAX_PIXELS)?.encode_png().map_err(cannot_draw)
}

/// Draws SVG as pixels.
pub struct Renderer(usvg::Options<'static>);

impl Renderer {
    pub fn new() -> Self {
        // The font is built in, so that a picture is the same on a machine with no fonts.
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts.set_sans_serif_family("DejaVu Sans");
        fonts.set_serif_family("DejaVu Sans");
        Self(usvg::Options { fontdb: fonts.into(), ..usvg::Options::default() })
    }

    /// The picture, with at most so many pixels on its longer side.
    pub fn draw(&self, svg: &str, most: f32) -> Result<tiny_skia::Pixmap, Error> {
        let tree = usvg::Tree::from_str(svg, &self.0).map_err(cannot_draw)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        // Twice the nominal size is sharp on dense screens and on paper.
        let scale = (most / width.max(height)).min(2.0);
        // Four bytes a pixel, and as many again while they are encoded.
        let _room = Reservation::new(
            (8.0 * width * height * scale * scale) as u64,
            say!("cli-the-picture"),
        )?;
        let mut pixels =
            tiny_skia::Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32)
                .ok_or_else(|| cannot_draw(say!("cli-picture-empty")))?;
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_shows_its_text_without_the_systems_fonts() {
        let draw = |text: &str| {
            let head = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">"#;
            png(&format!(r#"{head}<text y="15" font-family="sans-serif">{text}</text></svg>"#))
                .unwrap()
        };
        assert_ne!(draw("П1"), draw(" "));
    }
}

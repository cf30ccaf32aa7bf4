//! `roll package`: a problem package in a folder.

use std::path::PathBuf;

use gambol_base::{Control, Error, Verdict, say, text};
use gambol_board::roll::Pay;
use serde::{Deserialize, Serialize};

use super::files::{PackageFilesReply, PackageFilesRequest, package_files};
use super::folder::Folder;

/// Which version of the problem to write, and where.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollPackageRequest"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PackageRequest {
    /// A folder that is empty or does not exist yet. Its name is the problem's short name.
    pub dir: PathBuf,
    /// The same seed gives the same files.
    pub seed: Option<u64>,
    /// The board, such as `10x6`, with sides of 100 at most. Without it, it is the chessboard.
    pub board: Option<String>,
    /// The face that a square costs.
    pub pay: Pay,
}

impl PackageRequest {
    /// The olympiad's problem, with fresh tests, in this folder.
    pub fn new(dir: impl Into<PathBuf>) -> Self {
        Self { dir: dir.into(), ..Self::default() }
    }
}

/// What was written.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields, rename = "RollPackageReply"))]
#[non_exhaustive]
pub struct PackageReply {
    /// `ok`.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The seed of the tests.
    pub seed: u64,
    /// The number of tests, samples included.
    pub tests: usize,
    /// The most rolls that any test needs.
    pub rolls: usize,
    /// The wrong solutions that are left out, because their mistakes do no harm on this board.
    pub left_out: Vec<String>,
    /// The path of every file inside the folder, in order.
    pub files: Vec<String>,
    /// Sentences for the setter: on what is left out, or on a name that judges refuse.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

/// Writes a whole problem in the Kattis package format: statements, tests, validators and
/// solutions. After any error or stop, the disk is as it was.
///
/// ```
/// let scratch = tempfile::tempdir()?;
/// let request = gambol::roll::PackageRequest::new(scratch.path().join("rollingdie"));
/// assert_eq!(gambol::roll::package(&request, &gambol::Control::new())?.rolls, 39);
/// assert!(request.dir.join("problem.yaml").is_file());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn package(request: &PackageRequest, control: &Control) -> Result<PackageReply, Error> {
    let _speaking = control.speak();
    let PackageRequest { dir, seed, board, pay } = request.clone();
    let folder = Folder::new(&dir)?;
    let PackageFilesReply { verdict, seed, tests, rolls, left_out, files } =
        package_files(&PackageFilesRequest { seed, board, pay }, control)?;
    folder.fill(&files, control)?;

    let omission = (!left_out.is_empty())
        .then(|| say!("roll-package-left-out", names = left_out.join(", ")).into());
    let name = folder.name();
    let is_short_name = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let misnomer =
        (!is_short_name).then(|| say!("roll-package-rename", name = text::quote(&name)).into());
    let files = files.into_iter().map(|file| file.path).collect();
    let note = text::sentences([omission, misnomer]);
    Ok(PackageReply { verdict, seed, tests, rolls, left_out, files, note })
}

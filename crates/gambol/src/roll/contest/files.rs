//! The files of a package, made in memory.

use gambol_base::{Control, Error, Verdict, random};
use gambol_board::roll::Pay;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::case::Jury;
use super::data::{self, Kind, Test};
use super::figure;
use super::rules::Rules;
use super::solutions::{MISTAKES, solutions};
use super::template::Blanks;
use crate::roll::shared::seed;

/// Which version of the problem to make.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "RollPackageFilesRequest")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PackageFilesRequest {
    /// The same seed gives the same files.
    pub seed: Option<u64>,
    /// The board, such as `10x6`, with sides of 100 at most. Without it, it is the chessboard.
    pub board: Option<String>,
    /// The face that a square costs.
    pub pay: Pay,
}

/// A package that has not been written anywhere.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "RollPackageFilesReply")
)]
#[non_exhaustive]
pub struct PackageFilesReply {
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
    /// Every file, in order of path.
    pub files: Vec<PackageFile>,
}

/// One file of a package. All are text, the picture too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "RollPackageFile"))]
#[non_exhaustive]
pub struct PackageFile {
    /// Its path inside the package, with `/` after each folder.
    pub path: String,
    /// What it holds.
    pub text: String,
}

/// Makes the files that [`package`](super::package()) writes, and touches no disk.
///
/// ```
/// let request = gambol::roll::PackageFilesRequest::default();
/// let reply = gambol::roll::package_files(&request, &gambol::Control::new())?;
/// let sample = reply.files.iter().find(|file| file.path == "data/sample/1.ans");
/// assert_eq!(sample.unwrap().text, "5 e2 d2 d1 e1 e2 e3\n");
/// # Ok::<(), gambol::Error>(())
/// ```
pub fn package_files(
    request: &PackageFilesRequest,
    control: &Control,
) -> Result<PackageFilesReply, Error> {
    let _speaking = control.speak();
    let rules = Rules::new(request.board.as_deref(), request.pay)?;
    let seed = seed(request.seed);
    let mut random = random::seeded(Some(seed));
    let metadata = metadata(rules, seed, random.random());
    let tests = data::tests(&Jury::new(rules, control)?, &mut random)?;
    let rolls = tests.iter().map(|test| test.answer.rolls() as usize).fold(1, usize::max);

    let mut files = Files(Vec::new());
    files.add("problem.yaml", metadata);
    files.statements(rules, &tests[0]);
    files.data(rules, &tests);
    files.validators(rules);
    for (path, text) in solutions(rules, rolls) {
        files.add(format!("submissions/{path}"), text);
    }
    files.0.sort_by(|one, other| one.path.cmp(&other.path));
    let harmless = MISTAKES.iter().filter(|mistake| !(mistake.matters)(rules));
    let left_out = harmless.map(|mistake| mistake.name.to_owned()).collect();
    let (tests, files) = (tests.len(), files.0);
    Ok(PackageFilesReply { verdict: Verdict::OK, seed, tests, rolls, left_out, files })
}

fn metadata(rules: Rules, seed: u64, noise: u128) -> String {
    let Rules { size, pays_top } = rules;
    // Judges tell problems apart by the UUID, so other rules get another from the same seed.
    let bits = noise ^ u128::from(size.width << 16 | size.height << 1 | u32::from(pays_top));
    let hex = format!("{bits:032x}");
    let uuid =
        [&hex[..8], "-", &hex[8..12], "-4", &hex[13..16], "-8", &hex[17..20], "-", &hex[20..]];
    let pay = if pays_top { "top" } else { "bottom" };
    Blanks::new(rules)
        .with(
            "COMMAND",
            format!("gambol roll package DIR --seed {seed} --board {size} --pay {pay}"),
        )
        .with("UUID", uuid.concat())
        .fill(include_str!("templates/problem.yaml"))
}

struct Files(Vec<PackageFile>);

impl Files {
    fn add(&mut self, path: impl Into<String>, text: String) {
        self.0.push(PackageFile { path: path.into(), text });
    }

    fn statements(&mut self, rules: Rules, example: &Test) {
        let blanks = Blanks::new(rules)
            .with("SUM", figure::sum(rules, example))
            .given("large", rules.size.width.max(rules.size.height) > figure::SHOWN);
        for (name, text) in [
            ("problem.en.tex", blanks.fill(include_str!("templates/problem.en.tex"))),
            ("problem.ru.tex", blanks.fill(include_str!("templates/problem.ru.tex"))),
            ("example.pdf", figure::draw(rules, example)),
        ] {
            self.add(format!("problem_statement/{name}"), text);
        }
    }

    fn data(&mut self, rules: Rules, tests: &[Test]) {
        let samples = tests.iter().filter(|test| test.kind == Kind::Sample).count();
        for (Test { kind, case, answer }, number) in tests.iter().zip(1..) {
            let (word, purpose) = kind.words();
            let stem = match kind {
                Kind::Sample => format!("data/sample/{number}"),
                _ => format!("data/secret/{:02}-{word}", number - samples),
            };
            self.add(format!("{stem}.in"), format!("{}\n", case.problem(rules)));
            let path: Vec<String> = answer.path.iter().map(ToString::to_string).collect();
            self.add(format!("{stem}.ans"), format!("{} {}\n", answer.cost, path.join(" ")));
            self.add(
                format!("{stem}.desc"),
                format!("{purpose} Fewest rolls: {}.\n", answer.rolls()),
            );
        }
    }

    /// Each is there twice: as Kattis calls it, and as testlib's judges do.
    fn validators(&mut self, rules: Rules) {
        let blanks = Blanks::new(rules);
        for (path, valid, invalid) in
            [("input_validators/validate.cpp", 42, 43), ("testlib/validate.cpp", 0, 3)]
        {
            let blanks = blanks.clone().with("VALID", valid).with("INVALID", invalid);
            self.add(path, blanks.fill(include_str!("templates/validate.cpp")));
        }
        let judge = blanks.fill(include_str!("templates/judge.cpp"));
        let blanks = blanks.with("JUDGE", judge.trim_end());
        self.add("output_validators/check.cpp", blanks.fill(include_str!("templates/kattis.cpp")));
        self.add("testlib/check.cpp", blanks.fill(include_str!("templates/testlib.cpp")));
    }
}

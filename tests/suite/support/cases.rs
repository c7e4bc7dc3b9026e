//! Finds the `NAME.in` and `NAME.out` pairs, and runs a program over them.

use super::{piped, run};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The course, the examples, and any sample that a user has added.
const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
/// The benchmark's inputs, which teach no rule and can take a plain solution many seconds.
const LONG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/long");

/// A pair of files, known by the path of its input.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Case(PathBuf);

impl Case {
    pub fn name(&self) -> String {
        self.0.file_stem().unwrap().to_string_lossy().into()
    }

    /// Its step of the course, if it is named `NN-words`.
    pub fn step(&self) -> Option<u8> {
        match self.name().as_bytes() {
            [step @ b'1'..=b'9', b'0'..=b'9', b'-', b'a'..=b'z', ..] => Some(step - b'0'),
            _ => None,
        }
    }

    /// For our own cases, which are plain text. A user's sample reaches the command as bytes.
    pub fn input(&self) -> String {
        String::from_utf8_lossy(&read(&self.0)).into()
    }

    /// The input, with `ending` in place of the white space at the end of each line.
    pub fn input_with_line_ending(&self, ending: &str) -> String {
        self.input().trim_end().lines().flat_map(|line| [line.trim_end(), ending]).collect()
    }

    /// The answer, without the byte-order mark or white space that it may have been saved with.
    pub fn answer(&self) -> String {
        let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            String::from_utf16_lossy(&units.collect::<Vec<_>>())
        };
        let text = match &read(&self.0.with_extension("out"))[..] {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
        };
        text.trim().to_string()
    }
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A game's cases in name order. A folder may hold cases for one game only, but one with none at
/// all is a mistake.
pub fn under(folder: impl AsRef<Path>, game: &str) -> Vec<Case> {
    let folder = folder.as_ref();
    let cases = |game| -> BTreeSet<_> {
        let entries = fs::read_dir(folder.join(game)).into_iter().flatten();
        let files = entries.map(|entry| entry.unwrap().path());
        let halves = files.filter(|file| file.extension().is_some_and(|e| e == "in" || e == "out"));
        halves.map(|file| Case(file.with_extension("in"))).collect()
    };
    let any = !cases("war").is_empty() || !cases("new_game2").is_empty();
    assert!(any, "no cases in {0}/war or {0}/new_game2", folder.display());
    Vec::from_iter(cases(game))
}

/// The cases in the folder that an environment variable names, if it is set.
fn named_by(variable: &str, game: &str) -> Vec<Case> {
    env::var_os(variable).map_or(Vec::new(), |folder| under(folder, game))
}

/// The course and the example, without what a user has added to their folder.
pub fn own(game: &str) -> Vec<Case> {
    let mut cases = under(CASES, game);
    cases.retain(|case| case.step().is_some() || case.name() == "example");
    cases
}

/// Every pair in `tests/cases/` and under `EXTRA_CASES`, in whatever form it was saved.
pub fn samples(game: &str) -> Vec<Case> {
    [under(CASES, game), named_by("EXTRA_CASES", game)].into_iter().flatten().collect()
}

/// The pairs known to be in the judge's format. CI adds the judges' own, as `JUDGE_CASES`.
pub fn in_judge_format(game: &str) -> Vec<Case> {
    [own(game), under(LONG, game), named_by("JUDGE_CASES", game)].into_iter().flatten().collect()
}

/// Whether a run may write on stderr, as it does for a sample with its answer below.
#[derive(Clone, Copy, PartialEq)]
pub enum Notes {
    Allowed,
    Forbidden,
}

/// Fails with a line for every case that `program` gets wrong.
pub fn check(program: &str, cases: &[Case], notes: Notes) {
    let mut failures = Vec::new();
    for case in cases {
        let (answer, got) = (case.answer(), run(&mut piped(program), read(&case.0)));
        let fault = if got.code != Some(0) {
            format!("no answer: {:?}", got.stderr.trim_end())
        } else if got.stdout != format!("{answer}\n") {
            format!("{:?}", got.stdout.strip_suffix('\n').unwrap_or(&got.stdout))
        } else if notes == Notes::Forbidden && !got.stderr.is_empty() {
            format!("it with a note: {:?}", got.stderr.trim_end())
        } else {
            continue;
        };
        failures.push(format!("{}: expected {answer:?}, got {fault}", case.0.display()));
    }
    assert!(failures.is_empty(), "{program} failed:\n{}", failures.join("\n"));
}

//! A `NAME.in` and `NAME.out` pair, the sets of them that tests use, and checking a program on them.

use super::folders::Root;
use super::{piped, run};
use crate::course;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The course, the examples, and any sample that a user has added. Tests run in the project's folder.
pub const CASES: &str = "tests/cases";
/// The benchmark's inputs, which teach no rule and can take a plain solution many seconds.
const LONG: &str = "tests/data/long";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub input_file: PathBuf,
    pub answer_file: PathBuf,
}

impl Case {
    /// The pair of that name in `CASES`. If a file is missing, whatever reads it fails.
    pub fn named(game: &str, name: &str) -> Case {
        let file = |ending| Path::new(CASES).join(game).join(format!("{name}.{ending}"));
        Case { input_file: file("in"), answer_file: file("out") }
    }

    pub fn name(&self) -> String {
        self.input_file.file_stem().unwrap().to_string_lossy().into()
    }

    pub fn has_file(&self, file: &Path) -> bool {
        file == self.input_file || file == self.answer_file
    }

    /// For our own cases, which are plain text. A user's sample reaches the command as bytes.
    pub fn input(&self) -> String {
        String::from_utf8_lossy(&read(&self.input_file)).into()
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
        let text = match &read(&self.answer_file)[..] {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
        };
        text.trim().to_string()
    }

    /// Runs `program` on the input, and says what was wrong with the run.
    pub fn check(&self, program: &str, notes: Notes) -> Result<(), String> {
        let Case { input_file, answer_file } = self;
        for (file, other) in [(input_file, answer_file), (answer_file, input_file)] {
            if !other.exists() {
                return Err(format!("{}: half a pair: {} is missing", quoted(file), quoted(other)));
            }
        }
        let (answer, got) = (self.answer(), run(&mut piped(program), read(&self.input_file)));
        let fault = if got.code != Some(0) {
            format!("no answer: {:?}", got.stderr.trim_end())
        } else if got.stdout != format!("{answer}\n") {
            format!("{:?}", got.stdout.strip_suffix('\n').unwrap_or(&got.stdout))
        } else if notes == Notes::Forbidden && !got.stderr.is_empty() {
            format!("it with a note: {:?}", got.stderr.trim_end())
        } else {
            return Ok(());
        };
        Err(format!("{}: expected {answer:?}, got {fault}", quoted(&self.input_file)))
    }
}

/// A user's file name, made safe to print.
pub fn quoted(path: &Path) -> String {
    format!("{:?}", path.to_string_lossy())
}

pub fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", quoted(path)))
}

/// A game's cases in name order.
fn under(folder: impl Into<PathBuf>, game: &str) -> Vec<Case> {
    let root = Root::read(folder);
    root.assert_has_cases();
    root.cases[game].clone()
}

/// The course and the example, without what a user has added to their folder.
pub fn own(game: &str) -> Vec<Case> {
    let names = course::case_names(game).into_iter().chain(["example"]);
    names.map(|name| Case::named(game, name)).collect()
}

/// Our own cases and the benchmark's, all of which a judge could send.
pub fn own_and_long(game: &str) -> Vec<Case> {
    [own(game), under(LONG, game)].concat()
}

/// The pairs under `JUDGE_CASES`, if it is set. CI sets it to the judges' own.
pub fn judges_own(game: &str) -> Vec<Case> {
    env::var_os("JUDGE_CASES").map_or(Vec::new(), |folder| under(folder, game))
}

/// The pairs known to be in the judge's format.
pub fn in_judge_format(game: &str) -> Vec<Case> {
    [own_and_long(game), judges_own(game)].concat()
}

/// Whether a run may write on stderr, as it does for a sample with its answer below.
#[derive(Clone, Copy, PartialEq)]
pub enum Notes {
    Allowed,
    Forbidden,
}

/// Fails with a line for every case that `program` gets wrong.
pub fn check(program: &str, cases: &[Case], notes: Notes) {
    let failures: Vec<_> =
        cases.iter().filter_map(|case| case.check(program, notes).err()).collect();
    assert!(failures.is_empty(), "{program} failed:\n{}", failures.join("\n"));
}

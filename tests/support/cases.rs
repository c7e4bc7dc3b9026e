//! Finds the `NAME.in` and `NAME.out` pairs, and runs a program over them.

use super::{piped, run, Run};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const OWN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases");
/// The benchmark's inputs, which teach no rule and can take a plain solution many seconds.
const LONG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/long");

/// The inputs of a game's cases: the repository's, and those under `EXTRA_CASES` if it is set.
pub fn all(game: &str) -> Vec<PathBuf> {
    let mut folders = vec![PathBuf::from(OWN), PathBuf::from(LONG)];
    folders.extend(env::var_os("EXTRA_CASES").map(PathBuf::from));
    folders.iter().flat_map(|folder| under(folder, game)).collect()
}

/// A folder may hold cases for one game only, but one with none at all is a mistake.
pub fn under(folder: &Path, game: &str) -> BTreeSet<PathBuf> {
    let inputs = |game| -> BTreeSet<_> {
        let entries = fs::read_dir(folder.join(game)).into_iter().flatten();
        let files = entries.map(|entry| entry.unwrap().path());
        let halves = files.filter(|file| file.extension().is_some_and(|e| e == "in" || e == "out"));
        halves.map(|file| file.with_extension("in")).collect()
    };
    let any = !inputs("war").is_empty() || !inputs("new_game2").is_empty();
    assert!(any, "no cases in {0}/war or {0}/new_game2", folder.display());
    inputs(game)
}

/// An input and its answer, as a judge has them. A pasted answer may have any line ending, or none.
pub fn read(input: &Path) -> (String, String) {
    (text(input), text(&input.with_extension("out")).trim_end().to_string())
}

/// Windows tools save a sample with a byte-order mark or as UTF-16. No judge sends either, so a
/// bundle reads neither.
fn text(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units)
    };
    match &bytes[..] {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into(),
    }
}

/// Fails with the name of every case that `program` gets wrong.
pub fn check(program: &str, inputs: impl IntoIterator<Item = PathBuf>) {
    let mut failures = Vec::new();
    for path in inputs {
        let (input, answer) = read(&path);
        let got = run(&mut piped(program), input);
        if got != Run::answer(&answer) {
            failures.push(format!("{}: expected {answer:?}, got {got:?}", path.display()));
        }
    }
    assert!(failures.is_empty(), "{program} failed:\n{}", failures.join("\n"));
}

//! Every `.in`/`.out` pair in `tests/cases/`, `tests/long/` and `EXTRA_CASES`, through the binaries.

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use support::{cases, NEW_GAME2, WAR};

#[test]
fn war() {
    cases::check(WAR.path, cases::all(WAR.name));
}

#[test]
fn new_game2() {
    cases::check(NEW_GAME2.path, cases::all(NEW_GAME2.name));
}

fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(folder.join("war")).unwrap();
    for (file, text) in files {
        fs::write(folder.join("war").join(file), text).unwrap();
    }
    folder
}

#[test]
#[should_panic(expected = "no cases in")]
fn a_folder_without_cases_fails() {
    cases::under(&folder_with("no-cases", &[]), "war");
}

#[test]
#[should_panic(expected = "wrong.in: expected \"PAT\"")]
fn a_wrong_answer_names_its_file() {
    let folder = folder_with("wrong-case", &[("wrong.in", WAR.input), ("wrong.out", "PAT\n")]);
    cases::check(WAR.path, cases::under(&folder, "war"));
}

#[test]
#[should_panic(expected = "lonely.in")]
fn half_a_pair_fails() {
    let folder = folder_with("half-a-case", &[("lonely.out", "PAT\n")]);
    cases::check(WAR.path, cases::under(&folder, "war"));
}

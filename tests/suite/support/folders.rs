//! Finds the pairs in a root: a folder such as `tests/cases/`, with a folder for each game.

use super::cases::{quoted, Case};
use super::SOLVERS;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Root {
    path: PathBuf,
    /// By game, in name order.
    pub cases: BTreeMap<&'static str, Vec<Case>>,
    /// The files and folders that are no part of any case.
    pub left_out: Vec<PathBuf>,
}

impl Root {
    pub fn read(path: impl Into<PathBuf>) -> Root {
        let path = path.into();
        let mut left_out = entries(&path).unwrap_or_default();
        let mut cases = BTreeMap::new();
        for solver in SOLVERS {
            let folder = path.join(solver.name);
            let found = cases.entry(solver.name).or_default();
            if let Some(mut files) = entries(&folder) {
                *found = take_cases(&mut files);
                left_out.retain(|entry| *entry != folder);
                left_out.append(&mut files);
            }
        }
        Root { path, cases, left_out }
    }

    /// The folders in which its pairs belong, for a message.
    pub fn game_folders(&self) -> String {
        SOLVERS.map(|solver| quoted(&self.path.join(solver.name))).join(" or ")
    }

    /// A root may hold cases for one game only, but one with none at all is a mistake.
    pub fn assert_has_cases(&self) {
        let has_cases = self.cases.values().any(|cases| !cases.is_empty());
        assert!(has_cases, "no cases in {}", self.game_folders());
    }
}

/// In name order and without dot-files, or `None` if `folder` cannot be read as one.
fn entries(folder: &Path) -> Option<Vec<PathBuf>> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .ok()?
        .map(Result::unwrap)
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    Some(paths)
}

/// Takes out of `entries` every pair, and every half of one, which is a case that fails.
fn take_cases(entries: &mut Vec<PathBuf>) -> Vec<Case> {
    let files_ending = |ending: &str| -> Vec<&PathBuf> {
        let has_ending =
            |path: &Path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(ending));
        entries.iter().filter(|path| has_ending(path) && !path.is_dir()).collect()
    };
    let (inputs, answers) = (files_ending("in"), files_ending("out"));
    let mut cases = Vec::new();
    for &input in &inputs {
        for &answer in answers.iter().filter(|answer| answer.file_stem() == input.file_stem()) {
            cases.push(Case { input_file: input.clone(), answer_file: answer.clone() });
        }
    }
    let is_lone = |file: &&PathBuf| !cases.iter().any(|case| case.has_file(file));
    let lone_inputs: Vec<_> = inputs.into_iter().filter(is_lone).collect();
    let lone_answers: Vec<_> = answers.into_iter().filter(is_lone).collect();
    for input in lone_inputs {
        cases.push(Case { input_file: input.clone(), answer_file: input.with_extension("out") });
    }
    for answer in lone_answers {
        cases.push(Case { input_file: answer.with_extension("in"), answer_file: answer.clone() });
    }
    entries.retain(|entry| !cases.iter().any(|case| case.has_file(entry)));
    cases.sort();
    cases
}

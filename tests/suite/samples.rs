//! The commands against every `.in` and `.out` pair: ours, and any that a user adds.

use crate::support::cases::{self, Notes};
use crate::support::{utf16, NEW_GAME2, SOLVERS, WAR};
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn war() {
    cases::check(WAR.path, &cases::samples(WAR.name), Notes::Allowed);
}

#[test]
fn new_game2() {
    cases::check(NEW_GAME2.path, &cases::samples(NEW_GAME2.name), Notes::Allowed);
}

#[test]
fn what_a_judge_could_send_draws_no_note() {
    for solver in SOLVERS {
        cases::check(solver.path, &cases::in_judge_format(solver.name), Notes::Forbidden);
    }
}

/// A new folder such as `EXTRA_CASES` names.
fn folder_with(name: &str, game: &str, files: &[(String, Vec<u8>)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join(game)).unwrap();
    for (file, bytes) in files {
        fs::write(folder.join(game).join(file), bytes).unwrap();
    }
    folder
}

#[test]
fn a_sample_passes_however_it_was_saved() {
    type Save = fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 6] = [
        ("one line", |text| text.replace('\n', " ").into()),
        ("trailing-spaces", |text| text.replace('\n', "  \n").into()),
        ("crlf", |text| text.replace('\n', "\r\n").into()),
        ("utf-8", |text| format!("\u{FEFF}{text}").into()),
        ("utf-16le", |text| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes)),
        ("utf-16be", |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)),
    ];
    for solver in SOLVERS {
        let (input, answer) = (solver.input, format!("{}\n", solver.answer));
        let mut files = Vec::new();
        for (layout, input) in [
            ("plain", input.to_string()),
            ("title", format!("Sample input 1\n{input}")),
            ("answer-below", format!("{input}\n{answer}")),
        ] {
            for (way, save) in ways {
                files.push((format!("{layout}-{way}.in"), save(&input)));
                files.push((format!("{layout}-{way}.out"), save(&answer)));
            }
        }
        // On one line, a title or an answer would be part of the game.
        files.retain(|(name, _)| name.starts_with("plain") || !name.contains("one line"));
        let samples = cases::under(folder_with("saved", solver.name, &files), solver.name);
        assert_eq!(samples.len(), 16);
        cases::check(solver.path, &samples, Notes::Allowed);
    }
}

fn check_war_files(folder: &str, files: &[(&str, &str)]) {
    let files: Vec<_> = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    let samples = cases::under(folder_with(folder, WAR.name, &files), WAR.name);
    cases::check(WAR.path, &samples, Notes::Allowed);
}

#[test]
#[should_panic(expected = "no cases in")]
fn a_folder_without_cases_fails() {
    check_war_files("no-cases", &[]);
}

#[test]
#[should_panic(expected = r#"wrong.in: expected "PAT", got "1 2""#)]
fn a_wrong_answer_fails_with_its_file_and_both_answers() {
    check_war_files("wrong-case", &[("wrong.in", WAR.input), ("wrong.out", "PAT\n")]);
}

#[test]
#[should_panic(expected = r#"bad.in: expected "1 1", got no answer: "war: line 1: expected card"#)]
fn a_refused_sample_fails_with_the_reason() {
    check_war_files("refused-case", &[("bad.in", "1 AX 1 KS\n"), ("bad.out", "1 1\n")]);
}

#[test]
#[should_panic(expected = "lonely.in")]
fn half_a_pair_fails() {
    check_war_files("half-a-case", &[("lonely.out", "PAT\n")]);
}

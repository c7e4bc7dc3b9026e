//! Holds the numbered cases to their names. A learner fixes the first case that fails, so each
//! known mistake has to fail first in the step of its own rule.
//!
//! A case is the smallest game found, by a random search, that uses no rule of a later step, that
//! the mistakes listed under its name get wrong, and that the later mistakes still get right. To
//! add a mistake, list it and teach it to the careless solver; if these tests then fail, a case
//! needs a better game.

#[path = "../support/mod.rs"]
mod support;

mod board_mistakes;
mod careless_board;
mod careless_war;
mod judge;
mod steps;
mod war_mistakes;

use std::fmt::Debug;
use std::path::Path;
use support::cases;

/// What a careless solver gives in place of an answer.
const CRASH: &str = "(crashes)";
const HANG: &str = "(hangs)";

struct Case {
    name: String,
    input: String,
    answer: String,
}

/// The step that a case's name gives, or `None` if it is not numbered.
fn step(name: &str) -> Option<u8> {
    match name.as_bytes() {
        [step @ b'1'..=b'9', b'0'..=b'9', b'-', ..] => Some(step - b'0'),
        _ => None,
    }
}

/// A game's cases in name order.
fn own_cases(game: &str) -> Vec<Case> {
    let case = |path: &Path| {
        let (input, answer) = cases::read(path);
        Case { name: path.file_stem().unwrap().to_string_lossy().into(), input, answer }
    };
    cases::under(Path::new(cases::OWN), game).iter().map(|path| case(path)).collect()
}

fn mistakes_fail_where_named<Mistake: Copy + Debug>(
    game: &str,
    by_case: &[(&str, Vec<Mistake>)],
    careless: fn(&str, Option<Mistake>) -> String,
) {
    let mut course = own_cases(game);
    course.retain(|case| step(&case.name).is_some());
    let names: Vec<_> = course.iter().map(|case| &*case.name).collect();
    assert_eq!(names, by_case.iter().map(|&(name, _)| name).collect::<Vec<_>>());

    let first_failure = |mistake| {
        let failed = course.iter().find(|case| careless(&case.input, mistake) != case.answer);
        failed.map(|case| &*case.name)
    };
    assert_eq!(first_failure(None), None, "with no mistake");
    let mut faults = Vec::new();
    for &(name, ref mistakes) in by_case {
        let failures: Vec<_> = mistakes.iter().map(|&made| first_failure(Some(made))).collect();
        for (mistake, failure) in mistakes.iter().zip(&failures) {
            if failure.and_then(step) != step(name) {
                faults.push(format!("{mistake:?} belongs to {name}, but fails {failure:?} first"));
            }
        }
        if !failures.contains(&Some(name)) {
            faults.push(format!("{name} is the first failure of none of its mistakes"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_war_mistake_fails_first_in_its_own_step() {
    mistakes_fail_where_named("war", &war_mistakes::by_case(), careless_war::answer);
}

#[test]
fn each_board_mistake_fails_first_in_its_own_step() {
    mistakes_fail_where_named("new_game2", &board_mistakes::by_case(), careless_board::answer);
}

#[test]
fn the_judge_could_send_every_case() {
    for Case { name, input, .. } in own_cases("war") {
        assert!(judge::could_send_deal(&input), "{name}");
    }
    for Case { name, input, .. } in own_cases("new_game2") {
        assert!(judge::could_send_board(&input), "{name}");
    }
}

#[test]
fn a_case_uses_the_rule_of_its_step_and_none_of_a_later_one() {
    // The last step of each game is about sizes, and brings no rule of its own.
    let check = |game, step_needed: fn(&str) -> u8, sizes_step| {
        for Case { name, input, .. } in own_cases(game) {
            if let Some(step) = step(&name).filter(|&step| step != sizes_step) {
                assert_eq!(step_needed(&input), step, "{game}/{name}");
            }
        }
    };
    check("war", steps::needed_by_deal, 6);
    check("new_game2", steps::needed_by_board, 5);
}

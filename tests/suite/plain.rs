//! The plain solutions in `tests/plain/`, which users paste as they do a bundle.

use crate::support::{cases, judge_format, pasting, tell_user, Solver, NEW_GAME2, WAR};

/// `JUDGE_CASES` may hold more than a plain solution has to read, such as a deal on one line.
fn solves_what_the_judge_sends(solver: Solver, source: &str, is_exact: fn(&str) -> bool) {
    let mut cases = cases::in_judge_format(solver.name);
    cases.retain(|case| {
        let exact = is_exact(&case.input_with_line_ending("\n"));
        if !exact {
            let name = case.name();
            tell_user(&format!("plain {}: left out {name:?}, which no judge sends\n", solver.name));
        }
        exact
    });
    pasting::every_build(&format!("plain-{}", solver.name), source, &cases);
    assert!(source.is_ascii());
}

#[test]
fn war() {
    solves_what_the_judge_sends(WAR, include_str!("../plain/war.rs"), judge_format::is_deal);
}

#[test]
fn new_game2() {
    let source = include_str!("../plain/new_game2.rs");
    solves_what_the_judge_sends(NEW_GAME2, source, judge_format::is_board);
}

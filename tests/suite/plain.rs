//! The plain solutions in `tests/plain/`, which users paste as they do a bundle.

use crate::support::cases::{self, Case};
use crate::support::{judge_format, pasting, tell_user, Solver, NEW_GAME2, WAR};

/// Whether an input has the judge's exact layout.
type IsExact = fn(&str) -> bool;

/// The cases that a judge could send, and the others. `JUDGE_CASES` may hold more than a plain
/// solution has to read, such as a deal on one line.
fn sent_and_left_out(cases: Vec<Case>, is_exact: IsExact) -> (Vec<Case>, Vec<Case>) {
    cases.into_iter().partition(|case| is_exact(&case.input_with_line_ending("\n")))
}

fn solves_what_the_judge_sends(solver: Solver, source: &str, is_exact: IsExact) {
    let (sent, left_out) = sent_and_left_out(cases::judges_own(solver.name), is_exact);
    for name in left_out.iter().map(Case::name) {
        tell_user(&format!("plain {}: left out {name:?}, which no judge sends\n", solver.name));
    }
    let cases = [cases::own_and_long(solver.name), sent].concat();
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

#[test]
fn only_what_no_judge_sends_is_left_out() {
    let (deals, boards) = (cases::own(WAR.name), cases::own(NEW_GAME2.name));
    let mixed = [deals.clone(), boards.clone()].concat();
    let split = |is_exact| sent_and_left_out(mixed.clone(), is_exact);
    assert_eq!(split(judge_format::is_deal), (deals.clone(), boards.clone()));
    assert_eq!(split(judge_format::is_board), (boards, deals));
}

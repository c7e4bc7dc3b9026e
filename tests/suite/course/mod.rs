//! Holds the numbered cases to their names. A learner fixes the first case that fails, so each
//! known mistake has to fail first at the case that is named for it.
//!
//! A case is a small game that uses no rule of a later part, that the mistakes listed under its
//! name get wrong, and that the later mistakes still get right. Most were found by random search.
//! To add a mistake, list it and teach it to the careless solver; if these tests then fail, a case
//! needs a better game.

mod board_mistakes;
mod careless_board;
mod careless_war;
mod parts;
mod war_mistakes;

use crate::support::cases::{self, Case};
use crate::support::judge_format;
use std::fmt::Debug;

/// What a careless solver gives in place of an answer.
const CRASH: &str = "(crashes)";
const HANG: &str = "(hangs)";

/// The course is these cases. Any other pair in their folder is a sample, whatever its name.
pub fn case_names(game: &str) -> Vec<&'static str> {
    match game {
        "war" => war_mistakes::by_case().iter().map(|&(name, _)| name).collect(),
        _ => board_mistakes::by_case().iter().map(|&(name, _)| name).collect(),
    }
}

/// A game's numbered cases, in order.
fn course(game: &str) -> Vec<Case> {
    case_names(game).into_iter().map(|name| Case::named(game, name)).collect()
}

/// A numbered case's part of the course, which is its first digit.
fn part(case: &Case) -> u8 {
    case.name()[..1].parse().unwrap()
}

fn mistakes_fail_where_named<Mistake: Copy + Debug>(
    game: &str,
    by_case: &[(&str, Vec<Mistake>)],
    careless: fn(&str, Option<Mistake>) -> String,
) {
    let course = course(game);
    for pair in course.windows(2) {
        assert!(pair[0] < pair[1], "{} is listed out of name order", pair[1].name());
    }

    let first_failure =
        |mistake| course.iter().find(|case| careless(&case.input(), mistake) != case.answer());
    assert_eq!(first_failure(None).map(Case::name), None, "with no mistake");
    let mut faults = Vec::new();
    for (name, mistakes) in by_case {
        assert!(!mistakes.is_empty(), "{name} catches no mistake");
        for &mistake in mistakes {
            let failure = first_failure(Some(mistake)).map(Case::name);
            if failure.as_deref() != Some(name) {
                faults.push(format!("{mistake:?} belongs to {name}, but fails {failure:?} first"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_war_mistake_fails_first_at_its_own_case() {
    mistakes_fail_where_named("war", &war_mistakes::by_case(), careless_war::answer);
}

#[test]
fn each_board_mistake_fails_first_at_its_own_case() {
    mistakes_fail_where_named("new_game2", &board_mistakes::by_case(), careless_board::answer);
}

/// A missed tie of low cards may fail an earlier case first, so the list cannot hold this.
#[test]
fn one_deal_depends_on_a_tie_at_every_rank() {
    let course = course("war");
    let case = course.iter().find(|case| case.name().contains("every-rank-can-tie")).unwrap();
    for rank in 2..=war_mistakes::ACE {
        for winner in [war_mistakes::Who::One, war_mistakes::Who::Two] {
            let mistake = war_mistakes::Mistake::MissesATieOf(rank, winner);
            assert_ne!(
                careless_war::answer(&case.input(), Some(mistake)),
                case.answer(),
                "{mistake:?}"
            );
        }
    }
}

/// That each deal ends is held by `differential::the_references_solve_the_cases`.
#[test]
fn the_judge_could_send_every_case() {
    for case in cases::own("war") {
        assert!(judge_format::is_deal(&case.input()), "war/{}", case.name());
    }
    for case in cases::own("new_game2") {
        assert!(judge_format::is_board(&case.input()), "new_game2/{}", case.name());
    }
}

#[test]
fn a_case_uses_the_rule_of_its_part_and_none_of_a_later_one() {
    // The last part of each game is about sizes, and brings no rule of its own.
    let check = |game, part_needed: fn(&str) -> u8, sizes_part| {
        for case in course(game).iter().filter(|case| part(case) != sizes_part) {
            assert_eq!(part_needed(&case.input()), part(case), "{game}/{}", case.name());
        }
    };
    check("war", parts::needed_by_deal, 6);
    check("new_game2", parts::needed_by_board, 5);
}

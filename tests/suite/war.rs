//! Deals that the judge never sends: empty decks, endless games and the round limit.

use crate::support::{Run, WAR};

const FOUR_CARDS: &str = include_str!("../data/endless/four-cards.in");

fn undecided(rounds: u64) -> Run {
    WAR.failure(3, &format!("undecided after {rounds} rounds; raise the limit with --max-rounds N"))
}

fn endless(later: u64, earlier: u64) -> Run {
    WAR.failure(3, &format!("the game never ends: round {later} repeats round {earlier}"))
}

#[test]
fn an_empty_deck_loses_after_no_rounds() {
    assert_eq!(WAR.run(&[], "0\n1\n2S\n"), Run::answer("2 0"));
    assert_eq!(WAR.run(&[], "1\n2S\n0\n"), Run::answer("1 0"));
}

#[test]
fn a_repeat_is_of_ranks_whatever_the_suits() {
    assert_eq!(WAR.run(&[], FOUR_CARDS), endless(4, 2));
}

#[test]
fn a_late_cycle_is_found_with_its_period() {
    assert_eq!(WAR.run(&[], include_str!("../data/endless/one-pack.in")), endless(8192 + 52, 8192));
}

#[test]
fn a_patterned_deal_is_caught_at_its_first_repeat() {
    let early = include_str!("../data/endless/patterned-repeats-early.in");
    assert_eq!(WAR.run(&[], early), endless(4046, 2048));
    let late = include_str!("../data/endless/patterned-repeats-late.in");
    assert_eq!(WAR.run(&[], late), endless(2_047_576, 1_048_576));
}

#[test]
fn the_round_limit_is_exact() {
    let won_in_1204 = include_str!("../data/long/war/judge-sized.in");
    assert_eq!(WAR.run(&["--max-rounds", "1204"], won_in_1204), Run::answer("2 1204"));
    assert_eq!(WAR.run(&["--max-rounds=1203"], won_in_1204), undecided(1203));

    let drawn_in_2 = "2 AD 5C 2 KH 5S";
    assert_eq!(WAR.run(&["--max-rounds", "2"], drawn_in_2), Run::answer("PAT"));
    assert_eq!(WAR.run(&["--max-rounds", "1"], drawn_in_2), undecided(1));

    assert_eq!(WAR.run(&["--max-rounds", "4"], FOUR_CARDS), endless(4, 2));
    assert_eq!(WAR.run(&["--max-rounds", "3"], FOUR_CARDS), undecided(3));
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_limit_is_reached_in_less_than_a_byte_a_round() {
    let deal = include_str!("../data/endless/period-495512988.in");
    assert_eq!(crate::support::run(&mut WAR.within_mib(32), deal), undecided(100_000_000));
}

#[test]
fn one_deck_can_come_to_hold_both_of_the_largest() {
    // A chain of 2,499 wars, then three plain rounds.
    let deck = |card: &str| format!("10000 {}{}", "5D ".repeat(9996), card.repeat(4));
    assert_eq!(WAR.run(&[], deck("AS ") + &deck("KS ")), Run::answer("1 4"));
}

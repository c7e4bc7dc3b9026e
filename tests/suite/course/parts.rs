//! The latest part of the course whose rule a game uses, as the reference solvers play it.

use crate::support::reference_board;
use crate::support::reference_war::Table;

fn latest(parts: &[(u8, bool)]) -> u8 {
    parts.iter().filter(|(_, used)| *used).map(|&(part, _)| part).max().unwrap_or(1)
}

/// The deal has to end.
pub fn needed_by_deal(input: &str) -> u8 {
    let mut table = Table::deal(input);
    let shorter_deck = |table: &Table| table.position().iter().map(Vec::len).min().unwrap();
    let dealt = shorter_deck(&table);
    let above_nine = table.position().concat().iter().any(|&rank| rank > 9);
    let (mut played, mut tied, mut war_with_under_five) = (0, false, false);
    while let held @ 1.. = shorter_deck(&table) {
        let Ok(laid) = table.play_round() else {
            war_with_under_five = true;
            break;
        };
        played += laid;
        tied |= laid > 1;
        war_with_under_five |= laid > 1 && laid == held;
    }
    let won_card_played = played > dealt;
    latest(&[(2, above_nine), (3, won_card_played), (4, tied), (5, war_with_under_five)])
}

pub fn needed_by_board(input: &str) -> u8 {
    let events = reference_board::play(input).events;
    let parts = [(2, "a go from a shared cell"), (3, "a landing on red"), (4, "blue or an edge")];
    latest(&parts.map(|(part, event)| (part, events.contains(event))))
}

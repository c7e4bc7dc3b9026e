//! The input: for each player, a count and then that many cards, top first.

use super::card::Card;
use super::game::{Deal, MAX_CARDS_EACH};
use super::scanner::{Result, Scanner};

pub fn read(scanner: &mut Scanner) -> Result<Deal> {
    let deal = [read_deck(scanner, 1)?, read_deck(scanner, 2)?];
    if deal.iter().all(Vec::is_empty) {
        return Err(scanner.error("expected at least one card, found two empty decks"));
    }
    Ok(deal)
}

fn read_deck(scanner: &mut Scanner, player: u8) -> Result<Vec<Card>> {
    let what = format!("the number of cards for player {player}");
    let count = scanner.number(what, 0..=MAX_CARDS_EACH)?;
    let mut deck = Vec::new();
    for n in 1..=count {
        deck.push(scanner.item(
            format_args!("card {n} of {count} for player {player} (such as 10H or QS)"),
            Card::parse,
        )?);
    }
    Ok(deck)
}

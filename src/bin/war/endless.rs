//! No part of the puzzle: the judge's deals all end. A third of shuffled packs do not, so this
//! stops play when a position comes back. By Brent's method, it saves the decks after round
//! 1, 2, 4, 8... and compares each later position with the last one saved.

use super::card::{Card, Rank};
use super::game::Game;
use std::fmt;

/// Some deals neither end nor repeat for billions of rounds, so play has to stop somewhere.
pub const DEFAULT_MAX_ROUNDS: u64 = 100_000_000;
/// All the cards that the search may read at will, with two more for each round played.
const FREE_READS: u64 = 1_000_000;

pub enum NoAnswer {
    Endless { round: u64, repeats: u64 },
    Undecided { rounds: u64 },
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NoAnswer::Endless { round, repeats } => {
                write!(f, "the game never ends: round {round} repeats round {repeats}")
            }
            NoAnswer::Undecided { rounds } => write!(f, "undecided after {rounds} rounds"),
        }
    }
}

pub struct Guard {
    max_rounds: u64,
    saved: [Vec<Rank>; 2],
    saved_round: u64,
    cards_read: u64,
}

impl Guard {
    pub fn new(max_rounds: u64) -> Guard {
        Guard { max_rounds, saved: [vec![], vec![]], saved_round: 0, cards_read: 0 }
    }

    /// To be called after every round.
    #[allow(clippy::inline_always)] // as in `game`
    #[inline(always)]
    pub fn check(&mut self, game: &Game) -> Result<(), NoAnswer> {
        let (rounds, [saved1, saved2]) = (game.rounds, &self.saved);
        // Nearly periodic decks match far down, round after round, and use up the free reads. Then
        // only rounds a stride apart are sure to be compared, and a loop shows after more laps.
        let stride = || ((saved1.len() + saved2.len()) / 4).next_power_of_two() as u64;
        if game.deck1.len() == saved1.len()
            && (self.cards_read < FREE_READS + 2 * rounds || rounds % stride() == 0)
            && same_ranks(game.deck1.items(), saved1, &mut self.cards_read)
            && same_ranks(game.deck2.items(), saved2, &mut self.cards_read)
        {
            return Err(NoAnswer::Endless { round: rounds, repeats: self.saved_round });
        } else if rounds == self.max_rounds && !game.is_won() {
            return Err(NoAnswer::Undecided { rounds });
        } else if rounds >= 2 * self.saved_round {
            self.saved = [ranks(game.deck1.items()), ranks(game.deck2.items())];
            self.saved_round = rounds;
        }
        Ok(())
    }
}

// Both are cold, to keep them out of the loop: `check` compares sizes first, and seldom saves.
#[cold]
fn ranks(cards: impl Iterator<Item = Card>) -> Vec<Rank> {
    cards.map(Card::rank).collect()
}

#[cold]
fn same_ranks(cards: impl Iterator<Item = Card>, ranks: &[Rank], cards_read: &mut u64) -> bool {
    cards.inspect(|_| *cards_read += 1).map(Card::rank).eq(ranks.iter().copied())
}

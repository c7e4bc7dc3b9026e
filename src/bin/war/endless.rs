//! No part of the puzzle: the judge's deals all end. A third of shuffled packs do not, so this
//! stops play when a position comes back.
//!
//! Remembering every position would take too much memory. So only one is kept: the decks after
//! round 1, then 2, 4, 8 and so on. Sooner or later the one kept is inside the loop, and is kept
//! for long enough to come round again. This is known as Brent's method.

use super::game::Game;
use super::matcher::Matcher;
use std::fmt;

/// Some deals neither end nor repeat for billions of rounds, so play has to stop somewhere.
pub const DEFAULT_MAX_ROUNDS: u64 = 100_000_000;

#[derive(Debug)]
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

#[derive(Debug)]
pub struct Guard {
    max_rounds: u64,
    saved: [Matcher; 2],
    saved_round: u64,
    /// The next round to save or to give up at, whichever comes first. One number stands for both,
    /// so that every other round gets by with a single comparison.
    next_stop: u64,
}

// Inlined for the reason given in `game`.
#[allow(clippy::inline_always)]
impl Guard {
    pub fn new(max_rounds: u64) -> Guard {
        Guard { max_rounds, saved: Default::default(), saved_round: 0, next_stop: 1 }
    }

    /// To be called after every round.
    #[inline(always)]
    pub fn check(&mut self, game: &Game) -> Result<(), NoAnswer> {
        if self.is_back(game) {
            return Err(NoAnswer::Endless { round: game.rounds, repeats: self.saved_round });
        }
        if game.rounds == self.next_stop {
            if self.is_too_late(game) {
                return Err(NoAnswer::Undecided { rounds: game.rounds });
            }
            self.save(game);
        }
        Ok(())
    }

    #[inline(always)]
    fn is_back(&mut self, game: &Game) -> bool {
        self.saved[0].matches(&game.deck1) && self.saved[1].matches(&game.deck2)
    }

    /// A game that is won in the last round allowed still gets its answer.
    #[inline(always)]
    fn is_too_late(&self, game: &Game) -> bool {
        game.rounds == self.max_rounds && game.winner().is_none()
    }

    #[inline(always)]
    fn save(&mut self, game: &Game) {
        self.saved = [Matcher::new(game.deck1.items()), Matcher::new(game.deck2.items())];
        self.saved_round = game.rounds;
        self.next_stop = self.max_rounds.min(2 * game.rounds);
    }
}

//! The rules. Each round both players turn up their top card, and the higher rank wins. Equal
//! ranks start a war: three cards face down, a fourth face up, as often as it takes. The winner
//! puts all the cards under their deck, and a player left with none has lost.

// Only with a whole round inlined into `play` do the ends of the decks stay in registers.
#![allow(clippy::inline_always)]

use super::card::{Card, Rank};
use super::queue::Queue;
use std::fmt;

/// Some deals neither end nor repeat for billions of rounds, so play has to stop somewhere.
pub const DEFAULT_MAX_ROUNDS: u64 = 100_000_000;
pub const MAX_CARDS_EACH: u16 = 10_000;
pub const CARDS_PER_WAR: usize = 4;

/// Both players' cards, top first.
pub type Deal = [Vec<Card>; 2];
type Deck = Queue<Card, { (2 * MAX_CARDS_EACH as usize).next_power_of_two() }>;

#[derive(Clone, Copy)]
pub enum Player {
    One = 1,
    Two = 2,
}

/// Why play stopped. The judge has an answer only for the first two.
#[derive(Clone, Copy)]
pub enum Outcome {
    Won { winner: Player, rounds: u64 },
    Draw,
    Endless { round: u64, repeats: u64 },
    Undecided { rounds: u64 },
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Won { winner, rounds } => write!(f, "{} {rounds}", *winner as u8),
            Outcome::Draw => write!(f, "PAT"),
            Outcome::Endless { round, repeats } => {
                write!(f, "the game never ends: round {round} repeats round {repeats}")
            }
            Outcome::Undecided { rounds } => write!(f, "undecided after {rounds} rounds"),
        }
    }
}

pub struct Game {
    pub deck1: Deck,
    pub deck2: Deck,
    pub rounds: u64,
    max_rounds: u64,
    /// Brent's method: keep the ranks after round 1, 2, 4, 8... and watch for them to return.
    saved_ranks: [Vec<Rank>; 2],
    saved_round: u64,
}

impl Game {
    pub fn new(deal: &Deal, max_rounds: u64) -> Game {
        let (deck1, deck2) = (Queue::new(&deal[0]), Queue::new(&deal[1]));
        Game { deck1, deck2, rounds: 0, max_rounds, saved_ranks: [vec![], vec![]], saved_round: 0 }
    }

    pub fn play(mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }

    /// Plays one round, or leaves the decks as they are and says why play stops.
    #[inline(always)]
    pub fn step(&mut self) -> Option<Outcome> {
        let (rounds, [saved1, saved2]) = (self.rounds, &self.saved_ranks);
        if self.deck1.size() == 0 {
            return Some(Outcome::Won { winner: Player::Two, rounds });
        } else if self.deck2.size() == 0 {
            return Some(Outcome::Won { winner: Player::One, rounds });
        } else if self.deck1.size() == saved1.len()
            && same_ranks(self.deck1.items(), saved1)
            && same_ranks(self.deck2.items(), saved2)
        {
            return Some(Outcome::Endless { round: rounds, repeats: self.saved_round });
        } else if rounds == self.max_rounds {
            return Some(Outcome::Undecided { rounds });
        }
        if rounds.is_power_of_two() {
            self.saved_ranks = [ranks(self.deck1.items()), ranks(self.deck2.items())];
            self.saved_round = rounds;
        }

        // Most rounds have no war. On a path of their own, they compile to code without loops.
        if self.battle(0) {
            return None;
        }
        // Each war needs its face-up card from both players; three cards left are too few.
        let shorter = self.deck1.size().min(self.deck2.size());
        for depth in (CARDS_PER_WAR..shorter).step_by(CARDS_PER_WAR) {
            if self.battle(depth) {
                return None;
            }
        }
        Some(Outcome::Draw)
    }

    /// Turns up the cards that lie under `depth` others, and says whether that settled the round.
    /// All of player 1's cards go under the winner's deck first, whoever the winner is.
    #[inline(always)]
    fn battle(&mut self, depth: usize) -> bool {
        let (rank1, rank2) = (self.deck1.at(depth).rank(), self.deck2.at(depth).rank());
        if rank1 == rank2 {
            return false;
        }
        if rank1 > rank2 {
            self.deck1.rotate(depth + 1);
            self.deck2.give(depth + 1, &mut self.deck1);
        } else {
            self.deck1.give(depth + 1, &mut self.deck2);
            self.deck2.rotate(depth + 1);
        }
        self.rounds += 1;
        true
    }
}

// Both are cold, to keep them out of the loop: `step` compares sizes first, and seldom saves.
#[cold]
fn ranks(cards: impl Iterator<Item = Card>) -> Vec<Rank> {
    cards.map(Card::rank).collect()
}

#[cold]
fn same_ranks(cards: impl Iterator<Item = Card>, ranks: &[Rank]) -> bool {
    cards.map(Card::rank).eq(ranks.iter().copied())
}

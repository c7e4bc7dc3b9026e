//! The rules. Each round both players turn up their top card, and the higher rank wins. Equal
//! ranks start a war: three cards face down, a fourth face up, as often as it takes. The winner
//! puts all the cards under their deck, and a player left with none has lost.
//!
//! Cards stay in their decks until a round is won; `laid` counts those each player has played.

// Only with a whole round inlined into `play` do the ends of the decks stay in registers.
#![allow(clippy::inline_always)]

use super::card::Card;
use super::queue::Queue;
use std::fmt;

pub const MAX_CARDS_EACH: u16 = 10_000;
const FACE_DOWN: usize = 3;
pub const CARDS_PER_WAR: usize = FACE_DOWN + 1;

/// Both players' cards, top first.
pub type Deal = [Vec<Card>; 2];
/// Room for both players' cards, rounded up to a size at which the queue is fastest.
pub type Deck = Queue<Card, { (2 * MAX_CARDS_EACH as usize).next_power_of_two() }>;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    One = 1,
    Two = 2,
}

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub winner: Player,
    pub laid: usize,
}

#[derive(Debug)]
pub enum Outcome {
    Won { winner: Player, rounds: u64 },
    Draw,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Won { winner, rounds } => write!(f, "{} {rounds}", *winner as u8),
            Outcome::Draw => write!(f, "PAT"),
        }
    }
}

#[derive(Debug)]
pub struct Game {
    pub deck1: Deck,
    pub deck2: Deck,
    pub rounds: u64,
}

/// Plays to the end, unless `watch`, which sees the game after each round, stops it.
#[inline(never)] // in a function of its own, the loop has every register
pub fn play<Stop>(
    deal: &Deal,
    mut watch: impl FnMut(&Game, Round) -> Result<(), Stop>,
) -> Result<Outcome, Stop> {
    let mut game = Game { deck1: Deck::new(&deal[0]), deck2: Deck::new(&deal[1]), rounds: 0 };
    loop {
        if let Some(winner) = game.winner() {
            return Ok(Outcome::Won { winner, rounds: game.rounds });
        }
        let Some(round) = game.play_round() else { return Ok(Outcome::Draw) };
        game.rounds += 1;
        watch(&game, round)?;
    }
}

impl Game {
    pub fn winner(&self) -> Option<Player> {
        if self.deck2.is_empty() {
            Some(Player::One)
        } else if self.deck1.is_empty() {
            Some(Player::Two)
        } else {
            None
        }
    }

    /// `None` is a draw. Most rounds have no war, and on their own path they need no loops.
    #[inline(always)]
    fn play_round(&mut self) -> Option<Round> {
        match self.battle(1) {
            Some(round) => Some(self.take_cards(round)),
            None => self.war().map(|round| self.take_cards(round)),
        }
    }

    /// Compares the last card that each player has laid. `None` is a tie.
    #[inline(always)]
    fn battle(&self, laid: usize) -> Option<Round> {
        let (rank1, rank2) = (self.deck1.at(laid - 1).rank(), self.deck2.at(laid - 1).rank());
        let winner = if rank1 > rank2 { Player::One } else { Player::Two };
        (rank1 != rank2).then_some(Round { winner, laid })
    }

    /// Follows a tie with as many wars as it takes. `None` is a draw.
    #[inline(always)]
    fn war(&self) -> Option<Round> {
        let mut laid = 1;
        while !self.is_draw(laid) {
            laid += CARDS_PER_WAR;
            if let Some(round) = self.battle(laid) {
                return Some(round);
            }
        }
        None
    }

    /// Either player is too short of cards for a war. Three are too few: one has to go face up.
    fn is_draw(&self, laid: usize) -> bool {
        self.deck1.len().min(self.deck2.len()) < laid + CARDS_PER_WAR
    }

    /// All of player 1's cards go under the winner's deck first, whoever the winner is.
    #[inline(always)]
    fn take_cards(&mut self, round: Round) -> Round {
        match round.winner {
            Player::One => {
                self.deck1.rotate(round.laid);
                self.deck2.give(round.laid, &mut self.deck1);
            }
            Player::Two => {
                self.deck1.give(round.laid, &mut self.deck2);
                self.deck2.rotate(round.laid);
            }
        }
        round
    }
}

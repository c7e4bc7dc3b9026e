//! The rules. Each round both players turn up their top card, and the higher rank wins. Equal
//! ranks start a war: three cards face down, a fourth face up, as often as it takes. The winner
//! puts all the cards under their deck, and a player left with none has lost.

use super::card::Card;
use super::queue::Queue;
use std::cmp::Ordering;
use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

/// Some deals neither end nor repeat for billions of rounds, so play has to stop somewhere.
pub const DEFAULT_MAX_ROUNDS: u64 = 100_000_000;
/// What each player adds in a war: three cards face down and one face up.
pub const CARDS_PER_WAR: usize = 4;

/// Both players' cards, top first.
pub type Deal = [Vec<Card>; 2];

#[derive(Clone, Copy)]
pub enum Player {
    One = 1,
    Two = 2,
}

/// A round that has a winner, however many wars it took.
#[derive(Clone, Copy)]
pub struct Round {
    pub winner: Player,
    pub cards_each: usize,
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
        match *self {
            Outcome::Won { winner, rounds } => write!(f, "{} {rounds}", winner as u8),
            Outcome::Draw => write!(f, "PAT"),
            Outcome::Endless { round, repeats } => {
                write!(f, "the game never ends: round {round} repeats round {repeats}")
            }
            Outcome::Undecided { rounds } => write!(f, "undecided after {rounds} rounds"),
        }
    }
}

/// Both decks after some number of rounds.
#[derive(Clone)]
pub struct Position {
    pub deck1: Queue<Card>,
    pub deck2: Queue<Card>,
    pub rounds: u64,
}

impl Position {
    /// Who wins the next round; `None` if a player cannot turn up the card that a war needs.
    fn battle(&self) -> Option<Round> {
        let mut depth = 0;
        let winner = loop {
            let (card1, card2) = (self.deck1.get(depth)?, self.deck2.get(depth)?);
            match card1.rank().cmp(&card2.rank()) {
                Ordering::Greater => break Player::One,
                Ordering::Less => break Player::Two,
                Ordering::Equal => depth += CARDS_PER_WAR,
            }
        };
        Some(Round { winner, cards_each: depth + 1 })
    }

    /// All of player 1's cards go under first, then all of player 2's, whoever won.
    fn collect(&mut self, round: Round) {
        for from in [Player::One, Player::Two] {
            for _ in 0..round.cards_each {
                let card = self.deck(from).pop().expect("`battle` saw this card");
                self.deck(round.winner).push(card);
            }
        }
        self.rounds += 1;
    }

    fn deck(&mut self, player: Player) -> &mut Queue<Card> {
        match player {
            Player::One => &mut self.deck1,
            Player::Two => &mut self.deck2,
        }
    }

    /// Sizes are compared first: they nearly always differ.
    fn repeats(&self, earlier: &Position) -> bool {
        let same = |a: &Queue<Card>, b: &Queue<Card>| {
            a.iter().map(Card::rank).eq(b.iter().map(Card::rank))
        };
        self.deck1.size() == earlier.deck1.size()
            && self.rounds > earlier.rounds
            && same(&self.deck1, &earlier.deck1)
            && same(&self.deck2, &earlier.deck2)
    }
}

pub struct Game {
    pub now: Position,
    /// Brent's method: keep the position after round 1, 2, 4, 8... and watch for it to return.
    saved: Position,
    max_rounds: u64,
}

impl Game {
    pub fn new([cards1, cards2]: &Deal, max_rounds: u64) -> Game {
        let all_cards = cards1.len() + cards2.len();
        let now = Position {
            deck1: Queue::new(cards1, all_cards),
            deck2: Queue::new(cards2, all_cards),
            rounds: 0,
        };
        Game { saved: now.clone(), now, max_rounds }
    }

    pub fn play(mut self) -> Outcome {
        loop {
            if let Break(outcome) = self.step() {
                return outcome;
            }
        }
    }

    /// Plays one round, unless the game is over.
    pub fn step(&mut self) -> ControlFlow<Outcome, Round> {
        let rounds = self.now.rounds;
        if self.now.deck1.size() == 0 {
            return Break(Outcome::Won { winner: Player::Two, rounds });
        }
        if self.now.deck2.size() == 0 {
            return Break(Outcome::Won { winner: Player::One, rounds });
        }
        if self.now.repeats(&self.saved) {
            return Break(Outcome::Endless { round: rounds, repeats: self.saved.rounds });
        }
        if rounds == self.max_rounds {
            return Break(Outcome::Undecided { rounds });
        }
        if rounds.is_power_of_two() {
            self.saved = self.now.clone();
        }
        let Some(round) = self.now.battle() else { return Break(Outcome::Draw) };
        self.now.collect(round);
        Continue(round)
    }
}

//! Playing cards, in one byte each so that a whole deck stays in the processor's cache.

use std::fmt;

const RANKS: &[u8] = b"23456789TJQKA";
const SUITS: &[u8] = b"DHCS";

/// A card's strength, from the two up to the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// A rank and a suit. It prints as the judge writes it: `10H`, `QS`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Card(u8);

impl Card {
    /// Reads a card in upper or lower case, with `10` or `T` for the ten.
    #[must_use]
    pub fn parse(text: &str) -> Option<Card> {
        let (rank, suit) = match *text.as_bytes() {
            [b'1', b'0', suit] => (b'T', suit),
            [rank, suit] => (rank, suit),
            _ => return None,
        };
        let index = |letters: &[u8], letter: u8| {
            (0..)
                .zip(letters)
                .find(|(_, known)| known.eq_ignore_ascii_case(&letter))
                .map(|(index, _)| index)
        };
        Some(Card(index(RANKS, rank)? * 4 + index(SUITS, suit)?))
    }

    /// The card without its suit.
    #[must_use]
    pub fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suit = char::from(SUITS[usize::from(self.0 % 4)]);
        match char::from(RANKS[usize::from(self.0 / 4)]) {
            'T' => write!(f, "10{suit}"),
            rank => write!(f, "{rank}{suit}"),
        }
    }
}

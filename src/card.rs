//! Playing cards, in one byte each so that a whole deck stays in the processor's cache.

use super::scanner::quote;
use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

const RANKS: &[u8; 13] = b"23456789TJQKA";
const SUITS: &[u8; 4] = b"DHCS";

/// A card's strength, from the two up to the ace. It prints as it is written: `10`, `K`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Display for Rank {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match RANKS[usize::from(self.0)] {
            b'T' => f.pad("10"),
            letter => Display::fmt(&char::from(letter), f),
        }
    }
}

impl Debug for Rank {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// A rank and a suit, written as the judge does: `10H`, `QS`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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
        let rank = (0..13).find(|&i| RANKS[usize::from(i)] == rank.to_ascii_uppercase())?;
        let suit = (0..4).find(|&i| SUITS[usize::from(i)] == suit.to_ascii_uppercase())?;
        Some(Card(rank * 4 + suit))
    }

    /// The card without its suit.
    #[must_use]
    pub fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let suit = char::from(SUITS[usize::from(self.0 % 4)]);
        f.pad(&format!("{}{suit}", self.rank()))
    }
}

impl Debug for Card {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        Card::parse(text).ok_or_else(|| ParseCardError { found: text.to_string() })
    }
}

/// The text is not a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError {
    found: String,
}

impl Display for ParseCardError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "expected a card (such as 10H or QS), found {}", quote(&self.found))
    }
}

impl Error for ParseCardError {}

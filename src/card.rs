//! Playing cards, in one byte each so that a whole deck stays in the processor's cache.

pub(crate) const RANKS: &[u8; 13] = b"23456789TJQKA";
pub(crate) const SUITS: &[u8; 4] = b"DHCS";

/// A card's strength, from the two up to the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

/// A rank and a suit, written as the judge does: `10H`, `QS`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Card(pub(crate) u8);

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

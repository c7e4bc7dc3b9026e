//! Tells whether a deck is back to a saved one, without reading it all again after every round.

use super::card::{Card, Rank};
use super::game::Deck;
use std::ops::Range;

/// Picture all the cards that ever pass through a deck as one long row. The deck is a window that
/// slides along the row, one place for each card played. The saved deck is a word to find in it.
///
/// Comparing from the top is slow when a deck follows a pattern, for then it matches far down,
/// round after round. So the matcher remembers the last stretch of the row that matched. That
/// stretch is a copy of the start of the word. A window that opens 2 places into it therefore
/// begins like the word less its first 2 cards, and how far that matches the word was worked out
/// beforehand. Only cards past the stretch are read, so none is matched twice.
///
/// This is known as the Z-algorithm.
#[derive(Debug, Default)]
pub struct Matcher {
    word: Vec<Rank>,
    /// How far the word matches itself from each offset: for K 2 K 2 A, that is 5 0 2 0 0.
    overlaps: Vec<usize>,
    stretch: Range<u64>,
}

// Inlined for the reason given in `game`.
#[allow(clippy::inline_always)]
impl Matcher {
    /// Saves a deck's cards, top first. It takes them and not a `&Deck`, because a reference
    /// passed to a function that is not inlined makes `play` keep that deck in memory.
    #[cold]
    pub fn new(deck: impl Iterator<Item = Card>) -> Matcher {
        let word: Vec<Rank> = deck.map(Card::rank).collect();
        let mut matcher = Matcher { word: word.clone(), overlaps: vec![word.len()], stretch: 0..0 };
        // Here the word is its own row. Each offset needs only the overlaps before it.
        for offset in 1..word.len() {
            let window = &word[offset..];
            let overlap = matcher.count_matching(offset as u64, window.len(), |i| window[i]);
            matcher.overlaps.push(overlap);
        }
        Matcher { stretch: 0..0, ..matcher }
    }

    /// Whether `deck` has the saved ranks in the saved order again. Always pass the same player's
    /// deck: the stretch remembered is part of that deck's row, and is wrong for any other.
    #[inline(always)]
    pub fn matches(&mut self, deck: &Deck) -> bool {
        let size = deck.len();
        size == self.word.len()
            && self.count_matching(deck.taken(), size, |i| deck.at(i).rank()) == size
    }

    /// How far the word matches a window of `size` cards that opens at `place` in the row.
    #[allow(clippy::cast_possible_truncation)] // a stretch is no longer than a deck
    #[inline(always)]
    fn count_matching(&mut self, place: u64, size: usize, window: impl Fn(usize) -> Rank) -> usize {
        let mut matching = 0;
        if self.stretch.contains(&place) {
            let overlap = self.overlaps[(place - self.stretch.start) as usize];
            let rest_of_stretch = (self.stretch.end - place) as usize;
            if overlap < rest_of_stretch {
                return overlap;
            }
            matching = rest_of_stretch;
        }
        while matching < size && window(matching) == self.word[matching] {
            matching += 1;
        }
        self.stretch = place..place + matching as u64;
        matching
    }
}

//! Seeded generators of games, written out as the judges would send them.

use std::ops::RangeInclusive;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const SUITS: [&str; 4] = ["D", "H", "C", "S"];

/// The `SplitMix64` generator.
pub struct Random(pub u64);

impl Random {
    pub fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let bits = usize::try_from((z ^ (z >> 31)) >> 32).unwrap();
        range.start() + bits % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.number(0..=choices.len() - 1)]
    }

    /// Decks of the given sizes, drawn from `ranks` neighbouring ranks. Fewer ranks, more wars.
    pub fn deal(&mut self, sizes: [usize; 2], ranks: usize) -> String {
        let lowest = self.number(0..=RANKS.len() - ranks);
        let mut lines = Vec::new();
        for size in sizes {
            lines.push(size.to_string());
            for _ in 0..size {
                let rank = self.pick(&RANKS[lowest..lowest + ranks]);
                lines.push(format!("{rank}{}", self.pick(&SUITS)));
            }
        }
        lines.join("\n") + "\n"
    }

    /// Both decks repeat the same `period` cards, each from a place of its own, but for a few odd
    /// cards. Positions then differ in very few cards, which is the hard case for finding a repeat.
    pub fn patterned_deal(&mut self, period: usize, most_repeats: usize) -> String {
        let pattern: Vec<_> = (0..period).map(|_| self.pick(&["2", "5", "9", "K"])).collect();
        let mut lines = Vec::new();
        for _player in 1..=2 {
            let size = period * self.number(2..=most_repeats);
            let cards = pattern.iter().cycle().skip(self.number(1..=period));
            let mut deck: Vec<_> = cards.take(size).copied().collect();
            for _ in 0..self.number(0..=3) {
                deck[self.number(0..=size - 1)] = self.pick(&["3", "A"]);
            }
            lines.push(size.to_string());
            for rank in deck {
                lines.push(format!("{rank}{}", self.pick(&SUITS)));
            }
        }
        lines.join("\n") + "\n"
    }

    /// A board painted from `palette`. Pieces may share a cell.
    pub fn board(&mut self, size: usize, pieces: usize, palette: &[&str]) -> String {
        let mut lines = vec![format!("{size} {pieces}")];
        for _ in 0..size {
            lines.push((0..size).map(|_| self.pick(palette)).collect::<Vec<_>>().join(" "));
        }
        for _ in 0..pieces {
            let (row, column) = (self.number(1..=size), self.number(1..=size));
            lines.push(format!("{row} {column} {}", self.number(1..=4)));
        }
        lines.join("\n") + "\n"
    }
}

//! Seeded generators of games, written out as the judges would send them.

use std::ops::RangeInclusive;

const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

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
                lines.push(format!("{rank}{}", self.pick(&["D", "H", "C", "S"])));
            }
        }
        lines.join("\n") + "\n"
    }

    /// Decks of the given even sizes that repeat a high and a low card, out of step with each
    /// other, but for a few aces. No war or end ever comes, and positions differ in very few cards.
    pub fn patterned_deal(&mut self, sizes: [usize; 2]) -> String {
        let mut lines = Vec::new();
        for (player, size) in sizes.into_iter().enumerate() {
            let mut deck: Vec<_> = (0..size).map(|i| ["KS", "2S"][(player + i) % 2]).collect();
            for _ in 0..self.number(1..=3) {
                deck[player + 2 * self.number(0..=size / 2 - 1)] = "AS";
            }
            lines.extend([size.to_string(), deck.join("\n")]);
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

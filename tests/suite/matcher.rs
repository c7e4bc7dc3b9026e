//! What War's matcher costs, counted in cards read. Its answers are checked in `differential.rs`.

#[path = "../../src/bin/war/matcher.rs"]
mod source;

use judge_solvers::card::{self, Card};
use judge_solvers::queue::Queue;
use source::Matcher;

/// Stands in for the module from which the matcher takes its deck.
mod game {
    use judge_solvers::{card::Card, queue::Queue};
    use std::cell::Cell;

    pub struct Deck {
        pub cards: Queue<Card, 1024>,
        pub reads: Cell<usize>,
    }

    impl Deck {
        pub fn len(&self) -> usize {
            self.cards.len()
        }

        pub fn taken(&self) -> u64 {
            self.cards.taken()
        }

        pub fn at(&self, depth: usize) -> Card {
            self.reads.set(self.reads.get() + 1);
            self.cards.at(depth)
        }
    }
}

#[test]
fn a_patterned_deck_costs_at_most_two_reads_for_each_card_played() {
    const SIZE: usize = 1000;
    const LAPS: usize = 3;
    for pattern in [&["2D"][..], &["KD", "2D"], &["KD", "2D", "KD", "5D"]] {
        // With its one odd card at the bottom, the deck matches a long way down at many places.
        let texts = pattern.iter().cycle().take(SIZE - 1).chain(&["AS"]);
        let cards: Vec<_> = texts.map(|text| Card::parse(text).unwrap()).collect();
        let mut matcher = Matcher::new(cards.iter().copied());
        let mut deck = game::Deck { cards: Queue::new(&cards), reads: 0.into() };
        for played in 1..=LAPS * SIZE {
            deck.cards.rotate(1);
            assert_eq!(matcher.matches(&deck), played % SIZE == 0, "{pattern:?} after {played}");
        }
        // Each card of the row matches at most once, and each call meets at most one that does not.
        let (row, calls) = (SIZE + LAPS * SIZE, LAPS * SIZE);
        assert!(deck.reads.get() <= row + calls, "{pattern:?} took {} reads", deck.reads.get());
    }
}

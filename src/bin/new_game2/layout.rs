//! A line holds whole parts of a board (N and K, rows, pieces), or a single item. Any other line is
//! uneven. The items after it shift, so the scanner would fail lines later, or read another board.

use judge_solvers::cli::Layout;
use std::ops::RangeInclusive;

pub const ITEMS_OF_A_PIECE: usize = 3;
const N_AND_K: usize = 2;
/// What `input.rs` accepts as N and K. That file is pasted, so it exports nothing for this one.
const COUNT_RANGE: RangeInclusive<usize> = 1..=1000;

#[derive(Default)]
pub struct BoardLayout {
    /// N and K, each 0 until it is read.
    counts: [usize; N_AND_K],
    items_seen: usize,
    /// The last line that started a part.
    opening_line: usize,
}

impl Layout for BoardLayout {
    /// An error is a fact about a line and not a complaint, since the fault may be in N.
    fn check(&mut self, number: usize, text: &str) -> Result<(), String> {
        if !text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace()) {
            return Ok(()); // the scanner names the item that is no number
        }
        let items = text.split_whitespace().count();
        let (first, begun) = self.next_part();
        if !begun {
            self.opening_line = number;
        } else if items > 1 {
            return Err(format!("line {} has 1 item, but {}", self.opening_line, first.needs()));
        }

        let unread_counts = self.counts.iter_mut().skip(self.items_seen);
        for (count, item) in unread_counts.zip(text.split_whitespace()) {
            match item.parse() {
                Ok(value) if COUNT_RANGE.contains(&value) => *count = value,
                _ => return Ok(()), // the scanner names the range
            }
        }
        self.items_seen += items;

        let (last, unfinished) = self.next_part();
        let overruns = self.items_seen > self.items_of_the_board();
        if items == 1 || !(unfinished || overruns) {
            Ok(())
        } else if items < 2 * first.items() {
            Err(format!("line {number} has {items} items, but {}", first.needs()))
        } else if overruns {
            Ok(()) // the scanner asks whether a count is too small
        } else {
            Err(format!("line {number} has {items} items, and ends inside {}", last.name()))
        }
    }
}

impl BoardLayout {
    /// The part that the next item belongs to, and whether earlier items have begun it.
    fn next_part(&self) -> (Part, bool) {
        let [size, _] = self.counts;
        let Some(index) = self.items_seen.checked_sub(N_AND_K) else {
            return (Part::Counts, self.items_seen > 0);
        };
        match index.checked_sub(size * size) {
            None => (Part::Row { number: index / size + 1, size }, index % size > 0),
            Some(index) => {
                (Part::Piece(index / ITEMS_OF_A_PIECE + 1), index % ITEMS_OF_A_PIECE > 0)
            }
        }
    }

    fn items_of_the_board(&self) -> usize {
        let [size, pieces] = self.counts;
        N_AND_K + size * size + pieces * ITEMS_OF_A_PIECE
    }
}

#[derive(Clone, Copy)]
enum Part {
    Counts,
    Row { number: usize, size: usize },
    Piece(usize),
}

impl Part {
    fn items(self) -> usize {
        match self {
            Part::Counts => N_AND_K,
            Part::Row { size, .. } => size,
            Part::Piece(_) => ITEMS_OF_A_PIECE,
        }
    }

    fn name(self) -> String {
        match self {
            Part::Counts => "N and K".to_string(),
            Part::Row { number, .. } => format!("row {number}"),
            Part::Piece(number) => format!("piece {number}"),
        }
    }

    fn needs(self) -> String {
        let needs = match self {
            Part::Counts => "need",
            Part::Row { .. } => "needs N =",
            Part::Piece(_) => "needs",
        };
        format!("{} {needs} {}", self.name(), self.items())
    }
}

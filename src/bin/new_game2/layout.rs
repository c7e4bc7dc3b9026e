//! Finds the line on which a board was typed with a number too few or too many. The items after
//! such a slip shift, so the scanner fails lines later, or reads another board without a word.

use judge_solvers::cli::{Layout, Note};
use std::fmt::{self, Display};

const ITEMS_OF_A_PIECE: usize = 3;

/// What has been seen of a board's lines. Blank ones do not count.
#[derive(Default)]
pub struct BoardLayout {
    search: Search,
    lines_seen: usize,
    last: Line,
    above_last: Line,
}

#[derive(Clone, Copy, Default)]
struct Line {
    number: usize,
    items: usize,
}

/// The search for an uneven line, which ends at the first line that is not as the judge has it.
#[derive(Default)]
enum Search {
    #[default]
    NotStarted,
    EvenSoFar(Counts),
    Found(Counts, UnevenLine),
    AnotherLayout,
}

impl Layout for BoardLayout {
    fn see(&mut self, number: usize, text: &str) -> Option<String> {
        let line = Line { number, items: text.split_whitespace().count() };
        let lines_above = self.lines_seen;
        self.lines_seen += 1;
        (self.above_last, self.last) = (self.last, line);

        match self.search {
            Search::NotStarted => {
                self.search = Counts::parse(text).map_or(Search::AnotherLayout, Search::EvenSoFar);
            }
            Search::EvenSoFar(counts) => {
                let part = counts.part_below(lines_above);
                if part.is_uneven(line.items) && text.split_whitespace().all(is_plain_number) {
                    let uneven = UnevenLine { line, part };
                    self.search = Search::Found(counts, uneven);
                    return Some(uneven.to_string());
                }
                if line.items != part.items {
                    self.search = Search::AnotherLayout;
                }
            }
            Search::Found(..) | Search::AnotherLayout => {}
        }
        None
    }

    fn verdict(&self) -> Result<Option<Note>, String> {
        // It may be the expected answer, kept below a board that lacks a number.
        let lone_last_item = self.last.items == 1;
        if let Search::Found(counts, uneven) = self.search {
            // As many lines as the judge sends, so it was not merely wrapped: two slips cancelled,
            // or that answer filled the gap.
            if self.lines_seen - usize::from(lone_last_item) == counts.lines() {
                return Err(uneven.to_string());
            }
        }
        Ok((lone_last_item && self.above_last.items > 1).then(|| {
            let read = format!("line {} was read as the last direction", self.last.number);
            format!("{read}; if it is the expected answer, a number is missing above it")
        }))
    }
}

/// N and K.
#[derive(Clone, Copy)]
struct Counts {
    rows: usize,
    pieces: usize,
}

impl Counts {
    /// From a line that holds nothing else. If they are out of range, the scanner stops there.
    fn parse(text: &str) -> Option<Counts> {
        let mut numbers = text.split_whitespace().map(str::parse);
        match [numbers.next(), numbers.next(), numbers.next()] {
            [Some(Ok(rows)), Some(Ok(pieces)), None] => Some(Counts { rows, pieces }),
            _ => None,
        }
    }

    /// How many lines the judge would send.
    fn lines(self) -> usize {
        1 + self.rows + self.pieces
    }

    /// What the judge would send below that many lines.
    fn part_below(self, lines: usize) -> Part {
        if lines <= self.rows {
            Part { name: "row", number: lines, items: self.rows }
        } else {
            Part { name: "piece", number: lines - self.rows, items: ITEMS_OF_A_PIECE }
        }
    }
}

/// A row or a piece, to which the judge gives a line.
#[derive(Clone, Copy)]
struct Part {
    name: &'static str,
    number: usize,
    items: usize,
}

impl Part {
    /// One item, or enough for two such parts, is another layout and not a slip.
    fn is_uneven(self, items: usize) -> bool {
        items != self.items && (2..2 * self.items).contains(&items)
    }
}

#[derive(Clone, Copy)]
struct UnevenLine {
    line: Line,
    part: Part,
}

/// A fact about the line and not a complaint, since the line may be good and the fault in N.
impl Display for UnevenLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let UnevenLine { line, part } = self;
        write!(f, "line {} has {} items, ", line.number, line.items)?;
        write!(f, "but {} {} needs {}", part.name, part.number, part.items)
    }
}

/// The scanner refuses any other item, so its own error is already on the right line.
fn is_plain_number(item: &str) -> bool {
    item == "0" || (!item.starts_with('0') && item.bytes().all(|byte| byte.is_ascii_digit()))
}

//! What the judges could send: their exact layout, within their limits.

use std::collections::HashSet;
use std::ops::RangeInclusive;

/// The numbers of a line, if there is one for each range and inside it, one space apart.
fn numbers(line: Option<&str>, ranges: &[RangeInclusive<usize>]) -> Option<Vec<usize>> {
    let plain = |word: &str| word.parse().ok().filter(|number: &usize| number.to_string() == word);
    let numbers: Vec<_> = line?.split(' ').map(plain).collect::<Option<_>>()?;
    let within = numbers.iter().zip(ranges).all(|(number, range)| range.contains(number));
    (within && numbers.len() == ranges.len()).then_some(numbers)
}

fn is_card(line: &str) -> bool {
    let rank = line.strip_suffix(['D', 'H', 'C', 'S']);
    "2 3 4 5 6 7 8 9 10 J Q K A".split(' ').any(|name| Some(name) == rank)
}

/// The judge also promises that a deal ends, which this does not test.
pub fn is_deal(input: &str) -> bool {
    let mut lines = input.lines();
    let decks_are_legal = (0..2).all(|_| {
        let count = numbers(lines.next(), &[1..=999]);
        count.is_some_and(|count| (0..count[0]).all(|_| lines.next().is_some_and(is_card)))
    });
    decks_are_legal && lines.next().is_none()
}

pub fn is_board(input: &str) -> bool {
    let mut lines = input.lines();
    let Some(sizes) = numbers(lines.next(), &[4..=12, 4..=10]) else { return false };
    let (size, pieces) = (sizes[0], sizes[1]);
    let mut cells = HashSet::new();
    (0..size).all(|_| numbers(lines.next(), &vec![0..=2; size]).is_some())
        && (0..pieces).all(|_| {
            let piece = numbers(lines.next(), &[1..=size, 1..=size, 1..=4]);
            piece.is_some_and(|piece| cells.insert((piece[0], piece[1])))
        })
        && lines.next().is_none()
}

#[test]
fn what_only_our_solvers_accept_is_told_apart() {
    for deal in ["0\n1\nAS\n", "1 AS 1 KS\n", "1\nTS\n1\nKS\n", "1\nAS\n1\nKS\n1 1\n"] {
        assert!(!is_deal(deal), "{deal}");
    }
    let board = crate::support::NEW_GAME2.input;
    for (good, bad) in [("4 4\n", "4  4\n"), ("2 3 1\n", "2 1 4\n"), ("1 3 3\n", "1 3 3\n2\n")] {
        assert!(!is_board(&board.replace(good, bad)), "{bad}");
    }
}

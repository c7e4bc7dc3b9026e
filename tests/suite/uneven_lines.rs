//! A board's row or piece with a number too few or too many: named, and never answered.

use crate::support::random::Random;
use crate::support::{reference_board, Run, NEW_GAME2};

/// The README's board, with each numbered line replaced. The line below it may be given too.
fn example_with(changes: &[(usize, &str)]) -> String {
    let mut lines: Vec<_> = NEW_GAME2.input.lines().chain([""]).collect();
    for &(number, text) in changes {
        lines[number - 1] = text;
    }
    lines.join("\n")
}

fn assert_refused(table: &[(&[(usize, &str)], &str)]) {
    for (changes, error) in table {
        let run = NEW_GAME2.run(&[], example_with(changes));
        assert_eq!(run, NEW_GAME2.failure(1, error), "{changes:?}");
    }
}

#[test]
#[rustfmt::skip] // a row of the table to a line
fn the_uneven_line_comes_before_the_item_at_which_reading_failed() {
    assert_refused(&[
        (&[(3, "0 1 2")], "line 3 has 3 items, but row 2 needs 4; expected the direction of piece 4 (1 to 4), but the input ends after line 9"),
        (&[(3, "0 1 0 0 2")], r#"line 3 has 5 items, but row 2 needs 4; line 5: expected the row of piece 1 (1 to 4), found "0""#),
        (&[(6, "2 1 1 1")], r#"line 6 has 4 items, but piece 1 needs 3; line 9: expected the end of the input (is a count too small?), found "3""#),
        (&[(1, "5 4")], r#"line 2 has 4 items, but row 1 needs 5; line 7: expected the colour at (5,2) (0 to 2), found "4""#),
        (&[(2, "0 3")], r#"line 2 has 2 items, but row 1 needs 4; line 2: expected the colour at (1,2) (0 to 2), found "3""#),
        (&[(2, "0 0 0 0 0 0 0")], r#"line 2 has 7 items, but row 1 needs 4; line 5: expected the row of piece 1 (1 to 4), found "0""#),
        (&[(6, "2 1 1 1 1"), (7, "1 2 4 4")], r#"line 6 has 5 items, but piece 1 needs 3; line 9: expected the end of the input (is a count too small?), found "1""#),
    ]);
}

#[test]
fn a_board_that_would_be_read_as_another_is_refused() {
    assert_refused(&[
        (&[(7, "1 2 4 4"), (8, "2 3")], "line 7 has 4 items, but piece 2 needs 3"),
        (&[(7, "1 2"), (10, "2")], "line 7 has 2 items, but piece 2 needs 3"),
        (&[(7, "1 2"), (10, "\n2\x1A")], "line 7 has 2 items, but piece 2 needs 3"),
        (&[(2, "0 0 0"), (3, "0 1 0 0 2"), (10, "notes")], "line 2 has 3 items, but row 1 needs 4"),
        (
            &[(1, "Input\n4 4"), (7, "1 2 4 4"), (8, "2 3")],
            r#"line 8 has 4 items, but piece 2 needs 3 (line 1 was skipped as a title: "Input")"#,
        ),
    ]);
}

#[test]
#[rustfmt::skip] // a row of the table to a line
fn a_line_with_more_than_plain_numbers_keeps_its_own_error() {
    assert_refused(&[
        (&[(3, "0102")], r#"line 3: expected the colour at (2,1) (0 to 2), found "0102""#),
        (&[(3, "01 0 2")], r#"line 3: expected the colour at (2,1) (0 to 2), found "01""#),
        (&[(3, "0 +1 2")], r#"line 3: expected the colour at (2,2) (0 to 2), found "+1""#),
        (&[(3, "0 1 0 2 # red")], r##"line 3: expected the colour at (3,1) (0 to 2), found "#""##),
        (&[(9, "1 3 ```")], r#"line 9: expected the direction of piece 4 (1 to 4), found "```""#),
    ]);
}

#[test]
fn no_line_is_called_uneven_once_the_board_is_in_another_layout() {
    let error = "expected the direction of piece 4 (1 to 4), but the input ends after line 9";
    assert_refused(&[
        (&[(1, "4 4 0 0 0 0"), (2, ""), (7, "1 2")], error),
        (&[(2, "0 0 0 0 0 1 0 2"), (3, ""), (7, "1 2")], error),
        (&[(6, "2"), (7, "1 1 1 2")], error),
        (&[(6, "2 1 1 1 2 4"), (7, ""), (8, "2 3")], error),
    ]);
}

/// Its lines cannot be told from those of a board with slips that cancel.
#[test]
fn a_board_wrapped_to_just_the_judges_number_of_lines_is_refused() {
    let input = format!("5 5\n{}", "1 1 1 1\n".repeat(10));
    let error = "line 2 has 4 items, but row 1 needs 5";
    assert_eq!(NEW_GAME2.run(&[], input), NEW_GAME2.failure(1, error));
}

/// A board as its lines of items.
type Lines = Vec<Vec<String>>;

/// One board for each N and K that the judge sends.
fn boards_of_every_size(random: &mut Random) -> Vec<(usize, Lines)> {
    let mut boards = Vec::new();
    for size in 4..=12 {
        for pieces in 4..=10 {
            // Without white, a row of colours can pass for pieces.
            let palette = random.pick(&[&["0", "0", "1", "2"][..], &["1", "1", "2"]]);
            let board = random.board(size, pieces, palette);
            let items = |line: &str| line.split(' ').map(String::from).collect();
            boards.push((size, board.lines().map(items).collect()));
        }
    }
    boards
}

/// A way to save a board.
#[derive(Clone, Copy)]
struct Form {
    title: &'static str,
    space: &'static str,
    line_end: &'static str,
}

const CLEAN: Form = Form { title: "", space: " ", line_end: "\n" };
const FORMS: [Form; 5] = [
    CLEAN,
    Form { title: "Sample input 1\n", ..CLEAN },
    Form { line_end: "\n\n", ..CLEAN },
    Form { space: ", ", line_end: ",\r\n", ..CLEAN },
    Form { title: "Input\r\n\r\n", space: ",", line_end: "\r\n \r\n" },
];

impl Form {
    fn write(self, lines: &Lines) -> String {
        let lines: Vec<_> = lines.iter().map(|items| items.join(self.space)).collect();
        format!("{}{}{}", self.title, lines.join(self.line_end), self.line_end)
    }

    /// Where the board's line at `index` stands in the file.
    fn line_number(self, index: usize) -> usize {
        1 + self.title.matches('\n').count() + index * self.line_end.matches('\n').count()
    }
}

#[derive(Clone, Copy)]
enum Slip {
    Drop,
    Double,
    Join,
}

impl Slip {
    fn make(self, items: &mut Vec<String>, random: &mut Random) {
        let last = items.len() - 1;
        match self {
            Slip::Drop => drop(items.remove(random.number(0..=last))),
            Slip::Double => {
                let place = random.number(0..=last);
                items.insert(place, items[place].clone());
            }
            Slip::Join => {
                let place = random.number(1..=last);
                let second = items.remove(place);
                items[place - 1] += &second;
            }
        }
    }
}

/// Saves `lines` in some form, perhaps with an answer below, and expects `index` to be blamed.
fn assert_named(random: &mut Random, size: usize, lines: &Lines, index: usize) {
    let form = random.pick(&FORMS);
    let input = form.write(lines) + random.pick(&["", "2"]);
    let (number, items) = (form.line_number(index), lines[index].len());
    let fault = if lines[index].iter().any(|item| item.len() > 1 && item.starts_with('0')) {
        ": expected the colour".to_string()
    } else if index <= size {
        format!(" has {items} items, but row {index} needs {size}")
    } else {
        format!(" has {items} items, but piece {} needs 3", index - size)
    };
    let run = NEW_GAME2.run(&[], &input);
    assert_eq!((run.code, &*run.stdout), (Some(1), ""), "{input:?}");
    let start = format!("new_game2: line {number}{fault}");
    assert!(run.stderr.starts_with(&start), "no {start:?} in {run:?} from {input:?}");
}

#[test]
fn a_slip_in_any_row_or_piece_is_named() {
    let mut random = Random(10);
    for (size, board) in boards_of_every_size(&mut random) {
        for index in 1..board.len() {
            for slip in [Slip::Drop, Slip::Double, Slip::Join] {
                let mut lines = board.clone();
                slip.make(&mut lines[index], &mut random);
                assert_named(&mut random, size, &lines, index);
            }
        }
    }
}

#[test]
fn a_dropped_row_shows_at_the_first_piece() {
    let mut random = Random(11);
    for (size, board) in boards_of_every_size(&mut random) {
        for row in 1..=size {
            let mut lines = board.clone();
            lines.remove(row);
            assert_named(&mut random, size, &lines, size);
        }
    }
}

#[test]
fn the_first_of_two_slips_that_cancel_is_named() {
    let mut random = Random(12);
    for (size, board) in boards_of_every_size(&mut random) {
        for slips in [[Slip::Drop, Slip::Double], [Slip::Double, Slip::Drop]] {
            let first = random.number(1..=board.len() - 2);
            let second = random.number(first + 1..=board.len() - 1);
            let mut lines = board.clone();
            slips[0].make(&mut lines[first], &mut random);
            slips[1].make(&mut lines[second], &mut random);
            assert_named(&mut random, size, &lines, first);
        }
    }
}

fn other_layouts(random: &mut Random, size: usize, board: &Lines) -> [Lines; 7] {
    let (counts, rows, pieces) = (&board[..1], &board[1..=size], &board[size + 1..]);
    let one_line = |lines: &[Vec<String>]| vec![lines.concat()];
    let wrapped = |lines: &[Vec<String>], width: usize| -> Lines {
        lines.iter().flat_map(|items| items.chunks(width)).map(<[String]>::to_vec).collect()
    };
    let on_two_lines = |random: &mut Random, index: usize| {
        let mut lines = board.clone();
        let rest = lines[index].split_off(random.number(1..=board[index].len() - 1));
        lines.insert(index + 1, rest);
        lines
    };
    // Not the last piece, whose direction would then look like an answer.
    let (row, piece) = (random.number(1..=size), random.number(size + 1..=board.len() - 2));
    [
        one_line(board),
        wrapped(board, 1),
        [counts, &one_line(rows), pieces].concat(),
        [counts, rows, &one_line(pieces)].concat(),
        [counts, &wrapped(rows, random.number(2..=size - 1)), pieces].concat(),
        on_two_lines(random, row),
        on_two_lines(random, piece),
    ]
}

#[test]
fn a_good_board_in_another_layout_is_answered_in_silence() {
    let mut random = Random(13);
    for (size, board) in boards_of_every_size(&mut random) {
        let answer = reference_board::play(&CLEAN.write(&board)).answer;
        for lines in other_layouts(&mut random, size, &board) {
            let input = random.pick(&FORMS).write(&lines);
            assert_eq!(NEW_GAME2.run(&[], &input), Run::answer(&answer), "{input:?}");
        }
    }
}

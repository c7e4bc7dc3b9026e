//! A board's line holds whole parts or a single item. The first that does not is refused.

use crate::support::random::Random;
use crate::support::{reference_board, Run, NEW_GAME2, WAR};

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
fn a_line_near_the_length_of_its_part_is_told_what_the_part_needs() {
    assert_refused(&[
        (&[(1, "4 4 4")], "line 1 has 3 items, but N and K need 2"),
        (&[(1, "5 4")], "line 2 has 4 items, but row 1 needs N = 5"),
        (&[(1, "4\n4"), (3, "0 1 2")], "line 4 has 3 items, but row 2 needs N = 4"),
        (&[(2, "0 3")], "line 2 has 2 items, but row 1 needs N = 4"),
        (&[(2, "0 0 0 0 0 0 0")], "line 2 has 7 items, but row 1 needs N = 4"),
        (&[(3, "0 1 2")], "line 3 has 3 items, but row 2 needs N = 4"),
        (&[(3, "01 0 2")], "line 3 has 3 items, but row 2 needs N = 4"),
        (&[(3, "0 1 0 0 2")], "line 3 has 5 items, but row 2 needs N = 4"),
        (&[(6, "2 1 1 1")], "line 6 has 4 items, but piece 1 needs 3"),
        (&[(9, "1 3 3 2 2")], "line 9 has 5 items, but piece 4 needs 3"),
        (&[(9, "1 3\x1A")], "line 9 has 2 items, but piece 4 needs 3"),
        (
            &[(1, "Input\n4 4"), (7, "1 2")],
            r#"line 8 has 2 items, but piece 2 needs 3 (line 1 was skipped as a title: "Input")"#,
        ),
    ]);
}

#[test]
fn a_longer_line_is_told_where_it_ends() {
    assert_refused(&[
        (&[(1, "4 4 0 0")], "line 1 has 4 items, and ends inside row 1"),
        (&[(2, "0 0 0 0 0 1 0 2 0")], "line 2 has 9 items, and ends inside row 3"),
        (&[(5, "0 0 0 0 2 1 1 1")], "line 5 has 8 items, and ends inside piece 2"),
    ]);
}

#[test]
fn a_single_item_is_named_if_several_go_on_with_its_part() {
    assert_refused(&[
        (&[(1, "4")], "line 1 has 1 item, but N and K need 2"),
        (&[(3, "0\n\n1 0 2")], "line 3 has 1 item, but row 2 needs N = 4"),
        (&[(3, "0\n1\n0 2")], "line 3 has 1 item, but row 2 needs N = 4"),
    ]);
}

#[test]
fn a_board_that_would_be_read_as_another_is_refused() {
    assert_refused(&[
        (&[(7, "1 2 4 4"), (8, "2 3")], "line 7 has 4 items, but piece 2 needs 3"),
        (&[(7, "1 2 4 4"), (8, "2 3 1 3 3"), (9, "")], "line 7 has 4 items, but piece 2 needs 3"),
        (&[(7, "1"), (8, "2 3 1 2 2")], "line 7 has 1 item, but piece 2 needs 3"),
        (&[(7, "1 2"), (10, "2")], "line 7 has 2 items, but piece 2 needs 3"),
    ]);
    let on_one_line = example_with(&[(9, "3 3")]).replace('\n', " ");
    let run = NEW_GAME2.run(&[], on_one_line + "\n2\n");
    assert_eq!(run, NEW_GAME2.failure(1, "line 1 has 29 items, and ends inside piece 4"));
}

#[test]
fn a_good_board_with_a_row_or_piece_wrapped_is_refused() {
    assert_refused(&[
        (&[(3, "0 1\n0 2")], "line 3 has 2 items, but row 2 needs N = 4"),
        (&[(9, "1 3\n3")], "line 9 has 2 items, but piece 4 needs 3"),
    ]);
}

#[test]
#[rustfmt::skip] // a row of the table to a line
fn an_error_that_names_its_own_cause_comes_first() {
    assert_refused(&[
        (&[(3, "0102")], r#"line 3: expected the colour at (2,1) (0 to 2), found "0102""#),
        (&[(3, "0 +1 2")], r#"line 3: expected the colour at (2,2) (0 to 2), found "+1""#),
        (&[(3, "0 1 0 2 # red")], r##"line 3: expected the colour at (3,1) (0 to 2), found "#""##),
        (&[(3, "0\n1 0 2 # red")], r##"line 4: expected the colour at (3,1) (0 to 2), found "#""##),
        (&[(9, "1 3 3 ```")], r#"line 9: expected the end of the input (is a count too small?), found "```""#),
        (&[(8, "2 3 1 1 3 3 2")], r#"line 8: expected the end of the input (is a count too small?), found "2""#),
        (&[(9, "1 3 3 1 1 1")], r#"line 9: expected the end of the input (is a count too small?), found "1""#),
    ]);
}

/// The rule has its own copy of the range, so both of its ends are held to the scanner's here.
#[test]
#[rustfmt::skip] // a row of the table to a line
fn a_count_out_of_range_comes_first() {
    assert_refused(&[
        (&[(1, "0 4 0")], r#"line 1: expected the board size N (1 to 1000), found "0""#),
        (&[(1, "1001 4 0")], r#"line 1: expected the board size N (1 to 1000), found "1001""#),
        (&[(1, "4 0 0")], r#"line 1: expected the number of pieces K (1 to 1000), found "0""#),
        (&[(1, "4 1001 0")], r#"line 1: expected the number of pieces K (1 to 1000), found "1001""#),
        (&[(1, "1 1 0 1")], "line 1 has 4 items, and ends inside piece 1"),
        (&[(1, "1000 1000 0")], "line 1 has 3 items, but N and K need 2"),
    ]);
}

#[test]
fn a_deal_has_no_such_rule() {
    for deal in ["1 AS 1\nKS\n", "1\nAS 1 KS\n"] {
        assert_eq!(WAR.run(&[], deal), Run::answer("1 1"), "{deal:?}");
    }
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
    title_in_an_error: &'static str,
    space: &'static str,
    line_end: &'static str,
}

const CLEAN: Form = Form { title: "", title_in_an_error: "", space: " ", line_end: "\n" };
const FORMS: [Form; 5] = [
    CLEAN,
    Form {
        title: "Sample input 1\n",
        title_in_an_error: r#" (line 1 was skipped as a title: "Sample input 1")"#,
        ..CLEAN
    },
    Form { line_end: "\n\n", ..CLEAN },
    Form { space: ", ", line_end: ",\r\n", ..CLEAN },
    Form {
        title: "Input\r\n\r\n",
        title_in_an_error: r#" (lines 1 to 2 were skipped as a title: "Input")"#,
        space: ",",
        line_end: "\r\n \r\n",
    },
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

/// Saves `lines` in some form, perhaps with an answer below, and expects `index` alone to be blamed.
fn assert_named(random: &mut Random, size: usize, lines: &Lines, index: usize) {
    let form = random.pick(&FORMS);
    let input = form.write(lines) + random.pick(&["", "2"]);
    let need = match index {
        0 => "N and K need 2".to_string(),
        row if row <= size => format!("row {row} needs N = {size}"),
        _ => format!("piece {} needs 3", index - size),
    };
    let items = match lines[index].len() {
        1 => "1 item".to_string(),
        count => format!("{count} items"),
    };
    let (number, first_item) = (form.line_number(index), &lines[0][0]);
    // N and K joined can be out of range, which comes first.
    let error = if first_item.parse::<usize>().unwrap() > 1000 {
        format!("line {number}: expected the board size N (1 to 1000), found {first_item:?}")
    } else {
        format!("line {number} has {items}, but {need}")
    };
    let run = NEW_GAME2.run(&[], &input);
    assert_eq!(run, NEW_GAME2.failure(1, &(error + form.title_in_an_error)), "{input:?}");
}

#[test]
fn a_slip_on_any_line_is_named() {
    let mut random = Random(10);
    for (size, board) in boards_of_every_size(&mut random) {
        for index in 0..board.len() {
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

/// Lines of random lengths up to `longest`, which take no notice of where a part ends.
fn rewrapped(random: &mut Random, lines: &[Vec<String>], longest: usize) -> Lines {
    let mut items = lines.concat();
    let mut lines = Vec::new();
    while !items.is_empty() {
        let length = random.number(1..=longest).min(items.len());
        lines.push(items.drain(..length).collect());
    }
    lines
}

#[test]
fn the_first_of_two_slips_that_cancel_is_named_however_the_lines_below_are_broken() {
    let mut random = Random(12);
    for (size, board) in boards_of_every_size(&mut random) {
        for slips in [[Slip::Drop, Slip::Double], [Slip::Double, Slip::Drop]] {
            let first = random.number(1..=board.len() - 2);
            let second = random.number(first + 1..=board.len() - 1);
            let mut lines = board.clone();
            slips[0].make(&mut lines[first], &mut random);
            slips[1].make(&mut lines[second], &mut random);
            assert_named(&mut random, size, &lines, first);

            let (kept, below) = lines.split_at(first + 1);
            for longest in [1, 3, 8, 200] {
                let lines = [kept, &rewrapped(&mut random, below, longest)].concat();
                assert_named(&mut random, size, &lines, first);
            }
        }
    }
}

/// With an item a line such a file is a good board, so that layout cannot be among these.
#[test]
fn an_answer_below_never_stands_in_for_a_dropped_number() {
    let mut random = Random(8);
    for (_, mut lines) in boards_of_every_size(&mut random) {
        let index = random.number(0..=lines.len() - 1);
        Slip::Drop.make(&mut lines[index], &mut random);
        for lines in [vec![lines.concat()], lines] {
            // No other answer can pass for a direction.
            let input = format!("{}{}", random.pick(&FORMS).write(&lines), random.number(1..=4));
            let run = NEW_GAME2.run(&[], &input);
            assert_eq!((run.code, &*run.stdout), (Some(1), ""), "{input:?}");
        }
    }
}

fn good_layouts(random: &mut Random, size: usize, board: &Lines) -> [Lines; 8] {
    let (counts, rows, pieces) = (&board[..1], &board[1..=size], &board[size + 1..]);
    let joined = |parts: &[Vec<String>], to_a_line: usize| -> Lines {
        parts.chunks(to_a_line).map(<[_]>::concat).collect()
    };
    let an_item_a_line = |parts: &[Vec<String>]| -> Lines {
        parts.concat().into_iter().map(|item| vec![item]).collect()
    };
    let any = random.number(1..=board.len() - 1);
    [
        board.clone(),
        vec![board.concat()],
        an_item_a_line(board),
        [&an_item_a_line(counts), rows, pieces].concat(),
        [counts, &joined(rows, random.number(2..=size)), pieces].concat(),
        [counts, rows, &joined(pieces, random.number(2..=pieces.len()))].concat(),
        joined(board, random.number(2..=5)),
        [&board[..any], &an_item_a_line(&board[any..=any]), &board[any + 1..]].concat(),
    ]
}

#[test]
fn a_board_of_whole_parts_and_single_items_is_answered_in_silence() {
    let mut random = Random(13);
    for (size, board) in boards_of_every_size(&mut random) {
        let answer = reference_board::play(&CLEAN.write(&board)).answer;
        for lines in good_layouts(&mut random, size, &board) {
            let input = random.pick(&FORMS).write(&lines);
            assert_eq!(NEW_GAME2.run(&[], &input), Run::answer(&answer), "{input:?}");
        }
    }
}

//! What people keep below a game is passed over with a note, but never hides a wrong count.

use crate::support::random::Random;
use crate::support::{run_without_closing, Run, Solver, NEW_GAME2, SOLVERS, WAR};

/// The answer to `solver.input`, with the note for text that starts `distance` lines below it.
fn noted(solver: Solver, distance: usize) -> Run {
    let last = solver.input.lines().count();
    let note =
        format!("line {} and below were not read: the game ends on line {last}", last + distance);
    Run { stderr: format!("{}: {note}\n", solver.name), ..Run::answer(solver.answer) }
}

#[test]
fn lines_below_leave_the_answer_unchanged() {
    for solver in SOLVERS {
        let table: [(&[u8], usize); 10] = [
            (solver.answer.as_bytes(), 1),
            (solver.input.as_bytes(), 1),
            (b"PAT", 1),
            (b"-1\n", 1),
            (b"\n \nExpected\n1 2\n", 3),
            (b"=> 1 2 3", 1),
            (b"\xB4\xE4 2\n", 1),
            (b"``", 1),
            (b"```\n\n```\n1 2\n```\n", 3),
            (b"```\nAS\n", 2),
        ];
        for (below, distance) in table {
            let run = solver.run(&[], [solver.input.as_bytes(), below].concat());
            assert_eq!(run, noted(solver, distance), "{}", below.escape_ascii());
        }
    }
}

#[test]
fn nothing_is_read_past_the_first_line_of_text_below() {
    for solver in SOLVERS {
        let input = format!("{}\nnotes\n", solver.input);
        assert_eq!(run_without_closing(&mut solver.command(&[]), &input), noted(solver, 2));
    }
}

#[test]
fn the_note_follows_a_trace_and_is_left_out_of_a_failed_run() {
    let input = format!("{}1 2\n", WAR.input);
    let trace = WAR.run(&["--trace"], WAR.input).stderr;
    assert_eq!(WAR.run(&["--trace"], &input).stderr, trace + &noted(WAR, 1).stderr);
    assert_eq!(WAR.run(&["--max-rounds=1"], &input), WAR.run(&["--max-rounds=1"], WAR.input));
}

/// Puts a wrong value, mostly too small, in place of `count`, which starts at byte `at` of `game`.
fn assert_miscount_refused(
    solver: Solver,
    random: &mut Random,
    game: &str,
    at: usize,
    count: usize,
) {
    let wrong = if random.number(0..=3) > 0 {
        random.number(0..=count - 1)
    } else {
        count + random.number(1..=2)
    };
    let miscounted =
        game[..at].to_string() + &game[at..].replacen(&count.to_string(), &wrong.to_string(), 1);
    for below in [String::new(), solver.run(&[], game).stdout] {
        let run = solver.run(&[], format!("{miscounted}{below}"));
        assert_eq!((run.code, &*run.stdout), (Some(1), ""), "{miscounted}{below}");
    }
}

#[test]
fn a_deal_with_a_wrong_count_gets_no_answer() {
    let mut random = Random(5);
    for _ in 0..200 {
        let sizes = [(); 2].map(|()| random.number(1..=12));
        let deal = random.deal(sizes, 13);
        let second_count = deal.split_inclusive('\n').take(sizes[0] + 1).map(str::len).sum();
        assert_miscount_refused(WAR, &mut random, &deal, 0, sizes[0]);
        assert_miscount_refused(WAR, &mut random, &deal, second_count, sizes[1]);
    }
}

#[test]
fn a_board_with_a_wrong_count_gets_no_answer() {
    let mut random = Random(6);
    for _ in 0..200 {
        let (size, pieces) = (random.number(4..=7), random.number(4..=10));
        // Without white, a row of colours can pass for pieces.
        let palette = random.pick(&[&["0", "0", "1", "2"][..], &["1", "1", "2"]]);
        let board = random.board(size, pieces, palette);
        assert_miscount_refused(NEW_GAME2, &mut random, &board, 0, size);
        assert_miscount_refused(NEW_GAME2, &mut random, &board, board.find(' ').unwrap(), pieces);
    }
}

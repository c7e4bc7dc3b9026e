//! Boards that the judge never sends: shared start cells, and the smallest and largest sizes.

use crate::support::{Run, NEW_GAME2};

#[test]
fn pieces_on_one_cell_stack_in_number_order() {
    let run = NEW_GAME2.run(&["--trace"], "2 4  0 0 0 0  1 1 1  1 1 4  1 1 4  1 2 1");
    assert_eq!(run.state_lines(), ["turn 1 piece 1: (1,2) right [4 1 2 3]"]);
    assert_eq!(run.stdout, "1\n");
}

#[test]
fn four_or_more_on_one_cell_end_the_game_at_turn_0() {
    for (pieces, answer) in [(1, "-1"), (3, "-1"), (4, "0"), (7, "0"), (1000, "0")] {
        let input = format!("1 {pieces} 0 {}", "1 1 1 ".repeat(pieces));
        assert_eq!(NEW_GAME2.run(&[], input), Run::answer(answer), "{pieces} pieces");
    }
}

#[test]
fn the_largest_board_with_the_most_pieces_is_played_out() {
    // Each piece has a row to itself but the last four. The last of those walks the bottom row to
    // the far corner, where blue holds the other three as they try to go up.
    let colours = format!("{}2 {}", "0 ".repeat(998_999), "0 ".repeat(1000));
    let mut lines = vec!["1000 1000".to_string(), colours];
    lines.extend((1..=996).map(|row| format!("{row} 1 1")));
    lines.extend(["1000 1000 3", "1000 1000 3", "1000 1000 3", "1000 1 1"].map(String::from));
    assert_eq!(NEW_GAME2.run(&[], lines.join("\n")), Run::answer("999"));
}

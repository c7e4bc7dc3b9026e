//! What `--trace` says to people. Its state lines are checked at scale in `differential.rs`.

use crate::support::{Run, NEW_GAME2, WAR};

fn last_lines(run: &Run, count: usize) -> Vec<&str> {
    let lines: Vec<_> = run.stderr.lines().collect();
    lines[lines.len() - count..].to_vec()
}

#[test]
fn a_whole_game_of_war_in_canonical_spelling() {
    let run = WAR.run(&["--trace"], "8 ks 6d 2d 3d 4d jd td 7d  10 qh 6s as ks qs js 2s 3s 4s ac");
    let expected = "\
round 0 P1: KS 6D 2D 3D 4D JD 10D 7D
round 0 P2: QH 6S AS KS QS JS 2S 3S 4S AC
# KS > QH: player 1 takes 2 cards
round 1 P1: 6D 2D 3D 4D JD 10D 7D KS QH
round 1 P2: 6S AS KS QS JS 2S 3S 4S AC
# 6D = 6S: war, face down 2D 3D 4D and AS KS QS
# JD = JS: war, face down 10D 7D KS and 2S 3S 4S
# QH < AC: player 2 takes 18 cards
round 2 P1:
round 2 P2: 6D 2D 3D 4D JD 10D 7D KS QH 6S AS KS QS JS 2S 3S 4S AC
# player 2 holds every card after round 2 and wins
";
    assert_eq!(run, Run { stderr: expected.into(), ..Run::answer("2 2") });
}

#[test]
fn a_whole_game_on_the_board() {
    let run =
        NEW_GAME2.run(&["--trace"], include_str!("../data/traces/blocked-on-red-keeps-order.in"));
    assert_eq!(run.stderr, include_str!("../data/traces/blocked-on-red-keeps-order.txt"));
    assert_eq!((run.code, &*run.stdout), (Some(0), "4\n"));
}

#[test]
fn a_draw_says_who_ran_short() {
    let run =
        WAR.run(&["--trace"], include_str!("../data/traces/short-in-a-chained-war-is-pat.in"));
    let expected = [
        "# 6D = 6S: war, face down 2D 3D 4D and AS KS QS",
        "# JD = JS: war, which needs 4 more cards each",
        "# player 1 has 4 left and player 2 has 3: a draw",
    ];
    assert_eq!(last_lines(&run, 3), expected);
}

#[test]
fn an_error_follows_the_trace() {
    let run = WAR.run(&["--trace", "--max-rounds=1"], WAR.input);
    let expected = [
        "round 1 P2: 9S",
        "# undecided after 1 rounds",
        "war: undecided after 1 rounds; raise the limit with --max-rounds N",
    ];
    assert_eq!(last_lines(&run, 3), expected);
    assert_eq!((run.code, &*run.stdout), (Some(3), ""));
}

#[test]
fn a_board_that_runs_out_of_turns_says_so() {
    let run = NEW_GAME2.run(&["--trace"], "1 1  0  1 1 1");
    assert!(run.stderr.contains("# piece 1 meets the edge, turns round, meets the edge and stays"));
    assert_eq!(last_lines(&run, 1), ["# no stack held 4 pieces in 1000 turns"]);
}

#[test]
fn an_overfull_start_cell_is_drawn_whole() {
    let run = NEW_GAME2.run(&["--trace"], format!("1 7  2  {}", "1 1 3 ".repeat(7)));
    let expected = [
        "#  1 |B 1^ 2^ 3^ 4^ 5^ 6^ 7^|",
        "#    +----------------------+",
        "# (1,1) holds 7 pieces: the game ends in turn 0",
    ];
    assert_eq!(last_lines(&run, 3), expected);
}

#[test]
fn the_last_line_counts_the_final_stack_whether_or_not_the_board_is_drawn() {
    for size in [2, 30, 31] {
        for (moving, waiting) in [(1, 3), (2, 3), (3, 3)] {
            let height = moving + waiting;
            let pieces = "1 1 1 ".repeat(moving) + &"1 2 1 ".repeat(waiting);
            let input = format!("{size} {height} {} {pieces}", "0 ".repeat(size * size));
            let ending = format!("# (1,2) holds {height} pieces: the game ends in turn 1");
            assert_eq!(last_lines(&NEW_GAME2.run(&["--trace"], input), 1), [ending], "N = {size}");
        }
    }
}

#[test]
fn a_board_too_large_to_draw_also_says_why_play_stopped() {
    for (pieces, ending) in [
        (1, "# no stack held 4 pieces in 1000 turns"),
        (5, "# (1,1) holds 5 pieces: the game ends in turn 0"),
    ] {
        let input = format!("31 {pieces} {} {}", "0 ".repeat(31 * 31), "1 1 1 ".repeat(pieces));
        assert_eq!(last_lines(&NEW_GAME2.run(&["--trace"], input), 1), [ending]);
    }
}

#[test]
fn boards_above_30_by_30_are_not_drawn() {
    for (size, drawings) in [(30, 2), (31, 0)] {
        let input = format!("{size} 4 {} 1 1 1  1 2 1  1 2 1  1 2 1", "0 ".repeat(size * size));
        let trace = NEW_GAME2.run(&["--trace"], input).stderr;
        assert_eq!(trace.matches("# 30 |").count(), drawings);
        assert_eq!(trace.contains("not drawn"), drawings == 0);
    }
}

//! The README against what the commands print.

use crate::support::{self, Run, Solver, NEW_GAME2, SOLVERS, WAR};
use std::fs;

const README: &str = include_str!("../../README.md");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// What stands between the first `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).expect(start).1;
    rest.split_once(end).expect(end).0
}

/// All of the README after `words`.
fn after(words: &str) -> &'static str {
    README.split_once(words).expect(words).1
}

fn first_block(text: &str) -> &str {
    between(text, "```text\n", "```")
}

fn example(solver: Solver) -> String {
    fs::read_to_string(format!("{ROOT}/tests/cases/{}/example.in", solver.name)).unwrap()
}

#[test]
fn the_first_screen_shows_what_its_commands_print() {
    for solver in SOLVERS {
        let row = after(&format!("| `cargo run -q --release --bin {} ", solver.name));
        let (file, rest) = row.split_once('`').unwrap();
        let run = support::run(solver.command(&[file]).current_dir(ROOT), "");
        assert_eq!(run, Run::answer(between(rest, "`", "`")));
    }
    let piped = after("pipe an input in");
    let answer = between(piped, "prints `", "`");
    assert_eq!(WAR.run(&[], between(piped, "echo ", " | ")), Run::answer(answer));
}

#[test]
fn each_worked_example_gives_the_output_shown() {
    for (solver, heading) in [(WAR, "### War\n"), (NEW_GAME2, "### New Game 2\n")] {
        let section = after(heading);
        let answer = between(section, "The output for this input is `", "`");
        assert_eq!(solver.run(&[], first_block(section)), Run::answer(answer));
        assert_eq!(first_block(section), example(solver));
    }
}

#[test]
#[cfg(unix)] // elsewhere its paths have other separators
fn the_report_shown_is_what_a_sample_and_a_stray_file_draw() {
    let project = crate::support::project::Project::new("readme");
    project.save("tests/cases/war/sample-1.in", WAR.input);
    project.save("tests/cases/war/sample-1.out", WAR.answer);
    project.save("tests/cases/war/sample-2.txt", WAR.input);
    assert_eq!(project.test().stderr.trim(), first_block(after("## Test against samples")).trim());
}

#[test]
fn the_traces_shown_are_real() {
    let deal = between(README, "the trace of `", "`");
    let board = example(NEW_GAME2);
    for (solver, input, words) in
        [(WAR, deal, "the trace of `"), (NEW_GAME2, &board, "from the board example")]
    {
        let trace = solver.run(&["--trace"], input).stderr;
        assert!(trace.contains(first_block(after(words))), "{trace}");
    }
}

#[test]
fn the_difference_shown_is_where_putting_the_winners_card_first_goes_wrong() {
    let input = between(README, "\ninput=", "\n");
    let run = support::run(WAR.command(&["--trace", input]).current_dir(ROOT), "");
    // The mistake first shows when player 2 wins a round. Their deck is the second line below.
    let below = run.stderr.split_once("player 2 takes 2 cards\n").unwrap().1;
    let ours = below.lines().nth(1).unwrap();
    let mut theirs: Vec<_> = ours.split(' ').collect();
    let pot = theirs.len() - 2..;
    theirs[pot].reverse();
    let shown = first_block(after("puts the winner's card first"));
    assert_eq!(shown, format!("< {ours}\n> {}\n", theirs.join(" ")));
}

#[test]
fn the_errors_shown_are_real() {
    let endless = include_str!("../data/endless/patterned-repeats-early.in");
    for (words, input) in [("### Input forms", "3\nAD\n1S\n"), ("### Deals that never", endless)] {
        assert_eq!(WAR.run(&[], input).stderr, first_block(after(words)));
    }
}

#[test]
fn the_uneven_line_shown_is_real() {
    let section = after("the board example with ");
    let mut lines: Vec<_> = NEW_GAME2.input.lines().collect();
    lines[2] = between(section, "`", "` on line 3");
    assert_eq!(NEW_GAME2.run(&[], lines.join("\n")).stderr, first_block(section));
}

#[test]
fn the_help_has_the_same_usage_and_exit_codes() {
    for solver in SOLVERS {
        let help = solver.run(&["--help"], "").stdout;
        let usage: Vec<_> = between(&help, "Usage:", "\n\n").lines().map(str::trim).collect();
        let shown = first_block(after("## Reference")).lines();
        assert_eq!(usage, shown.filter(|line| line.starts_with(solver.name)).collect::<Vec<_>>());

        for line in help.split_once("Exit codes:\n").unwrap().1.lines() {
            let (code, meaning) = line.trim().split_once("  ").unwrap();
            assert!(README.contains(&format!("| {code} | {meaning} |")), "{line}");
        }
    }
}

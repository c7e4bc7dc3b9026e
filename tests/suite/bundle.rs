//! `--bundle`: what users paste, compiled with bare `rustc` as the judges do.

use crate::support::random::Random;
use crate::support::{cases, pasting};
use crate::support::{piped, run, run_without_closing, Run, Solver, NEW_GAME2, WAR};
use std::fs;
use std::path::Path;

fn bundle(solver: Solver) -> String {
    let printed = solver.run(&["--bundle"], "");
    assert_eq!((printed.code, &*printed.stderr), (Some(0), ""));
    printed.stdout
}

/// Tries on every build of the bundle what it must do beyond a plain solution.
fn every_build(solver: Solver, refused: &[&str]) -> Vec<String> {
    let cases = cases::in_judge_format(solver.name);
    let programs = pasting::every_build(solver.name, &bundle(solver), &cases);
    for program in &programs {
        let spaced = solver.input.replace('\n', " \t\r\n  ");
        for input in [solver.input, &spaced, &format!("{}what follows", solver.input)] {
            let run = run_without_closing(&mut piped(program), input);
            assert_eq!(run, Run::answer(solver.answer), "{program} on {input:?}");
        }
        for input in refused {
            let run = run(&mut piped(program), input);
            assert_eq!(run, solver.run(&[], input), "{program} on {input:?}");
            assert_ne!(run.code, Some(0), "{program} on {input:?}");
        }
    }
    programs
}

#[test]
fn war_compiles_and_behaves_like_the_command() {
    let endless = include_str!("../data/endless/one-pack.in");
    let programs = every_build(WAR, &["", "2\nAD\n1S\n", "2\nAD\n", "0\n0\n", "10001\n", endless]);
    let optimised = programs.last().unwrap();
    let run = run(&mut piped(optimised), include_str!("../data/endless/period-495512988.in"));
    assert_eq!(run, WAR.failure(3, "undecided after 100000000 rounds"));
}

#[test]
fn new_game2_compiles_and_behaves_like_the_command() {
    every_build(NEW_GAME2, &["", "4 4\n0001\n", "1 1\n0\n1 1 5\n", "1 2\n0\n1 1 1\n", "1001 4\n"]);
}

#[test]
fn a_learner_can_print_every_game_type() {
    let war = [
        ("card", &["Card", "Rank"][..]),
        ("game", &["Deal", "Deck", "Player", "Round", "Outcome", "Game"]),
        ("endless", &["Guard", "NoAnswer"]),
        ("matcher", &["Matcher"]),
    ];
    let board = [
        ("board", &["Colour", "Direction", "Cell", "Board"][..]),
        ("game", &["Piece", "Setup", "Outcome", "Move", "Game"]),
    ];
    for (solver, modules) in [(WAR, &war[..]), (NEW_GAME2, &board)] {
        let mut lines = vec![bundle(solver)];
        for (module, types) in modules {
            for name in *types {
                let body = r#"eprintln!("{:?}", value);"#;
                lines.push(format!("const _: fn(&{module}::{name}) = |value| {{ {body} }};"));
            }
        }
        let name = format!("{}-printing", solver.name);
        pasting::compile(&name, &lines.join("\n"), &["--emit=metadata"]);
    }
}

/// The board's bundle with one change made, built with overflow checks as a learner's would be.
fn edited_board(name: &str, old: &str, new: &str) -> String {
    let source = bundle(NEW_GAME2);
    assert_eq!(source.matches(old).count(), 1, "{old}");
    pasting::compile(name, &source.replace(old, new), &[])
}

#[test]
fn a_learner_can_play_one_setup_twice() {
    let print = r#"println!("{}", crate::game::play(&setup, |_game, _move| {}))"#;
    let program = edited_board("played-twice", print, &format!("{{ {print}; {print} }}"));
    for case in cases::own(NEW_GAME2.name) {
        let twice = Run::answer(&format!("{0}\n{0}", case.answer()));
        assert_eq!(run(&mut piped(&program), case.input()), twice, "{}", case.name());
    }
}

#[test]
fn a_learner_can_raise_the_final_height() {
    let program = edited_board("five-high", "FINAL_HEIGHT: usize = 4", "FINAL_HEIGHT: usize = 5");
    let four_onto_four = format!("2 8  0 0 0 0  {}{}", "1 1 1 ".repeat(4), "1 2 4 ".repeat(4));
    assert_eq!(run(&mut piped(&program), four_onto_four), Run::answer("1"));
    let mut random = Random(3);
    for _ in 0..500 {
        let board = random.board(3, 12, &["0", "0", "1"]);
        let run = run(&mut piped(&program), &board);
        assert_eq!((run.code, &*run.stderr), (Some(0), ""), "{board}");
    }
}

#[test]
fn a_bundle_holds_each_file_whole_and_in_reading_order() {
    let layouts = [
        (WAR, "codingame.com", &["input", "card", "queue", "scanner", "endless", "matcher"][..]),
        (NEW_GAME2, "acmicpc.net", &["board", "input", "stack", "scanner"]),
    ];
    for (solver, site, helpers) in layouts {
        let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let text = bundle(solver);
        let mut rest = &*text;
        for file in [&["judge", "game"], helpers].concat() {
            let own = fs::read_to_string(src.join(format!("bin/{}/{file}.rs", solver.name)));
            let source = own.or_else(|_| fs::read_to_string(src.join(format!("{file}.rs"))));
            let (before, after) = rest.split_once(&source.unwrap()).expect(file);
            assert!(before.lines().count() <= 3, "more than a wrapper before {file}: {before}");
            rest = after;
        }
        assert_eq!(rest.lines().count(), 1, "more than a wrapper at the end: {rest}");
        assert!(text.lines().next().unwrap().contains(site));
        assert!(text.is_ascii());
    }
}

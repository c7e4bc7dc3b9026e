//! `--bundle`: what users paste, compiled with bare `rustc` as the judges do.

use crate::support::cases::{self, Notes};
use crate::support::{piped, run, run_without_closing, Run, Solver, NEW_GAME2, SOLVERS, WAR};
use std::path::Path;
use std::{env, fs};

fn bundle(solver: Solver) -> String {
    let printed = solver.run(&["--bundle"], "");
    assert_eq!((printed.code, &*printed.stderr), (Some(0), ""));
    printed.stdout
}

fn rustc(args: &[&str], source: &str) -> Run {
    run(piped(&env::var("RUSTC").unwrap_or("rustc".into())).arg("-").args(args), source)
}

/// An edition has come every three years since 2015.
fn editions() -> Vec<String> {
    let years = (2015..).step_by(3).map(|year: u32| year.to_string());
    let known = |year: &String| rustc(&["--edition", year, "--print=sysroot"], "").code == Some(0);
    let editions: Vec<_> = years.take_while(known).collect();
    assert!(editions.len() >= 3, "rustc knows only {editions:?}");
    editions
}

/// Builds the bundle in each edition, optimised and not, and tries what every bundle must do.
fn every_build(solver: Solver, refused: &[&str]) -> Vec<String> {
    let source = bundle(solver);
    let cases = cases::in_judge_format(solver.name);
    let mut programs = Vec::new();
    for edition in editions() {
        for flags in [&[][..], &["-O"]] {
            let name =
                format!("{}-{edition}{}{}", solver.name, flags.concat(), env::consts::EXE_SUFFIX);
            let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
            let args = [&["--edition", &edition, "-Dwarnings", "-o", &program], flags].concat();
            let built = rustc(&args, &source);
            assert!(built.code == Some(0) && built.stderr.is_empty(), "{name}: {}", built.stderr);

            cases::check(&program, &cases, Notes::Forbidden);
            let spaced = solver.input.replace('\n', " \t\r\n  ");
            for input in [solver.input, &spaced, &format!("{}what follows", solver.input)] {
                let run = run_without_closing(&mut piped(&program), input);
                assert_eq!(run, Run::answer(solver.answer), "{name} on {input:?}");
            }
            for input in refused {
                let run = run(&mut piped(&program), input);
                assert_eq!(run, solver.run(&[], input), "{name} on {input:?}");
                assert_ne!(run.code, Some(0), "{name} on {input:?}");
            }
            programs.push(program);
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

fn assert_compiles(name: &str, source: &str) {
    let output = format!("{}/{name}.rmeta", env!("CARGO_TARGET_TMPDIR"));
    let built = rustc(&["--emit=metadata", "-o", &output], source);
    assert!(built.code == Some(0), "{name}: {}", built.stderr);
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
        ("game", &["Piece", "Outcome", "Move", "Game"]),
    ];
    for (solver, modules) in [(WAR, &war[..]), (NEW_GAME2, &board)] {
        let mut lines = vec![bundle(solver)];
        for (module, types) in modules {
            for name in *types {
                let body = r#"eprintln!("{:?}", value);"#;
                lines.push(format!("fn print_{name}(value: &{module}::{name}) {{ {body} }}"));
            }
        }
        assert_compiles(&format!("{}-printing", solver.name), &lines.join("\n"));
    }
}

#[test]
fn a_judge_can_put_a_line_in_front() {
    for solver in SOLVERS {
        let source = format!("extern crate core;\n{}", bundle(solver));
        assert_compiles(&format!("{}-below-a-line", solver.name), &source);
    }
}

#[test]
fn a_bundle_holds_each_file_whole_and_in_reading_order() {
    let layouts = [
        (WAR, "codingame.com", &["input", "endless", "matcher", "card", "queue", "scanner"][..]),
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

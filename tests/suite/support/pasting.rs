//! Treats one source file as a judge does: compiles it with bare `rustc`, and feeds it cases.

use super::cases::{self, Case, Notes};
use super::{piped, run, run_without_closing, Run};
use std::env;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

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

/// Fails on any warning. Returns the path of what was built.
pub fn compile(name: &str, source: &str, flags: &[&str]) -> String {
    let output = format!("{SCRATCH}/{name}{}{}", flags.concat(), env::consts::EXE_SUFFIX);
    let built = rustc(&[&["-Dwarnings", "-o", &output], flags].concat(), source);
    assert!(built.code == Some(0) && built.stderr.is_empty(), "{output}: {}", built.stderr);
    output
}

/// Builds `source` in each edition, optimised and not, and holds every build to `cases`.
/// Returns the programs, of which the last is optimised.
pub fn every_build(name: &str, source: &str, cases: &[Case]) -> Vec<String> {
    assert!(!cases.is_empty(), "no cases for {name}");
    let below_a_line = format!("extern crate core;\n{source}");
    let mut programs = Vec::new();
    for edition in editions() {
        let edition = format!("--edition={edition}");
        compile(&format!("{name}-below-a-line"), &below_a_line, &[&edition, "--emit=metadata"]);
        programs.push(compile(name, source, &[&edition]));
        programs.push(compile(name, source, &[&edition, "-O"]));
    }
    for program in &programs {
        cases::check(program, cases, Notes::Forbidden);
    }
    answers_with_stdin_left_open(programs.last().unwrap(), cases);
    programs
}

fn answers_with_stdin_left_open(program: &str, cases: &[Case]) {
    for case in cases {
        for ending in ["\n", "  \r\n"] {
            let input = case.input_with_line_ending(ending);
            let run = run_without_closing(&mut piped(program), &input);
            assert_eq!(run, Run::answer(&case.answer()), "{} with {ending:?}", case.name());
        }
    }
}

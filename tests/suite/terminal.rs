//! What the commands do for someone who types the input.
//!
//! The master side of a pseudo-terminal is a terminal too, and reads back the echo of what is
//! written to it. The other side cannot be opened without `unsafe` or a dependency.

use crate::support::skip_reasons::{NO_NUMBER, NUMBERING, UNDECODED, WORD};
use crate::support::{Run, Solver, NEW_GAME2, SOLVERS, WAR};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::time::Duration;
use std::{sync::mpsc, thread};

const NEW_TERMINAL: &str = "/dev/ptmx";

/// A terminal at which `text` has been typed.
pub fn with_typed(text: impl AsRef<[u8]>) -> File {
    let mut terminal = File::options().read(true).write(true).open(NEW_TERMINAL).unwrap();
    terminal.write_all(text.as_ref()).unwrap();
    terminal
}

fn type_in(solver: Solver, text: impl AsRef<[u8]>) -> Run {
    Run::of_unless_stuck(solver.command(&[]).stdin(with_typed(text)).spawn().unwrap())
}

/// The first lines on stderr of a command that is still running. One that never comes is empty.
fn first_said<const LINES: usize>(child: &mut Child) -> [String; LINES] {
    let (sender, said) = mpsc::channel();
    let stderr = BufReader::new(child.stderr.take().unwrap());
    thread::spawn(move || stderr.lines().try_for_each(|line| sender.send(line.unwrap())));
    [(); LINES].map(|()| said.recv_timeout(Duration::from_secs(100)).unwrap_or_default())
}

#[test]
fn a_terminal_gets_a_hint_and_needs_no_ctrl_d() {
    for solver in SOLVERS {
        let run = type_in(solver, format!("{}a later line\n", solver.input));
        assert_eq!((run.code, run.stdout.trim_end()), (Some(0), solver.answer));
        assert!(run.stderr.starts_with(&format!("{}: type ", solver.name)), "{run:?}");
        assert_eq!(run.stderr.lines().count(), 1);

        let run = type_in(solver, format!("{} extra\n", solver.input.trim_end()));
        assert!(run.code == Some(1) && run.stderr.ends_with("found \"extra\"\n"), "{run:?}");
    }
}

#[test]
fn a_terminal_is_told_of_a_skipped_line_before_it_types_more() {
    let mut terminal = with_typed("\nInput: 2\n");
    let mut child = WAR.command(&[]).stdin(terminal.try_clone().unwrap()).spawn().unwrap();
    let [_hint, report] = first_said(&mut child);
    terminal.write_all(WAR.input.as_bytes()).unwrap();
    assert_eq!(Run::of_unless_stuck(child), Run::answer(WAR.answer));
    assert!(report.starts_with(r#"war: line 2 was skipped as a title: "Input: 2"; "#), "{report}");
}

#[test]
fn a_terminal_is_told_each_skipped_lines_own_reason() {
    let table: [(&[u8], &str, &str); 4] = [
        (b"1 ACE\n", "1 ACE", WORD),
        (b"1\xA0\n", "1\u{FFFD}", UNDECODED),
        (b"AS\n", "AS", NO_NUMBER),
        (b"1.\n", "1.", NUMBERING),
    ];
    for (line, shown, reason) in table {
        let run = type_in(WAR, [line, WAR.input.as_bytes()].concat());
        let report = format!("war: line 1 was skipped as a title: \"{shown}\"; {reason}");
        assert_eq!(run.stderr.lines().skip(1).collect::<Vec<_>>(), [report]);
    }
}

#[test]
fn a_terminal_is_told_of_a_doubtful_title_once_though_the_game_has_no_answer() {
    let report = format!(r#"war: line 1 was skipped as a title: "1 AD 1 KH # first"; {WORD}"#);
    for (args, error) in [
        (&[][..], "war: the game never ends: round 8 repeats round 4"),
        (&["--max-rounds=1"], "war: undecided after 1 rounds; raise the limit with --max-rounds N"),
    ] {
        let terminal = with_typed("1 AD 1 KH # first\n2 AS 2S 2 3S KS\n");
        let run = Run::of_unless_stuck(WAR.command(args).stdin(terminal).spawn().unwrap());
        assert_eq!((run.code, &*run.stdout), (Some(3), ""));
        assert_eq!(run.stderr.lines().skip(1).collect::<Vec<_>>(), [&report, error]);
    }
}

#[test]
fn an_uneven_line_ends_the_run_before_more_is_typed() {
    let rows = "4 4\n0 0 0 0\n0 1 0 2\n0 0 0 0\n0 0 0 0\n";
    let table = [
        ("4 4\n0 0 0 0\n0 1 2\n", "line 3 has 3 items, but row 2 needs N = 4"),
        (&format!("{rows}1 2 1 1\n"), "line 6 has 4 items, but piece 1 needs 3"),
        ("4\n0 0 0 0\n", "line 1 has 1 item, but N and K need 2"),
    ];
    for (typed, error) in table {
        let mut run = type_in(NEW_GAME2, typed);
        let (_hint, said) = run.stderr.split_once('\n').unwrap();
        run.stderr = said.to_string();
        assert_eq!(run, NEW_GAME2.failure(1, error), "{typed:?}");
    }
}

#[test]
fn a_terminal_given_as_the_file_gets_the_hint() {
    let mut child = WAR.command(&[NEW_TERMINAL]).spawn().unwrap();
    let [hint] = first_said(&mut child);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(hint.starts_with("war: type "), "{hint}");
}

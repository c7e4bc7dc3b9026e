//! Oversized and endless input: refused at once, and in bounded memory.

use crate::support::{run_without_closing, Run, NEW_GAME2, WAR};

const MAX_BYTES: usize = 16 << 20;
const TOO_LONG: &str = "the input is longer than the limit of 16 MiB";

#[test]
fn a_count_past_its_limit_is_refused_without_waiting_for_more() {
    for (solver, input, limit) in
        [(WAR, "10001\n", "to 10000)"), (NEW_GAME2, "4 1001\r\n", "to 1000)")]
    {
        let run = run_without_closing(&mut solver.command(&[]), input);
        assert!(run.code == Some(1) && run.stderr.contains(limit), "{run:?}");
    }
}

#[test]
fn the_size_limit_is_exact() {
    let padded = |bytes: usize| WAR.input.to_string() + &" ".repeat(bytes - WAR.input.len());
    assert_eq!(WAR.run(&[], padded(MAX_BYTES)), Run::answer(WAR.answer));
    assert_eq!(WAR.run(&[], padded(MAX_BYTES + 1)), WAR.failure(1, &format!("line 7: {TOO_LONG}")));
}

/// The input was not read to its end, so the error cannot say that no line begins with a number.
#[test]
fn a_title_that_runs_into_the_size_limit_is_not_blamed() {
    let error = format!(r#"line 2: {TOO_LONG} (line 1 was skipped as a title: "Input")"#);
    assert_eq!(WAR.run(&[], format!("Input\n{}", " ".repeat(MAX_BYTES))), WAR.failure(1, &error));
}

#[cfg(target_os = "linux")]
mod within_256_mib {
    use super::{MAX_BYTES, TOO_LONG};
    use crate::support::{self, Run, NEW_GAME2, WAR};
    use std::io::Write;

    #[test]
    fn an_endless_stream_is_refused() {
        for (solver, pattern) in [(WAR, "\0"), (WAR, "title of some length\n"), (NEW_GAME2, "1 ")] {
            let mut child = solver.within_mib(256).spawn().unwrap();
            let block = pattern.repeat(4096);
            while child.stdin.as_mut().unwrap().write_all(block.as_bytes()).is_ok() {}
            let run = Run::of(child);
            assert!(run.code == Some(1) && run.stderr.contains(TOO_LONG), "{run:?}");
        }
    }

    /// A byte that cannot be decoded grows to three, a comma or Ctrl-Z has the line rewritten, and
    /// below `1000 1000` the largest board is already allocated.
    #[test]
    fn the_hungriest_inputs_are_refused() {
        let table: [(&[u8], u8, &str); 8] = [
            (b"1000 1000\n", b'7', "colour at (1,1)"),
            (b"1000 1000\n", 0xFF, "supported encoding"),
            (b"1000 1000\n,", 0xFF, "supported encoding"),
            (b"1000 1000\n\x1A", 0xFF, "supported encoding"),
            (b"1000 1000\r,\x1A", 0xFF, "supported encoding"),
            (b",\x1A", 0xFF, "supported encoding"),
            (b"\xFF\xFE,\0", 0xD8, "supported encoding"),
            (b"", b'\r', "the input ends after line 16777216"),
        ];
        for (start, filler, problem) in table {
            let mut input = start.to_vec();
            input.resize(MAX_BYTES, filler);
            let run = support::run(&mut NEW_GAME2.within_mib(256), input);
            assert!(run.code == Some(1) && run.stderr.contains(problem), "{run:?}");
        }
    }
}

//! Flags, files, and what the commands do when their surroundings misbehave.

use crate::support::{self, Run, NEW_GAME2, SOLVERS, WAR};
use std::fs;
use std::io::Write;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

#[test]
fn input_comes_from_a_file_or_stdin() {
    for solver in SOLVERS {
        let (plain, dashed) = (format!("{}=1.in", solver.name), format!("-{}.in", solver.name));
        for (args, name) in [(&[&*plain][..], &plain), (&["--", &dashed], &dashed)] {
            fs::write(format!("{SCRATCH}/{name}"), solver.input).unwrap();
            let run = support::run(solver.command(args).current_dir(SCRATCH), "unread");
            assert_eq!(run, Run::answer(solver.answer));
        }
        assert_eq!(solver.run(&["-"], solver.input), Run::answer(solver.answer));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_an_error() {
    for (file, problem) in [("no\nsuch", r#"war: cannot open "no\nsuch": "#), (SCRATCH, "cannot ")]
    {
        let run = WAR.run(&[file], "");
        assert_eq!((run.code, &*run.stdout, run.stderr.lines().count()), (Some(1), "", 1));
        assert!(run.stderr.contains(problem), "{run:?}");
    }
}

#[test]
fn help_has_the_format_the_exit_codes_and_examples_that_work() {
    for solver in SOLVERS {
        let help = solver.run(&["--help"], "");
        assert_eq!((help.code, &*help.stderr), (Some(0), ""));
        assert_eq!(solver.run(&["--trace", "-h"], ""), help);
        assert!(help.stdout.contains("Input:") && help.stdout.contains("Exit codes:"));
        assert!(help.stdout.contains("--bundle") && help.stdout.contains("tests/plain/"));
        let examples = help.stdout.split_once("Examples, which print ").unwrap().1;
        let lines: Vec<_> = examples.lines().map(str::trim).collect();
        let answers = lines[0].trim_end_matches(':').split_once(" (in a checkout) and ").unwrap();
        let file = lines[1].strip_prefix(solver.name).unwrap().trim();
        let run = support::run(solver.command(&[file]).current_dir(env!("CARGO_MANIFEST_DIR")), "");
        assert_eq!(run, Run::answer(answers.0));
        let input = lines[2].strip_prefix("echo ").unwrap().split_once(" | ").unwrap().0;
        assert_eq!(solver.run(&[], input), Run::answer(answers.1));
    }
}

#[test]
fn version() {
    for (solver, flag) in [(WAR, "-V"), (NEW_GAME2, "--version")] {
        let version = format!("{} {}", solver.name, env!("CARGO_PKG_VERSION"));
        assert_eq!(solver.run(&[flag], ""), Run::answer(&version));
    }
}

#[test]
fn wrong_flags_exit_with_2() {
    let rounds =
        |found| format!("--max-rounds needs a number from 1 to {}, found {found}", u64::MAX);
    let alone = || "--bundle takes no file and no other flag".to_string();
    let table = [
        (WAR, &["--fast"][..], r#"unknown flag "--fast""#.into()),
        (WAR, &["-\n"], r#"unknown flag "-\n""#.into()),
        (WAR, &["--trace=no"], r#"unknown flag "--trace=no""#.into()),
        (NEW_GAME2, &["--max-rounds", "5"], r#"unknown flag "--max-rounds""#.into()),
        (WAR, &["--max-rounds"], rounds("nothing")),
        (WAR, &["--max-rounds=", "5"], rounds("nothing")),
        (WAR, &["--max-rounds", "0"], rounds(r#""0""#)),
        (WAR, &["--max-rounds", "-1"], rounds(r#""-1""#)),
        (WAR, &["--max-rounds=1e9"], rounds(r#""1e9""#)),
        (WAR, &["--max-rounds=18446744073709551616"], rounds(r#""18446744073709551616""#)),
        (NEW_GAME2, &["a.in", "-"], "expected one input file, found 2".into()),
        (WAR, &["--bundle", "a.in"], alone()),
        (NEW_GAME2, &["--trace", "--bundle"], alone()),
    ];
    for (solver, args, problem) in table {
        let message = format!("{problem}; see {} --help", solver.name);
        assert_eq!(solver.run(args, solver.input), solver.failure(2, &message));
    }
}

#[test]
fn a_reader_that_goes_away_ends_a_trace_quietly() {
    let long_games = [
        (WAR, include_str!("../data/endless/period-495512988.in")),
        (NEW_GAME2, include_str!("../cases/new_game2/50-a-game-that-never-ends-gives-minus-1.in")),
    ];
    for (solver, input) in long_games {
        let mut child = solver.command(&["--trace"]).spawn().unwrap();
        drop(child.stderr.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let run = Run::of_unless_stuck(child);
        assert_eq!((run.code, &*run.stdout), (Some(0), ""));
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{fs, support, Run, SCRATCH, SOLVERS, WAR};
    use crate::terminal;
    use std::ffi::OsStr;
    use std::fs::File;
    use std::net::Shutdown;
    use std::os::fd::OwnedFd;
    use std::os::unix::{ffi::OsStrExt, net::UnixStream};
    use std::path::Path;

    fn open(device: &str) -> File {
        File::options().read(true).write(true).open(device).unwrap()
    }

    /// Writing to this fails as a closed pipe does, and with no race to close it first.
    fn gone() -> OwnedFd {
        let (gone, _peer) = UnixStream::pair().unwrap();
        gone.shutdown(Shutdown::Write).unwrap();
        gone.into()
    }

    #[test]
    fn a_reader_that_has_gone_is_no_error() {
        for args in [&[][..], &["--bundle"], &["--help"]] {
            let run = support::run(WAR.command(args).stdout(gone()), WAR.input);
            assert_eq!((run.code, &*run.stderr), (Some(0), ""));
        }
    }

    #[test]
    fn a_note_or_hint_that_cannot_be_written_leaves_the_answer() {
        for solver in SOLVERS {
            let input = format!("Tests 1 2 3\n{}a later line\n", solver.input);
            for stderr in [gone, || open("/dev/full").into()] {
                let piped = support::run(solver.command(&[]).stderr(stderr()), &input);
                assert_eq!(piped, Run::answer(solver.answer));

                let terminal = terminal::with_typed(&input);
                let typed = solver.command(&[]).stdin(terminal).stderr(stderr()).spawn().unwrap();
                assert_eq!(Run::of_unless_stuck(typed), Run::answer(solver.answer));
            }
        }
    }

    #[test]
    fn a_full_disk_is_an_error() {
        for solver in SOLVERS {
            let full = "cannot write the output: No space left on device (os error 28)";
            for args in [&[][..], &["--bundle"], &["--version"]] {
                let run =
                    support::run(solver.command(args).stdout(open("/dev/full")), solver.input);
                assert_eq!(run, solver.failure(1, full));
            }
            let run =
                support::run(solver.command(&["--trace"]).stderr(open("/dev/full")), solver.input);
            assert_eq!((run.code, &*run.stdout), (Some(1), ""));
        }
    }

    #[test]
    fn a_file_name_need_not_be_utf8() {
        let path = Path::new(SCRATCH).join(OsStr::from_bytes(b"caf\xE9.in"));
        fs::write(&path, WAR.input).unwrap();
        assert_eq!(support::run(WAR.command(&[]).arg(&path), ""), Run::answer(WAR.answer));
    }
}

//! What the tests share: running a binary, finding cases, random games and reference solvers.

pub mod cases;
pub mod folders;
pub mod judge_format;
pub mod pasting;
pub mod project;
pub mod random;
pub mod reference_board;
pub mod reference_war;
pub mod skip_reasons;

use std::io::{self, Write};
use std::process::{Child, Command, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub name: &'static str,
    pub path: &'static str,
    /// A small valid input, and its answer.
    pub input: &'static str,
    pub answer: &'static str,
}

pub const WAR: Solver = Solver {
    name: "war",
    path: env!("CARGO_BIN_EXE_war"),
    input: "2\nAD\n10C\n2\nKH\n9S\n",
    answer: "1 2",
};
pub const NEW_GAME2: Solver = Solver {
    name: "new_game2",
    path: env!("CARGO_BIN_EXE_new_game2"),
    input: include_str!("../../cases/new_game2/example.in"),
    answer: "2",
};
pub const SOLVERS: [Solver; 2] = [WAR, NEW_GAME2];

impl Solver {
    pub fn command(self, args: &[&str]) -> Command {
        let mut command = piped(self.path);
        command.args(args);
        command
    }

    pub fn run(self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        run(&mut self.command(args), input)
    }

    /// The command with its address space limited.
    #[cfg(target_os = "linux")]
    pub fn within_mib(self, mib: usize) -> Command {
        let mut command = piped("sh");
        command.args(["-c", &format!("ulimit -v {} && exec \"$0\"", mib * 1024), self.path]);
        command
    }

    /// A run that failed with `code` and one line of error.
    pub fn failure(self, code: i32, message: &str) -> Run {
        Run {
            code: Some(code),
            stdout: String::new(),
            stderr: format!("{}: {message}\n", self.name),
        }
    }
}

/// All that a user sees of a finished process.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// A run that printed `answer` and nothing else.
    pub fn answer(answer: &str) -> Run {
        Run { code: Some(0), stdout: format!("{answer}\n"), stderr: String::new() }
    }

    pub fn of(child: Child) -> Run {
        let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }

    /// As `of`, but a process that waits for ever fails the test rather than hanging it.
    pub fn of_unless_stuck(mut child: Child) -> Run {
        let deadline = Instant::now() + Duration::from_secs(100);
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                child.kill().unwrap();
            }
            thread::sleep(Duration::from_millis(2));
        }
        Run::of(child)
    }

    pub fn state_lines(&self) -> Vec<&str> {
        self.stderr.lines().filter(|line| !line.starts_with('#')).collect()
    }
}

/// Shows `text` even if the test passes. The harness captures `eprint!`, but not this.
pub fn tell_user(text: &str) {
    io::stderr().write_all(text.as_bytes()).unwrap();
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Sends `input` and closes stdin. A refusal may come before all of it is written.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    Run::of(child)
}

/// Sends `input` and leaves stdin open, as a judge may.
pub fn run_without_closing(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    Run::of_unless_stuck(child)
}

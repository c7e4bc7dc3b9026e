//! The ways a run can fail, each with its message and exit code.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub enum Failure {
    /// The input is bad or cannot be read.
    Input(String),
    Write(io::Error),
    Usage(String),
    /// The input is legal, but the judge defines no output for it.
    NoAnswer(String),
}

impl Failure {
    /// A game that has no answer may not be the one that its author meant.
    pub(super) fn with_doubt(self, doubt: Option<&str>) -> Failure {
        match (self, doubt) {
            (Failure::NoAnswer(why), Some(doubt)) => Failure::NoAnswer(format!("{why} ({doubt})")),
            (failure, _) => failure,
        }
    }

    pub(super) fn report(self, command: &str) -> ExitCode {
        let (code, message) = match self {
            // A reader such as `head` has all that it wanted.
            Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS
            }
            Failure::Write(error) => (1, format!("cannot write the output: {error}")),
            Failure::Input(problem) => (1, problem),
            Failure::Usage(problem) => (2, format!("{problem}; see {command} --help")),
            Failure::NoAnswer(reason) => (3, reason),
        };
        // If stderr fails too, the exit code is all that is left to say it with.
        let _ = writeln!(io::stderr(), "{command}: {message}");
        ExitCode::from(code)
    }
}

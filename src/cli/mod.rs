//! What the two commands share around the rules. It never goes into a bundle and is no promise.

mod args;
pub mod bundle;
mod cleanup;
mod decode;
mod failure;
mod input;

pub use args::Options;
pub use failure::Failure;
pub use input::read;

use args::Request;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// All that differs between the commands, apart from solving.
pub struct Command {
    pub name: &'static str,
    pub help: &'static str,
    pub takes_max_rounds: bool,
    pub judge_main: &'static str,
    pub judge_modules: &'static [bundle::Module],
}

impl Command {
    /// Does what the command line asks, and prints the result or one line of error.
    pub fn run<Answer: Display>(&self, solve: fn(&Options) -> Result<Answer, Failure>) -> ExitCode {
        let printed = args::parse(self.takes_max_rounds).and_then(|request| {
            let text = match request {
                Request::Solve(options) => format!("{}\n", solve(&options)?),
                Request::Bundle => bundle::join(self.judge_main, self.judge_modules),
                Request::Help => self.help.to_string(),
                Request::Version => format!("{} {}\n", self.name, env!("CARGO_PKG_VERSION")),
            };
            write_to(io::stdout().lock(), |out| out.write_all(text.as_bytes()))
        });
        printed.map_or_else(|failure| failure.report(self.name), |()| ExitCode::SUCCESS)
    }
}

/// Streams what `narrate` writes to stderr.
///
/// # Errors
/// If stderr cannot be written.
pub fn trace<T>(narrate: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T, Failure> {
    write_to(BufWriter::new(io::stderr().lock()), narrate)
}

fn write_to<T>(
    mut out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> Result<T, Failure> {
    let written = write(&mut out).and_then(|result| out.flush().map(|()| result));
    written.map_err(Failure::Write)
}

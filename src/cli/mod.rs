//! What the two commands share around the rules. It never goes into a bundle and is no promise.

mod args;
pub mod bundle;
mod cleanup;
mod decode;
mod failure;
mod input;
mod layout;
mod title;

pub use args::Options;
pub use failure::Failure;
pub use layout::{AnyLayout, Layout};

use crate::scanner::{self, Scanner};
use args::Request;
use input::Reading;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// All that differs between the commands, apart from solving. `Setup` is what an input is read into.
pub struct Command<Setup> {
    pub name: &'static str,
    pub help: &'static str,
    /// What to type, for someone at a terminal.
    pub hint: &'static str,
    pub takes_max_rounds: bool,
    pub parse: fn(&mut Scanner) -> scanner::Result<Setup>,
    /// Whether a line below a game looks like more of it, and so shows a count to be too small.
    pub continues_game: fn(&str) -> bool,
    pub layout: fn() -> Box<dyn Layout>,
    pub judge_main: &'static str,
    pub judge_modules: &'static [bundle::Module],
}

impl<Setup> Command<Setup> {
    /// Does what the command line asks, and prints the result or one line of error.
    pub fn run<Answer: Display>(
        &self,
        solve: fn(&Setup, &Options) -> Result<Answer, Failure>,
    ) -> ExitCode {
        let printed = args::parse(self.takes_max_rounds).and_then(|request| {
            let text = match request {
                Request::Solve(options) => {
                    let Reading { setup, title_doubt, unread_lines } =
                        self.read(options.file.as_deref())?;
                    let answer = solve(&setup, &options)
                        .map_err(|failure| failure.with_doubt(title_doubt.as_deref()))?;
                    // Only now, since a run that fails says nothing but its error.
                    for note in title_doubt.iter().chain(&unread_lines) {
                        self.say(note);
                    }
                    format!("{answer}\n")
                }
                Request::Bundle => bundle::join(self.judge_main, self.judge_modules),
                Request::Help => self.help.to_string(),
                Request::Version => format!("{} {}\n", self.name, env!("CARGO_PKG_VERSION")),
            };
            write_to(io::stdout().lock(), |out| out.write_all(text.as_bytes()))
        });
        printed.map_or_else(|failure| failure.report(self.name), |()| ExitCode::SUCCESS)
    }

    /// A note or a hint that cannot be written is not worth losing the answer for.
    fn say(&self, text: &str) {
        let _ = writeln!(io::stderr(), "{}: {text}", self.name);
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

//! Reads one whole game from a file, a pipe or a terminal.

use super::cleanup::Cleaner;
use super::Failure;
use crate::scanner::{InputError, Scanner};
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::iter;
use std::path::Path;

/// A solver's reader of its own format.
type Parser<T> = fn(&mut Scanner) -> Result<T, InputError>;

/// Reads `file`, or standard input, with `parse`. A terminal is first shown the `hint`.
///
/// # Errors
/// If the input cannot be read, `parse` refuses it, or items are left over.
pub fn read<T>(file: Option<&Path>, hint: &str, parse: Parser<T>) -> Result<T, Failure> {
    let (typed, source): (bool, Box<dyn Read>) = match file {
        None => (io::stdin().is_terminal(), Box::new(io::stdin())),
        Some(path) => {
            let file = File::open(path).map_err(|error| {
                Failure::Input(format!("cannot open {:?}: {error}", path.to_string_lossy()))
            })?;
            (file.is_terminal(), Box::new(file))
        }
    };
    if typed {
        writeln!(io::stderr(), "{hint}").map_err(Failure::Write)?;
    }

    let mut cleaner = Cleaner::new(BufReader::new(source));
    // At a terminal the input ends with the game's last line, so that no one has to type Ctrl-D.
    let ended = Cell::new(false);
    let mut lines = iter::from_fn(|| if ended.get() { None } else { cleaner.line().transpose() });
    let mut scanner = Scanner::new(&mut lines);
    let game = parse(&mut scanner).and_then(|game| {
        ended.set(typed);
        if scanner.has_item()? {
            scanner.item("the end of the input (is a count too small?)", |_| None::<()>)?;
        }
        Ok(game)
    });
    game.map_err(|error| Failure::Input(cleaner.explain(error.to_string())))
}

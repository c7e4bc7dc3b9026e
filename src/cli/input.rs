//! Reads the first game of a file, a pipe or a terminal, and looks at what follows it.

use super::cleanup::{Cleaner, CTRL_Z};
use super::{Command, Failure};
use crate::scanner::{quote, Scanner};
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::iter;
use std::path::Path;

impl<Game> Command<Game> {
    /// The game in `file`, or on standard input, and a note if lines below it were not read.
    pub(super) fn read(&self, file: Option<&Path>) -> Result<(Game, Option<String>), Failure> {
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
            self.say(self.hint).map_err(Failure::Write)?;
        }
        // An error would name the title again, so nothing is lost if this cannot be written.
        let tell_typist = |text: &str| drop(typed.then(|| self.say(text)));

        let mut cleaner = Cleaner::new(BufReader::new(source));
        let mut lines = iter::from_fn(|| cleaner.game_line(tell_typist).transpose());
        let mut scanner = Scanner::new(&mut lines);
        let (game, leftover) = ((self.parse)(&mut scanner), scanner.rest_of_line().to_string());
        let read = game.map_err(|error| error.to_string()).and_then(|game| {
            refuse_leftover(&leftover, cleaner.lines_read)?;
            // At a terminal the input ends with the game, so that no one has to type Ctrl-D.
            Ok((game, if typed { None } else { self.look_below(&mut cleaner)? }))
        });
        read.map_err(|error| Failure::Input(cleaner.explain(error)))
    }

    /// Reads on to the next line with text, which is refused if it looks like more of the game.
    fn look_below(&self, cleaner: &mut Cleaner<impl BufRead>) -> Result<Option<String>, String> {
        let (last, mut fenced) = (cleaner.lines_read, false);
        loop {
            let number = cleaner.lines_read + 1;
            let line = cleaner.line().map_err(|error| format!("line {number}: {error}"))?;
            match line.as_deref().map(without_ctrl_z) {
                None => return Ok(None),
                Some("") => {}
                Some(text) if !fenced && is_fence(text) => fenced = true,
                Some(text) => {
                    if !fenced && (self.continues_game)(text) {
                        refuse_leftover(text, number)?;
                    }
                    let unread = format!("line {number} and below were not read");
                    return Ok(Some(format!("{unread}: the game ends on line {last}")));
                }
            }
        }
    }
}

/// Refuses any item in `text`, which follows a game that is already whole.
fn refuse_leftover(text: &str, line: usize) -> Result<(), String> {
    let Some(item) = without_ctrl_z(text).split_whitespace().next() else { return Ok(()) };
    let expected = "the end of the input (is a count too small?)";
    Err(format!("line {line}: expected {expected}, found {}", quote(item)))
}

fn without_ctrl_z(text: &str) -> &str {
    text.trim_end_matches(|c: char| c == CTRL_Z || c.is_whitespace())
}

fn is_fence(text: &str) -> bool {
    text.len() >= 3 && ['`', '~'].iter().any(|&mark| text.trim_start_matches(mark).is_empty())
}

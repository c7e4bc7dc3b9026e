//! Reads the first game of a file, a pipe or a terminal: skip the title, read the game, look below
//! it, and give a note on whatever may not have been read as its author meant.

use super::cleanup::{clean_lines, refuse_undecoded, text_of, Line};
use super::title::Title;
use super::{Command, Failure};
use crate::scanner::{quote, Scanner};
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

/// Something for stderr that changes neither the answer nor the exit code.
type Note = String;

/// A game, and what the user has yet to be told about how it was read.
pub(super) struct Reading<Setup> {
    pub setup: Setup,
    /// The title may have been the game that was meant, so this is told even if there is no answer.
    pub title_doubt: Option<Note>,
    /// On the lines below the game. This is told only with an answer.
    pub unread_lines: Option<Note>,
}

impl<Setup> Command<Setup> {
    /// The game in `file`, or on standard input.
    pub(super) fn read(&self, file: Option<&Path>) -> Result<Reading<Setup>, Failure> {
        let Source { bytes, typed } = Source::open(file)?;
        let tell_typist = |text: &str| {
            if typed {
                self.say(text);
            }
        };
        tell_typist(self.hint);
        let mut lines = clean_lines(BufReader::new(bytes)).peekable();

        let title = Title::skip(&mut lines, tell_typist);
        let refuse = |error| Failure::Input(title.explain(error));
        let (setup, last_line) = self.read_game(&title, &mut lines).map_err(refuse)?;
        if typed {
            // The title has been reported, and looking below would wait for Ctrl-D.
            return Ok(Reading { setup, title_doubt: None, unread_lines: None });
        }
        let unread_lines = self.look_below(last_line, lines).map_err(refuse)?;
        Ok(Reading { setup, title_doubt: title.doubt, unread_lines })
    }

    /// The game and the number of its last line.
    fn read_game(
        &self,
        title: &Title,
        lines: impl Iterator<Item = Line>,
    ) -> Result<(Setup, usize), String> {
        // Blank lines stand in for the title, so that errors count the lines of the user's file.
        let blanks = (0..title.height).map(|_| Ok(String::new()));
        let lines = blanks.chain(lines.map(|line| line.and_then(refuse_undecoded)));
        let mut layout = (self.layout)();
        let mut checked = Ok(());
        let mut number = 0;
        let mut lines = lines.take_while(|line| {
            number += 1;
            let text = text_of(line.as_deref().unwrap_or_default());
            if !text.is_empty() {
                checked = layout.check(number, text);
            }
            checked.is_ok()
        });
        let mut scanner = Scanner::new(&mut lines);
        let parsed = (self.parse)(&mut scanner).and_then(|setup| {
            refuse_leftover(scanner.rest_of_line()).map_err(|error| scanner.error(error))?;
            Ok(setup)
        });
        // First, because the scanner took a refused line for the end of the input.
        checked?;
        Ok((parsed.map_err(|error| error.to_string())?, number))
    }

    /// Reads on to the next line with text, which is refused if it looks like more of the game.
    fn look_below(
        &self,
        last: usize,
        lines: impl Iterator<Item = Line>,
    ) -> Result<Option<Note>, String> {
        let mut fenced = false;
        for (number, line) in (last + 1..).zip(lines) {
            let line = line.map_err(|error| format!("line {number}: {error}"))?;
            match text_of(&line) {
                "" => {}
                text if !fenced && is_fence(text) => fenced = true,
                text => {
                    if !fenced && (self.continues_game)(text) {
                        refuse_leftover(text).map_err(|error| format!("line {number}: {error}"))?;
                    }
                    let unread = format!("line {number} and below were not read");
                    return Ok(Some(format!("{unread}: the game ends on line {last}")));
                }
            }
        }
        Ok(None)
    }
}

struct Source {
    bytes: Box<dyn Read>,
    /// Whether someone is at a terminal, waiting.
    typed: bool,
}

impl Source {
    fn open(path: Option<&Path>) -> Result<Source, Failure> {
        let Some(path) = path else {
            return Ok(Source { typed: io::stdin().is_terminal(), bytes: Box::new(io::stdin()) });
        };
        let file = File::open(path).map_err(|error| {
            Failure::Input(format!("cannot open {:?}: {error}", path.to_string_lossy()))
        })?;
        Ok(Source { typed: file.is_terminal(), bytes: Box::new(file) })
    }
}

/// Refuses any item in `text`, which follows a game that is already whole.
fn refuse_leftover(text: &str) -> Result<(), String> {
    let Some(item) = text_of(text).split_whitespace().next() else { return Ok(()) };
    Err(format!("expected the end of the input (is a count too small?), found {}", quote(item)))
}

fn is_fence(text: &str) -> bool {
    text.len() >= 3 && ['`', '~'].iter().any(|&mark| text.trim_start_matches(mark).is_empty())
}

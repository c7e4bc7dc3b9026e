//! Lines as people have them into lines as the judge sends them. A line of the title becomes an
//! empty one, so the line numbers in errors are still those of the user's file.

use super::decode::{refusal, Decoder};
use crate::scanner::quote;
use std::io::{self, BufRead};

pub const CTRL_Z: char = '\u{1A}';
const ZERO_WIDTH: [char; 5] = ['\u{200B}', '\u{200C}', '\u{200D}', '\u{2060}', '\u{FEFF}'];
const SIGNS: [char; 3] = ['+', '-', '\u{2212}'];
/// What an unlisted encoding decodes to. NULs come from UTF-32, and UTF-16 without its mark.
const UNDECODED: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];
const ENCODINGS: &str = "a supported encoding (UTF-8, or UTF-16 with a byte-order mark)";
const GAME_START: &str = "a game starts at a line that begins with a number and has no word";

pub struct Cleaner<R> {
    decoder: Decoder<R>,
    pub lines_read: usize,
    title_lines: usize,
    /// The first line of the title that had text.
    title: Option<String>,
    title_undecoded: bool,
}

impl<R: BufRead> Cleaner<R> {
    pub fn new(reader: R) -> Self {
        let decoder = Decoder::new(reader);
        Cleaner { decoder, lines_read: 0, title_lines: 0, title: None, title_undecoded: false }
    }

    /// The next line, with only white space between its items. Ctrl-Z is an item of its own.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let Some(mut line) = self.decoder.line()? else { return Ok(None) };
        self.lines_read += 1;
        line.retain(|c| !ZERO_WIDTH.contains(&c));
        Ok(Some(line.replace([',', ';'], " ").replace(CTRL_Z, " \u{1A}").trim().to_string()))
    }

    /// As `line`, until the game is whole. `report` is told of each line of a title that has text.
    pub fn game_line(&mut self, report: impl Fn(&str)) -> io::Result<Option<String>> {
        let in_title = self.title_lines == self.lines_read;
        let Some(line) = self.line()? else { return Ok(None) };
        if in_title && !starts_game(&line) {
            self.title_lines += 1;
            self.title_undecoded |= line.contains(UNDECODED);
            if !line.is_empty() {
                let (number, text) = (self.lines_read, quote(&line));
                report(&format!("line {number} was skipped as a title: {text}; {GAME_START}"));
                self.title.get_or_insert(line);
            }
            return Ok(Some(String::new()));
        }
        if line.contains(UNDECODED) {
            return Err(refusal(format!("expected {ENCODINGS}, found {}", quote(&line))));
        }
        Ok(Some(line))
    }

    /// Adds to an error what was skipped, in case that was no title.
    pub fn explain(&self, error: String) -> String {
        let Some(title) = &self.title else { return error };
        let skipped = match self.title_lines {
            1 => "line 1 was".to_string(),
            last => format!("lines 1 to {last} were"),
        };
        let cause = match (self.title_lines == self.lines_read, self.title_undecoded) {
            (true, true) => format!("; expected {ENCODINGS}"),
            (true, false) => format!("; {GAME_START}"),
            (false, _) => String::new(),
        };
        format!("{error} ({skipped} skipped as a title: {}{cause})", quote(title))
    }
}

fn starts_game(line: &str) -> bool {
    // A title may be in any encoding, so what could not be decoded counts as a letter.
    let foreign = |c: char| !c.is_ascii() && c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let word = line.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    let unsigned = line.strip_prefix(SIGNS).unwrap_or(line);
    unsigned.starts_with(|c: char| c.is_ascii_digit()) && !word && !line.contains(foreign)
}

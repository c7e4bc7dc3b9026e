//! Lines as people have them into lines with only white space between their items.

use super::decode::{refusal, Decoder};
use crate::scanner::quote;
use std::io::{self, BufRead};
use std::iter;

const CTRL_Z: char = '\u{1A}';
const ZERO_WIDTH: [char; 5] = ['\u{200B}', '\u{200C}', '\u{200D}', '\u{2060}', '\u{FEFF}'];
/// What an unlisted encoding decodes to. NULs come from UTF-32, and UTF-16 without its mark.
pub const UNDECODED: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];
pub const ENCODINGS: &str = "a supported encoding (UTF-8, or UTF-16 with a byte-order mark)";

/// A clean line, or why it could not be read.
pub type Line = io::Result<String>;

pub fn clean_lines(reader: impl BufRead) -> impl Iterator<Item = Line> {
    let mut decoder = Decoder::new(reader);
    iter::from_fn(move || decoder.line().map(|line| line.map(clean)).transpose())
}

/// Makes a single copy, because a line can be as long as the whole input.
fn clean(line: &str) -> String {
    let mut cleaned = String::with_capacity(line.len());
    for c in line.chars().filter(|c| !ZERO_WIDTH.contains(c)) {
        match c {
            ',' | ';' => cleaned.push(' '),
            // Set apart from the item that it may touch.
            CTRL_Z => cleaned.extend([' ', CTRL_Z]),
            _ => cleaned.push(c),
        }
    }
    cleaned
}

/// A line without the white space around it and without a closing Ctrl-Z.
pub fn text_of(line: &str) -> &str {
    line.trim_start().trim_end_matches(|c: char| c == CTRL_Z || c.is_whitespace())
}

/// For the lines of the game. Those above and below it may be in any encoding.
pub fn refuse_undecoded(line: String) -> Line {
    if line.contains(UNDECODED) {
        return Err(refusal(format!("expected {ENCODINGS}, found {}", quote(line.trim()))));
    }
    Ok(line)
}

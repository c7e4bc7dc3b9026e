//! Lines as people have them into lines as the judge sends them. A line that is dropped becomes
//! an empty one, so the line numbers in errors are still those of the user's file.

use super::decode::{refusal, Decoder};
use crate::scanner::quote;
use std::io::{self, BufRead};

const ZERO_WIDTH: [char; 5] = ['\u{200B}', '\u{200C}', '\u{200D}', '\u{2060}', '\u{FEFF}'];
const SIGNS: [char; 3] = ['+', '-', '\u{2212}'];
const CTRL_Z: char = '\u{1A}';
/// What an unlisted encoding decodes to. NULs come from UTF-32, and UTF-16 without its mark.
const UNDECODED: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];
const ENCODINGS: &str = "a supported encoding (UTF-8, or UTF-16 with a byte-order mark)";

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Title,
    Items,
    Closed,
}

pub struct Cleaner<R> {
    decoder: Decoder<R>,
    section: Section,
    lines_skipped: usize,
    skipped_text: bool,
    skipped_undecoded: bool,
}

impl<R: BufRead> Cleaner<R> {
    pub fn new(reader: R) -> Self {
        Cleaner {
            decoder: Decoder::new(reader),
            section: Section::Title,
            lines_skipped: 0,
            skipped_text: false,
            skipped_undecoded: false,
        }
    }

    /// The next line, with only white space between its items.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let Some(mut line) = self.decoder.line()? else { return Ok(None) };
        line.retain(|c| !ZERO_WIDTH.contains(&c));
        line = line.replace([',', ';'], " ");
        let text = line.trim().trim_end_matches(CTRL_Z).trim_end();
        if self.section == Section::Title {
            if !text.starts_with(|c: char| c.is_ascii_digit() || SIGNS.contains(&c)) {
                self.lines_skipped += 1;
                self.skipped_text |= !text.is_empty();
                self.skipped_undecoded |= text.contains(UNDECODED);
                return Ok(Some(String::new()));
            }
            self.section = Section::Items;
        }
        if text.contains(UNDECODED) {
            return Err(refusal(format!("expected {ENCODINGS}, found {}", quote(text))));
        }
        if self.section == Section::Closed && !text.is_empty() {
            let expected = "nothing after a closing code fence or Ctrl-Z";
            return Err(refusal(format!("expected {expected}, found {}", quote(text))));
        }
        let fence = is_fence(text);
        if fence || line.trim_end().ends_with(CTRL_Z) {
            self.section = Section::Closed;
        }
        Ok(Some(if fence { "" } else { text }.to_string()))
    }

    /// Adds to an error what was skipped, in case that was no title.
    pub fn explain(&self, error: String) -> String {
        let skipped = match self.lines_skipped {
            _ if !self.skipped_text => return error,
            1 => "line 1 was".to_string(),
            last => format!("lines 1 to {last} were"),
        };
        let cause = match self.section {
            Section::Title if self.skipped_undecoded => format!("; expected {ENCODINGS}"),
            Section::Title => "; no line starts with a digit".to_string(),
            Section::Items | Section::Closed => String::new(),
        };
        format!("{error} ({skipped} skipped as a title{cause})")
    }
}

fn is_fence(text: &str) -> bool {
    text.len() >= 3 && ['`', '~'].iter().any(|&mark| text.trim_start_matches(mark).is_empty())
}

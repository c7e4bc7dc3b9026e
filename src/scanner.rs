//! Splits lines into items at white space, as `cin` does, and says where an input goes wrong.
//! It reads a line only when it needs one, because a judge may never close the input.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::{io, result};

/// A value from the input, or why there is none.
pub type Result<T> = result::Result<T, InputError>;

/// What is wrong with an input, in one line.
#[derive(Debug)]
pub struct InputError(String);

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for InputError {}

/// Hands out the items of some lines, one at a time. A read fails if a line cannot be read, or
/// if the item is missing or refused; `what` names the item in the message.
pub struct Scanner<'a> {
    lines: &'a mut dyn Iterator<Item = io::Result<String>>,
    line: String,
    line_number: usize,
    bytes_used: usize,
}

#[allow(clippy::missing_errors_doc)] // said once, above
impl<'a> Scanner<'a> {
    /// Starts before the first of `lines`.
    pub fn new(lines: &'a mut dyn Iterator<Item = io::Result<String>>) -> Self {
        Scanner { lines, line: String::new(), line_number: 0, bytes_used: 0 }
    }

    /// Reads a number in `range`, written without a sign or a leading zero.
    pub fn number(&mut self, what: impl Display, range: RangeInclusive<u16>) -> Result<u16> {
        let (least, most) = (range.start(), range.end());
        self.item(format_args!("{what} ({least} to {most})"), |text| {
            let plain = text == "0" || !text.starts_with(['0', '+']);
            text.parse().ok().filter(|n| plain && range.contains(n))
        })
    }

    /// Reads the next item with `parse`.
    pub fn item<T>(&mut self, what: impl Display, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
        if !self.has_item()? {
            return Err(InputError(match self.line_number {
                0 => format!("expected {what}, but the input is empty"),
                last => format!("expected {what}, but the input ends after line {last}"),
            }));
        }
        let rest = self.line[self.bytes_used..].trim_start();
        let (text, rest) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        self.bytes_used = self.line.len() - rest.len();
        parse(text).ok_or_else(|| self.error(format!("expected {what}, found {}", quote(text))))
    }

    /// Reads on until it sees another item or the end of the input.
    pub fn has_item(&mut self) -> Result<bool> {
        while self.rest_of_line().is_empty() {
            let Some(line) = self.lines.next() else { return Ok(false) };
            self.line_number += 1;
            self.line = line.map_err(|error| self.error(error))?;
            self.bytes_used = 0;
        }
        Ok(true)
    }

    pub(super) fn rest_of_line(&self) -> &str {
        self.line[self.bytes_used..].trim_start()
    }

    /// An error on the line last read.
    pub fn error(&self, problem: impl Display) -> InputError {
        InputError(format!("line {}: {problem}", self.line_number))
    }
}

/// Makes `text` safe to print: quoted, escaped and cut short.
pub(super) fn quote(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

//! Bytes into lines of text: UTF-8, or UTF-16 after a byte-order mark; LF, CRLF or CR.
//! What cannot be decoded becomes U+FFFD and not an error, since a title may be in any encoding.

use std::io::{self, BufRead, ErrorKind, Read, Take};

const MAX_MIB: u64 = 16;
/// One byte past the limit, which shows that an input is too long.
const MOST_BYTES_READ: u64 = (MAX_MIB << 20) + 1;
const CTRL_Z: u8 = 0x1A;
const REPLACEMENT: u16 = 0xFFFD;

/// Hands out one line at a time, since 16 MiB of blank ones would take far more to hold.
pub struct Decoder<R> {
    reader: Take<R>,
    text: String,
    bytes_used: usize,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(reader: R) -> Self {
        Decoder { reader: reader.take(MOST_BYTES_READ), text: String::new(), bytes_used: 0 }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub fn line(&mut self) -> io::Result<Option<&str>> {
        if self.bytes_used >= self.text.len() {
            self.text = self.read_text()?;
            self.bytes_used = 0;
        }
        let rest = &self.text[self.bytes_used..];
        let Some(line) = rest.split_terminator(['\r', '\n']).next() else { return Ok(None) };
        let ending = if rest[line.len()..].starts_with("\r\n") { 2 } else { 1 };
        self.bytes_used += line.len() + ending;
        Ok(Some(line))
    }

    /// Reads up to the next LF. UTF-16 is read whole, as that byte may be half of any character.
    fn read_text(&mut self) -> io::Result<String> {
        let at_start = self.reader.limit() == MOST_BYTES_READ;
        let mut bytes = Vec::new();
        self.reader.read_until(b'\n', &mut bytes).map_err(|error| unreadable(&error))?;
        let text = match bytes[..] {
            [0xFF, 0xFE, ..] if at_start => self.read_utf16(bytes, u16::from_le_bytes)?,
            [0xFE, 0xFF, ..] if at_start => self.read_utf16(bytes, u16::from_be_bytes)?,
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        };
        if self.reader.limit() == 0 {
            return Err(refusal(format!("the input is longer than the limit of {MAX_MIB} MiB")));
        }
        Ok(text)
    }

    fn read_utf16(&mut self, mut bytes: Vec<u8>, join: fn([u8; 2]) -> u16) -> io::Result<String> {
        self.reader.read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
        let unit = |pair: &[u8]| match *pair {
            [first, second] => join([first, second]),
            // DOS tools close a file with this one byte, whatever its encoding.
            [CTRL_Z] => CTRL_Z.into(),
            _ => REPLACEMENT,
        };
        let after_the_mark: Vec<u16> = bytes.chunks(2).skip(1).map(unit).collect();
        Ok(String::from_utf16_lossy(&after_the_mark))
    }
}

fn unreadable(error: &io::Error) -> io::Error {
    refusal(format!("cannot read the input: {error}"))
}

/// An error for the scanner, which adds the line number.
pub fn refusal(problem: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, problem)
}

//! Bytes into lines of text: UTF-8, or UTF-16 after a byte-order mark; LF, CRLF or CR.
//! What cannot be decoded becomes U+FFFD and not an error, since a title may be in any encoding.

use std::io::{self, BufRead, Bytes, ErrorKind};
use std::iter::Fuse;
use std::mem;

const MAX_MIB: usize = 16;
const LF: u16 = 0x0A;
const CR: u16 = 0x0D;
const CTRL_Z: u8 = 0x1A;
const REPLACEMENT: u16 = 0xFFFD;

pub struct Decoder<R> {
    bytes: Fuse<Bytes<R>>,
    bytes_read: usize,
    /// How two bytes make a code unit, once a byte-order mark has shown the input to be UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
    /// Remembered, because looking ahead for the LF of a CRLF could block.
    after_cr: bool,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(reader: R) -> Self {
        Decoder { bytes: reader.bytes().fuse(), bytes_read: 0, utf16: None, after_cr: false }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let mut units = Vec::new();
        while let Some(unit) = self.code_unit()? {
            let after_cr = mem::replace(&mut self.after_cr, unit == CR);
            match unit {
                LF if after_cr => continue,
                LF | CR => return Ok(Some(self.text(&units))),
                _ => units.push(unit),
            }
            if self.bytes_read == 2 {
                self.utf16 = match units[..] {
                    [0xFF, 0xFE] => Some(u16::from_le_bytes),
                    [0xFE, 0xFF] => Some(u16::from_be_bytes),
                    _ => continue,
                };
                units.clear();
            }
        }
        Ok((!units.is_empty()).then(|| self.text(&units)))
    }

    fn text(&self, units: &[u16]) -> String {
        if self.utf16.is_some() {
            return String::from_utf16_lossy(units);
        }
        let bytes: Vec<u8> = units.iter().map(|unit| unit.to_le_bytes()[0]).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn code_unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let Some(join) = self.utf16 else { return Ok(Some(first.into())) };
        Ok(Some(match self.byte()? {
            Some(second) => join([first, second]),
            // DOS tools close a file with this one byte, whatever its encoding.
            None if first == CTRL_Z => CTRL_Z.into(),
            None => REPLACEMENT,
        }))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let Some(byte) = self.bytes.next() else { return Ok(None) };
        self.bytes_read += 1;
        if self.bytes_read > MAX_MIB << 20 {
            return Err(refusal(format!("the input is longer than the limit of {MAX_MIB} MiB")));
        }
        byte.map(Some).map_err(|error| refusal(format!("cannot read the input: {error}")))
    }
}

/// An error for the scanner, which adds the line number.
pub fn refusal(problem: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, problem)
}

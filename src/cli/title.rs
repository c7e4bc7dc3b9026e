//! The title: all the lines above the game. It is skipped but remembered, in case it was no title.

use super::cleanup::{Line, ENCODINGS, UNDECODED};
use crate::card::Card;
use crate::scanner::quote;
use std::fmt::{self, Display};
use std::iter::Peekable;

const SIGNS: [char; 3] = ['+', '-', '\u{2212}'];
/// The smallest game, such as `1 AS 0`, has this many items. Ordinary titles have fewer.
const ITEMS_OF_A_GAME: usize = 3;
const NO_GAME: &str = "no line begins with a number";

#[derive(Default)]
pub struct Title {
    /// How many lines it takes up, blank ones too.
    pub height: usize,
    /// A note, if it may have been a game with a comment or a label.
    pub doubt: Option<String>,
    /// Its first line with text, quoted.
    opening: Option<String>,
    /// Its last line that begins with a number, which may have been meant to start the game.
    near_miss: Option<SkippedLine>,
    /// Whether any line could not be decoded, and so may hide a number.
    has_undecoded: bool,
    numbers_and_cards: usize,
    ends_the_input: bool,
}

struct SkippedLine {
    number: usize,
    quoted: String,
    reason: SkipReason,
}

impl Title {
    /// Takes the title off `lines`. `report` is told at once of each line that has text.
    pub fn skip(lines: &mut Peekable<impl Iterator<Item = Line>>, report: impl Fn(&str)) -> Title {
        let mut title = Title::default();
        while let Some(Ok(line)) = lines.peek() {
            let Some(reason) = SkipReason::of(line.trim()) else { break };
            title.height += 1;
            if !line.trim().is_empty() {
                title.remember(line.trim(), reason, &report);
            }
            lines.next();
        }
        title.ends_the_input = lines.peek().is_none();
        title
    }

    fn remember(&mut self, text: &str, reason: SkipReason, report: impl Fn(&str)) {
        let (number, quoted) = (self.height, quote(text));
        let note = format!("line {number} was skipped as a title: {quoted}; {reason}");
        report(&note);
        self.numbers_and_cards += text.split_whitespace().filter(|i| is_number_or_card(i)).count();
        if self.numbers_and_cards >= ITEMS_OF_A_GAME {
            self.doubt.get_or_insert(note);
        }
        self.has_undecoded |= text.contains(UNDECODED);
        self.opening.get_or_insert_with(|| quoted.clone());
        if begins_with_number(text) {
            self.near_miss = Some(SkippedLine { number, quoted, reason });
        }
    }

    /// Adds to an error what was skipped.
    pub fn explain(&self, error: String) -> String {
        let Some(opening) = &self.opening else { return error };
        let skipped = match self.height {
            1 => "line 1 was".to_string(),
            last => format!("lines 1 to {last} were"),
        };
        let shown = match &self.near_miss {
            Some(line) if self.height == 1 => format!("{}; {}", line.quoted, line.reason),
            Some(line) => format!("{} on line {}; {}", line.quoted, line.number, line.reason),
            None if !self.ends_the_input => opening.clone(),
            None if self.has_undecoded => {
                format!("{opening}; {NO_GAME}, and some of the text is not in {ENCODINGS}")
            }
            None => format!("{opening}; {NO_GAME}"),
        };
        format!("{error} ({skipped} skipped as a title: {shown})")
    }
}

/// What keeps a line from starting the game.
enum SkipReason {
    Word,
    /// A title may be in any encoding, so what could not be decoded may be a word.
    Encoding,
    NoNumber,
    Numbering,
}

impl SkipReason {
    /// `None` for a line that starts the game. With a NUL after its number, it is then refused.
    fn of(text: &str) -> Option<SkipReason> {
        if has_word(text) {
            Some(SkipReason::Word)
        } else if !begins_with_number(text) {
            Some(if text.contains(UNDECODED) { SkipReason::Encoding } else { SkipReason::NoNumber })
        } else if text.contains(char::REPLACEMENT_CHARACTER) {
            Some(SkipReason::Encoding)
        } else {
            text.strip_suffix(['.', ')']).is_some_and(is_number).then_some(SkipReason::Numbering)
        }
    }
}

/// A fact about the line and not a complaint, since the title may be good and the fault elsewhere.
impl Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SkipReason::Word => f.write_str("a line with a word"),
            SkipReason::Encoding => write!(f, "a line that is not in {ENCODINGS}"),
            SkipReason::NoNumber => f.write_str("a line that does not begin with a number"),
            SkipReason::Numbering => f.write_str("a number alone with a full stop or a bracket"),
        }?;
        f.write_str(" cannot start a game")
    }
}

fn begins_with_number(text: &str) -> bool {
    text.strip_prefix(SIGNS).unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

/// A word is three letters in a row, or one letter outside ASCII.
fn has_word(text: &str) -> bool {
    let foreign = |c: char| !c.is_ascii() && c.is_alphabetic();
    let three_letters = |run: &[u8]| run.iter().all(u8::is_ascii_alphabetic);
    text.contains(foreign) || text.as_bytes().windows(3).any(three_letters)
}

fn is_number(item: &str) -> bool {
    item.parse::<u64>().is_ok()
}

fn is_number_or_card(item: &str) -> bool {
    is_number(item) || Card::parse(item).is_some()
}

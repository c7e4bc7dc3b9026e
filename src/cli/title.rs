//! The title: all the lines above the game. It is skipped but remembered, in case it was no title.

use super::cleanup::{Line, ENCODINGS, UNDECODED};
use crate::card::Card;
use crate::scanner::quote;
use std::fmt::{self, Display};
use std::iter::Peekable;

const GAME_START: &str = "a game starts at a line that begins with a number and has no word";
const NUMBERING: &str = "a number alone with a full stop or a bracket is taken for a heading";
const SIGNS: [char; 3] = ['+', '-', '\u{2212}'];
/// The smallest game, such as `1 AS 0`, has this many items. Ordinary titles have fewer.
const ITEMS_OF_A_GAME: usize = 3;

#[derive(Default)]
pub struct Title {
    /// How many lines it takes up, blank ones too.
    pub height: usize,
    /// A note, if it may have been a game with a comment or a label.
    pub doubt: Option<String>,
    /// Its first line with text, quoted.
    opening: Option<String>,
    /// Its last line that begins with a number, which may have been meant to start the game.
    near_miss: Option<NearMiss>,
    numbers_and_cards: usize,
    undecoded: bool,
    game_follows: bool,
}

struct NearMiss {
    line: usize,
    quoted: String,
    reason: SkipReason,
}

impl Title {
    /// Takes the title off `lines`. `report` is told at once of each line that has text.
    pub fn skip(lines: &mut Peekable<impl Iterator<Item = Line>>, report: impl Fn(&str)) -> Title {
        let mut title = Title::default();
        let in_title = |line: &Line| line.as_ref().is_ok_and(|line| !starts_game(line.trim()));
        while let Some(Ok(line)) = lines.next_if(in_title) {
            title.height += 1;
            if !line.trim().is_empty() {
                title.remember(line.trim(), &report);
            }
        }
        title.game_follows = matches!(lines.peek(), Some(Ok(_)));
        title
    }

    fn remember(&mut self, text: &str, report: impl Fn(&str)) {
        let quoted = quote(text);
        let skipped =
            format!("line {} was skipped as a title: {quoted}; {GAME_START}", self.height);
        report(&skipped);
        if let Some(reason) = SkipReason::of(text).filter(|_| begins_with_number(text)) {
            self.near_miss = Some(NearMiss { line: self.height, quoted: quoted.clone(), reason });
        }
        self.opening.get_or_insert(quoted);
        self.undecoded |= text.contains(UNDECODED);
        self.numbers_and_cards += text.split_whitespace().filter(|i| is_number_or_card(i)).count();
        if self.numbers_and_cards >= ITEMS_OF_A_GAME {
            self.doubt.get_or_insert(skipped);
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
            Some(NearMiss { quoted, reason, .. }) if self.height == 1 => {
                format!("{quoted}; {reason}")
            }
            Some(NearMiss { line, quoted, reason }) => format!("{quoted} on line {line}; {reason}"),
            None if self.game_follows => opening.clone(),
            None if self.undecoded => format!("{opening}; {}", SkipReason::Encoding),
            None => format!("{opening}; {GAME_START}"),
        };
        format!("{error} ({skipped} skipped as a title: {shown})")
    }
}

/// What keeps a line that begins with a number from starting the game.
enum SkipReason {
    Word,
    /// A title may be in any encoding, so what could not be decoded may be a word.
    Encoding,
    Numbering,
}

impl SkipReason {
    fn of(text: &str) -> Option<SkipReason> {
        if has_word(text) {
            Some(SkipReason::Word)
        } else if text.contains(char::REPLACEMENT_CHARACTER) {
            Some(SkipReason::Encoding)
        } else if text.strip_suffix(['.', ')']).is_some_and(is_number) {
            Some(SkipReason::Numbering)
        } else {
            None
        }
    }
}

impl Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SkipReason::Word => f.write_str(GAME_START),
            SkipReason::Encoding => write!(f, "expected {ENCODINGS}"),
            SkipReason::Numbering => f.write_str(NUMBERING),
        }
    }
}

fn starts_game(text: &str) -> bool {
    begins_with_number(text) && SkipReason::of(text).is_none()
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

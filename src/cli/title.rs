//! The title: all the lines above the game. It is skipped but remembered, in case it was no title.

use super::cleanup::{Line, ENCODINGS, UNDECODED};
use crate::card::Card;
use crate::scanner::quote;
use std::iter::Peekable;

const GAME_START: &str = "a game starts at a line that begins with a number and has no word";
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
    numbers_and_cards: usize,
    undecoded: bool,
    game_follows: bool,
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
        let cause = if self.game_follows {
            String::new()
        } else if self.undecoded {
            format!("; expected {ENCODINGS}")
        } else {
            format!("; {GAME_START}")
        };
        format!("{error} ({skipped} skipped as a title: {opening}{cause})")
    }
}

fn starts_game(text: &str) -> bool {
    let unsigned = text.strip_prefix(SIGNS).unwrap_or(text);
    let is_numbering = text.strip_suffix(['.', ')']).is_some_and(is_number);
    unsigned.starts_with(|c: char| c.is_ascii_digit()) && !has_word(text) && !is_numbering
}

fn has_word(text: &str) -> bool {
    // A title may be in any encoding, so what could not be decoded counts as a letter.
    let foreign = |c: char| !c.is_ascii() && c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let three_letters = |run: &[u8]| run.iter().all(u8::is_ascii_alphabetic);
    text.contains(foreign) || text.as_bytes().windows(3).any(three_letters)
}

fn is_number(item: &str) -> bool {
    item.parse::<u64>().is_ok()
}

fn is_number_or_card(item: &str) -> bool {
    is_number(item) || Card::parse(item).is_some()
}

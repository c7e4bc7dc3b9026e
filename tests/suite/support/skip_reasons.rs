//! Why a line is skipped as a title, in the words that errors, notes and reports all use.

pub const WORD: &str = "a line with a word cannot start a game";
pub const UNDECODED: &str = "a line that is not in a supported encoding \
    (UTF-8, or UTF-16 with a byte-order mark) cannot start a game";
pub const NO_NUMBER: &str = "a line that does not begin with a number cannot start a game";
pub const NUMBERING: &str = "a number alone with a full stop or a bracket cannot start a game";

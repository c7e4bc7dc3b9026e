//! How a game is spread over its lines. The scanner ignores that, but it can give a slip away.

/// Something for stderr that changes neither the answer nor the exit code.
pub type Note = String;

/// Watches a game's lines go by.
pub trait Layout {
    /// Sees each line with text before the scanner does. At most once, it says what is odd about
    /// a line. That is no error yet, as the game may only be laid out another way.
    fn see(&mut self, number: usize, text: &str) -> Option<String>;

    /// For a game that could be read: a note, if it may not have been read as its author meant.
    ///
    /// # Errors
    /// If its lines show that it was read as another game.
    fn verdict(&self) -> Result<Option<Note>, String>;
}

/// For a game whose lines give nothing away.
pub struct AnyLayout;

impl Layout for AnyLayout {
    fn see(&mut self, _number: usize, _text: &str) -> Option<String> {
        None
    }

    fn verdict(&self) -> Result<Option<Note>, String> {
        Ok(None)
    }
}

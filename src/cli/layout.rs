//! How a game is spread over its lines. The scanner ignores that, but it can give a slip away.

/// A rule for a game's lines.
pub trait Layout {
    /// Sees each line of the game that has text, before the scanner does.
    ///
    /// # Errors
    /// If the game has to be refused here, with the whole message.
    fn check(&mut self, number: usize, text: &str) -> Result<(), String>;
}

/// For a game whose lines give nothing away.
pub struct AnyLayout;

impl Layout for AnyLayout {
    fn check(&mut self, _number: usize, _text: &str) -> Result<(), String> {
        Ok(())
    }
}

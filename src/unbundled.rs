//! The parts of the library that no bundle calls, kept here so that no one has to paste them.

use crate::card::{Card, RANKS, SUITS};
use crate::queue::Queue;
use crate::scanner::InputError;
use crate::stack::Stack;
use std::fmt::{self, Debug, Display, Formatter};

impl std::error::Error for InputError {}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (rank, suit) = (RANKS[usize::from(self.0 / 4)], SUITS[usize::from(self.0 % 4)]);
        let (ten, other) = ([b'1', b'0', suit], [rank, suit]);
        f.pad(&String::from_utf8_lossy(if rank == b'T' { &ten } else { &other }))
    }
}

impl Debug for Card {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<T: Copy + Default, const CAPACITY: usize> Queue<T, CAPACITY> {
    /// Another name for [`len`](Self::len).
    #[must_use]
    pub fn size(&self) -> usize {
        self.len()
    }
}

impl<T: Copy + Default, const CAPACITY: usize> Default for Queue<T, CAPACITY> {
    fn default() -> Self {
        Queue::new(&[])
    }
}

impl<T: Copy + Default + Debug, const CAPACITY: usize> Debug for Queue<T, CAPACITY> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.debug_list().entries(self.items()).finish()
    }
}

impl<T: Debug, const CAPACITY: usize> Debug for Stack<T, CAPACITY> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.slots[..self.len].fmt(f)
    }
}

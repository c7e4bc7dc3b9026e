//! A short stack stored in place. Unlike a `Vec` on every cell, moving a group allocates nothing.

use std::fmt::{self, Debug, Formatter};
use std::ops::Deref;

/// Up to `CAPACITY` items, bottom first. No operation takes more than `CAPACITY` steps.
#[derive(Clone, Copy)]
pub struct Stack<T, const CAPACITY: usize> {
    slots: [T; CAPACITY],
    len: usize,
}

impl<T: Copy, const CAPACITY: usize> Stack<T, CAPACITY> {
    /// The items from bottom to top.
    #[must_use]
    pub fn items(&self) -> &[T] {
        self
    }

    /// How many items it holds.
    #[must_use]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds none.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Puts `item` on top.
    ///
    /// # Panics
    /// If the stack is full.
    pub fn push(&mut self, item: T) {
        assert!(self.len < CAPACITY, "the stack is full");
        self.slots[self.len] = item;
        self.len += 1;
    }

    /// Takes off the top item, if there is one.
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    /// Turns the stack upside down.
    pub fn reverse(&mut self) {
        self.slots[..self.len].reverse();
    }
}

impl<T: Copy + Default + PartialEq, const CAPACITY: usize> Stack<T, CAPACITY> {
    /// Takes off `item` if it is the top one, and says whether it was.
    pub fn pop_if_top(&mut self, item: T) -> bool {
        self.items().last() == Some(&item) && self.pop().is_some()
    }

    /// Takes off `item` and all that is above it, in order; nothing if `item` is not here.
    #[must_use]
    pub fn lift(&mut self, item: T) -> Self {
        let below = self.items().iter().take_while(|&&other| other != item).count();
        let mut group = Self::default();
        for &lifted in &self.items()[below..] {
            group.push(lifted);
        }
        self.len = below;
        group
    }
}

impl<T: Copy + Default, const CAPACITY: usize> Default for Stack<T, CAPACITY> {
    fn default() -> Self {
        Stack { slots: [T::default(); CAPACITY], len: 0 }
    }
}

impl<T, const CAPACITY: usize> Deref for Stack<T, CAPACITY> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

impl<T: Debug, const CAPACITY: usize> Debug for Stack<T, CAPACITY> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl<T: PartialEq, const CAPACITY: usize> PartialEq for Stack<T, CAPACITY> {
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl<T: Eq, const CAPACITY: usize> Eq for Stack<T, CAPACITY> {}

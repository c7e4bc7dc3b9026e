//! A short stack stored in place. Unlike a `Vec` on every cell, moving a group allocates nothing.

/// Up to `CAPACITY` items, bottom first. No operation takes more than `CAPACITY` steps.
#[derive(Clone, Copy, Debug)]
pub struct Stack<T, const CAPACITY: usize> {
    slots: [T; CAPACITY],
    height: usize,
}

impl<T: Copy + Default, const CAPACITY: usize> Default for Stack<T, CAPACITY> {
    fn default() -> Self {
        Stack { slots: [T::default(); CAPACITY], height: 0 }
    }
}

impl<T: Copy + Default + PartialEq, const CAPACITY: usize> Stack<T, CAPACITY> {
    /// The items from bottom to top.
    #[must_use]
    pub fn items(&self) -> &[T] {
        &self.slots[..self.height]
    }

    /// Puts `item` on top.
    ///
    /// # Panics
    /// If the stack is full.
    pub fn push(&mut self, item: T) {
        self.slots[self.height] = item;
        self.height += 1;
    }

    /// Takes off `item` if it is the top one, and says whether it was.
    pub fn pop_if_top(&mut self, item: T) -> bool {
        let on_top = self.items().last() == Some(&item);
        self.height -= usize::from(on_top);
        on_top
    }

    /// Takes off `item` and all that is above it, in order; nothing if `item` is not here.
    #[must_use]
    pub fn lift(&mut self, item: T) -> Self {
        let below = self.items().iter().take_while(|&&other| other != item).count();
        let mut group = Self::default();
        for &lifted in &self.items()[below..] {
            group.push(lifted);
        }
        self.height = below;
        group
    }

    /// Turns the stack upside down.
    pub fn reverse(&mut self) {
        self.slots[..self.height].reverse();
    }
}

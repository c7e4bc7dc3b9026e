//! A queue in a ring whose size is a fixed power of two. It beats `VecDeque` because it wraps
//! with a mask and never grows, which lets the compiler keep its ends in registers.

/// A first-in, first-out queue. `get`, `pop` and `push` take constant time.
#[derive(Clone, Debug)]
pub struct Queue<T> {
    slots: Vec<T>,
    front: usize,
    len: usize,
}

impl<T: Copy + Default> Queue<T> {
    /// A queue of `items`, front first, with room for at least `capacity` in all.
    #[must_use]
    pub fn new(items: &[T], capacity: usize) -> Self {
        let mut slots = items.to_vec();
        slots.resize(capacity.max(items.len()).next_power_of_two(), T::default());
        Queue { slots, front: 0, len: items.len() }
    }

    /// How many items it holds.
    #[must_use]
    pub fn size(&self) -> usize {
        self.len
    }

    /// The item that has `depth` others in front of it, if there are that many.
    #[must_use]
    pub fn get(&self, depth: usize) -> Option<T> {
        (depth < self.len).then(|| self.slots[self.slot(depth)])
    }

    /// The items from front to back.
    pub fn iter(&self) -> impl Iterator<Item = T> + '_ {
        (0..self.len).map(move |depth| self.slots[self.slot(depth)])
    }

    /// Takes the front item, if any.
    pub fn pop(&mut self) -> Option<T> {
        let item = self.get(0)?;
        self.front = self.slot(1);
        self.len -= 1;
        Some(item)
    }

    /// Adds `item` at the back.
    ///
    /// # Panics
    /// If the ring is full.
    pub fn push(&mut self, item: T) {
        assert!(self.len < self.slots.len(), "the queue is full");
        let back = self.slot(self.len);
        self.slots[back] = item;
        self.len += 1;
    }

    fn slot(&self, depth: usize) -> usize {
        (self.front + depth) & (self.slots.len() - 1)
    }
}

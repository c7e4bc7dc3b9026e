//! A queue in a ring of fixed size. It beats `VecDeque` because it never grows and wraps at a
//! constant, which leaves so little state that its ends stay in registers.

/// A first-in, first-out queue of up to `CAPACITY` items, fastest when that is a power of two.
/// Reading or moving an item takes constant time. Adding one to a full queue, or taking one from
/// an empty queue, panics.
pub struct Queue<T, const CAPACITY: usize> {
    slots: Box<[T; CAPACITY]>,
    front: usize,
    size: usize,
}

impl<T: Copy + Default, const CAPACITY: usize> Queue<T, CAPACITY> {
    /// A queue of `items`, front first.
    pub fn new(items: &[T]) -> Self {
        let mut slots = Box::new([T::default(); CAPACITY]);
        slots[..items.len()].copy_from_slice(items);
        Queue { slots, front: 0, size: items.len() }
    }

    /// How many items it holds.
    #[must_use]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The item that has `depth` others in front of it.
    ///
    /// # Panics
    /// If the queue is shorter than that.
    #[must_use]
    pub fn at(&self, depth: usize) -> T {
        assert!(depth < self.size, "the queue is too short");
        self.slots[(self.front + depth) % CAPACITY]
    }

    /// The items from front to back.
    pub fn items(&self) -> impl Iterator<Item = T> + '_ {
        // Borrowing `self` instead would force the ends out of their registers.
        let slots = &*self.slots;
        (self.front..self.front + self.size).map(move |index| slots[index % CAPACITY])
    }

    /// Moves `count` items, one by one, from the front to the back.
    pub fn rotate(&mut self, count: usize) {
        for _ in 0..count {
            let item = self.pop();
            self.push(item);
        }
    }

    /// Moves `count` items from the front to the back of `other`.
    pub fn give(&mut self, count: usize, other: &mut Self) {
        for _ in 0..count {
            other.push(self.pop());
        }
    }

    fn pop(&mut self) -> T {
        let item = self.at(0);
        self.front = (self.front + 1) % CAPACITY;
        self.size -= 1;
        item
    }

    fn push(&mut self, item: T) {
        assert!(self.size < CAPACITY, "the queue is full");
        self.slots[(self.front + self.size) % CAPACITY] = item;
        self.size += 1;
    }
}

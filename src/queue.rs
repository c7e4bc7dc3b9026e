//! A queue in a ring of fixed size. It beats `VecDeque` because it never grows and wraps at a
//! constant, which leaves so little state that its ends stay in registers.

/// A first-in, first-out queue of up to `CAPACITY` items, fastest when that is a power of two.
/// Reading or moving an item takes constant time. Going past the capacity panics, as does reading
/// or moving an item that is not there.
#[derive(Clone)]
pub struct Queue<T, const CAPACITY: usize> {
    slots: Box<[T; CAPACITY]>,
    front: usize,
    len: usize,
}

#[allow(clippy::missing_panics_doc)] // said once, above
impl<T: Copy + Default, const CAPACITY: usize> Queue<T, CAPACITY> {
    /// A queue of `items`, front first.
    pub fn new(items: &[T]) -> Self {
        let mut slots = Box::new([T::default(); CAPACITY]);
        slots[..items.len()].copy_from_slice(items);
        Queue { slots, front: 0, len: items.len() }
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

    /// The item that has `depth` others in front of it.
    #[must_use]
    pub fn at(&self, depth: usize) -> T {
        assert!(depth < self.len, "the queue is too short");
        self.slots[(self.front + depth) % CAPACITY]
    }

    /// The items from front to back.
    pub fn items(&self) -> impl Iterator<Item = T> + '_ {
        // Borrowing `self` instead would force the ends out of their registers.
        let slots = &*self.slots;
        (self.front..self.front + self.len).map(move |index| slots[index % CAPACITY])
    }

    /// Adds `item` at the back.
    pub fn push(&mut self, item: T) {
        assert!(self.len < CAPACITY, "the queue is full");
        self.slots[(self.front + self.len) % CAPACITY] = item;
        self.len += 1;
    }

    /// Takes off the front item, if there is one.
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let item = self.slots[self.front % CAPACITY];
        self.front = (self.front + 1) % CAPACITY;
        Some(item)
    }

    /// Moves `count` items, one by one, from the front to the back.
    pub fn rotate(&mut self, count: usize) {
        for _ in 0..count {
            let item = self.pop().expect("the queue is too short");
            self.push(item);
        }
    }

    /// Moves `count` items from the front to the back of `other`.
    pub fn give(&mut self, count: usize, other: &mut Self) {
        for _ in 0..count {
            other.push(self.pop().expect("the queue is too short"));
        }
    }
}

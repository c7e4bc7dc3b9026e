//! A queue in a ring of fixed size. It beats `VecDeque` because it never grows and wraps at a
//! constant, which leaves so little state that its ends stay in registers.

use std::convert::TryFrom;
use std::fmt::{self, Debug, Formatter};

/// A first-in, first-out queue of up to `CAPACITY` items, fastest when that is a power of two.
/// Reading or moving an item takes constant time. Going past the capacity panics, as does reading
/// or moving an item that is not there.
#[derive(Clone)]
pub struct Queue<T, const CAPACITY: usize> {
    slots: Box<[T; CAPACITY]>,
    /// How many items have left the front. Wrapped round the ring, it is also the front's slot.
    taken: u64,
    len: usize,
}

#[allow(clippy::missing_panics_doc)] // said once, above
impl<T: Copy + Default, const CAPACITY: usize> Queue<T, CAPACITY> {
    /// A queue of `items`, front first.
    pub fn new(items: &[T]) -> Self {
        assert!(items.len() <= CAPACITY, "the queue is full");
        // `Box::new` would build the ring on the call stack, which a large one overflows.
        let ring = Box::<[T; CAPACITY]>::try_from(vec![T::default(); CAPACITY]);
        let mut slots = ring.ok().expect("the ring has CAPACITY slots");
        slots[..items.len()].copy_from_slice(items);
        Queue { slots, taken: 0, len: items.len() }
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

    /// How many items have ever left the front.
    #[must_use]
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// The item that has `depth` others in front of it.
    #[must_use]
    pub fn at(&self, depth: usize) -> T {
        assert!(depth < self.len, "the queue is too short");
        self.slots[self.slot(depth)]
    }

    /// The items from front to back. Skipping any number of them takes constant time.
    pub fn items(&self) -> impl Iterator<Item = T> + '_ {
        let (wrapped, from_front) = self.slots.split_at(self.slot(0));
        from_front.iter().chain(wrapped).take(self.len).copied()
    }

    /// Adds `item` at the back.
    pub fn push(&mut self, item: T) {
        assert!(self.len < CAPACITY, "the queue is full");
        self.slots[self.slot(self.len)] = item;
        self.len += 1;
    }

    /// Takes off the front item, if there is one.
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        let item = self.slots[self.slot(0)];
        self.taken += 1;
        Some(item)
    }

    /// Moves `count` items, one by one, from the front to the back.
    #[inline] // or `rustc -O` alone leaves a call in the caller's loop
    pub fn rotate(&mut self, count: usize) {
        for _ in 0..count {
            self.slots[self.slot(self.len)] = self.at(0);
            self.taken += 1;
        }
    }

    /// Moves `count` items from the front to the back of `other`.
    #[inline] // as `rotate` is
    pub fn give(&mut self, count: usize, other: &mut Self) {
        for _ in 0..count {
            other.push(self.pop().expect("the queue is too short"));
        }
    }

    #[allow(clippy::cast_possible_truncation)] // it is less than `CAPACITY`
    fn slot(&self, depth: usize) -> usize {
        ((self.taken + depth as u64) % CAPACITY as u64) as usize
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

impl<T: Copy + Default + PartialEq, const CAPACITY: usize> PartialEq for Queue<T, CAPACITY> {
    fn eq(&self, other: &Self) -> bool {
        self.items().eq(other.items())
    }
}

impl<T: Copy + Default + Eq, const CAPACITY: usize> Eq for Queue<T, CAPACITY> {}

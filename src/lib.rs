//! What the `war` and `new_game2` solvers are built from.
//!
//! - [`card`]: playing cards and their ranks.
//! - [`queue`]: a deck's first-in, first-out ring.
//! - [`scanner`]: lines into items, with errors that know their line.
//! - [`stack`]: the pieces on a cell.
//!
//! These four are pasted word for word into the one-file bundles. So they are ASCII, hold no
//! tests, use only `std`, and compile in every edition from 2015 on.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod card;
pub mod queue;
pub mod scanner;
pub mod stack;

#[doc(hidden)]
pub mod cli;

//! What the `war` and `new_game2` solvers are built from.
//!
//! The four modules are pasted word for word into the one-file bundles. So they are ASCII, hold no
//! tests or examples of their own, use only `std`, and compile in every edition from 2015 on.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

/// Playing cards and their ranks.
/// ```
/// use judge_solvers::card::Card;
/// let (ten, ace): (Card, Card) = ("th".parse()?, "AS".parse()?);
/// assert!(ten.rank() < ace.rank());
/// assert_eq!(format!("{ten} {ace:>4} {}", ace.rank()), "10H   AS A");
/// # Ok::<(), judge_solvers::card::ParseCardError>(())
/// ```
pub mod card;

/// A deck's first-in, first-out ring.
/// ```
/// let mut queue = judge_solvers::queue::Queue::<u8, 4>::new(&[1, 2]);
/// queue.push(3);
/// assert_eq!((queue.pop(), queue.len()), (Some(1), 2));
/// ```
pub mod queue;

/// Lines into items, with errors that know their line.
/// ```
/// let mut lines = std::io::BufRead::lines("7 x".as_bytes());
/// let mut scanner = judge_solvers::scanner::Scanner::new(&mut lines);
/// assert_eq!(scanner.number("N", 1..=9).unwrap(), 7);
/// let error = scanner.number("K", 1..=9).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 1: expected K (1 to 9), found "x""#);
/// ```
pub mod scanner;

/// The pieces on a cell.
/// ```
/// let mut stack = judge_solvers::stack::Stack::<u8, 4>::default();
/// (1..=4).for_each(|piece| stack.push(piece));
/// assert_eq!(stack.lift(3).items(), [3, 4]);
/// assert_eq!((stack.pop(), stack.len()), (Some(2), 1));
/// ```
pub mod stack;

#[doc(hidden)]
pub mod cli;

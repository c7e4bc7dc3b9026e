//! "War" on CodinGame: <https://www.codingame.com/training/medium/winamax-battle>
//!
//! Two players play out their decks. Prints the winner and the number of rounds, or `PAT` for a
//! draw. The rules are in `game`, just below `main`; reading the input and the helpers follow.

use scanner::Scanner;
use std::{fmt::Display, io, process};

fn main() {
    let deal = input::read(&mut Scanner::new(&mut io::stdin().lines()));
    let deal = deal.unwrap_or_else(|error| fail(1, error));
    let mut guard = endless::Guard::new(endless::DEFAULT_MAX_ROUNDS);
    let outcome = game::play(&deal, move |game, _| guard.check(game));
    println!("{}", outcome.unwrap_or_else(|no_answer| fail(3, no_answer)));
}

fn fail(exit_code: i32, reason: impl Display) -> ! {
    eprintln!("war: {reason}");
    process::exit(exit_code)
}

// "War" on CodinGame: https://www.codingame.com/training/medium/winamax-battle
//
// Two players play out their decks. Prints the winner and the number of rounds, or `PAT` for a
// draw. The rules are in `game`, just below `main`; reading the input and the helpers follow.
// Last come `endless` and `matcher`, which are no part of the puzzle: they stop an endless deal.

use std::{fmt::Display, io, process};

fn main() {
    let deal = crate::input::read(&mut crate::scanner::Scanner::new(&mut io::stdin().lines()));
    let deal = deal.unwrap_or_else(|error| fail(1, error));
    let mut guard = crate::endless::Guard::new(crate::endless::DEFAULT_MAX_ROUNDS);
    // The closure is shown every round: a place to print from when debugging.
    let outcome = crate::game::play(&deal, move |game, _round| guard.check(game));
    println!("{}", outcome.unwrap_or_else(|no_answer| fail(3, no_answer)));
}

fn fail(exit_code: i32, reason: impl Display) -> ! {
    eprintln!("war: {reason}");
    process::exit(exit_code)
}

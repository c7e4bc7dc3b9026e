//! "War" on CodinGame: <https://www.codingame.com/training/medium/winamax-battle>
//!
//! Two players play out their decks. Prints the winner and the number of rounds, or `PAT` for a
//! draw. The rules are in `game`, just below `main`; reading the input and the helpers follow.

use game::{Game, Outcome, DEFAULT_MAX_ROUNDS};
use scanner::Scanner;
use std::{io, process};

fn main() {
    let deal = input::read(&mut Scanner::new(&mut io::stdin().lines())).unwrap_or_else(|error| {
        eprintln!("war: {error}");
        process::exit(1)
    });
    match Game::new(&deal, DEFAULT_MAX_ROUNDS).play() {
        answer @ (Outcome::Won { .. } | Outcome::Draw) => println!("{answer}"),
        no_answer => {
            eprintln!("war: {no_answer}");
            process::exit(3)
        }
    }
}

//! "New Game 2", Baekjoon 17837: <https://www.acmicpc.net/problem/17837>
//!
//! Pieces move and pile up on a coloured board. Prints the turn in which a stack first holds four,
//! or -1. The rules are in `game`, just below `main`; the board, the input and the helpers follow.

use scanner::Scanner;
use std::{io, process};

fn main() {
    match input::read(&mut Scanner::new(&mut io::stdin().lines())) {
        // The closure is shown every move: a place to print from when debugging.
        Ok(mut game) => println!("{}", game.play(|_, _| {})),
        Err(error) => {
            eprintln!("new_game2: {error}");
            process::exit(1)
        }
    }
}

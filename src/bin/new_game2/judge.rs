// "New Game 2", Baekjoon 17837: https://www.acmicpc.net/problem/17837
//
// Pieces move and pile up on a coloured board. Prints the turn in which a stack first holds four,
// or -1. The rules are in `game`, just below `main`; the board, the input and the helpers follow.

use std::{io, process};

fn main() {
    match crate::input::read(&mut crate::scanner::Scanner::new(&mut io::stdin().lines())) {
        // The closure is shown every move: a place to print from when debugging.
        Ok(setup) => println!("{}", crate::game::play(&setup, |_game, _move| {})),
        Err(error) => {
            eprintln!("new_game2: {error}");
            process::exit(1)
        }
    }
}

//! Do not paste this file into the judge. Paste `tests/plain/new_game2.rs`, or the bundle that
//! `cargo run -q --bin new_game2 -- --bundle` prints.
//! This is the `new_game2` command: read a board, play it, print the answer.

#![forbid(unsafe_code)]

mod board;
mod drawing;
mod game;
mod input;
#[allow(dead_code)] // the bundle's `main`, here only for the compiler to check
mod judge;
mod layout;
mod trace;

use game::{Outcome, Setup};
use judge_solvers::cli::{self, bundle, Command, Failure, Options};
use judge_solvers::{scanner, stack};
use layout::{BoardLayout, ITEMS_OF_A_PIECE};
use std::process::ExitCode;

const COMMAND: Command<Setup> = Command {
    name: "new_game2",
    help: include_str!("help.txt"),
    hint: "type N and K, N rows of N colours, then K lines of: row column direction",
    takes_max_rounds: false,
    parse: input::read,
    continues_game: |line| {
        line.split_whitespace().map_while(|n| n.parse::<i64>().ok()).count() >= ITEMS_OF_A_PIECE
    },
    layout: || Box::<BoardLayout>::default(),
    judge_main: include_str!("judge.rs"),
    judge_modules: &[
        ("game", include_str!("game.rs")),
        ("board", include_str!("board.rs")),
        ("input", include_str!("input.rs")),
        bundle::STACK,
        bundle::SCANNER,
    ],
};

fn main() -> ExitCode {
    COMMAND.run(solve)
}

fn solve(setup: &Setup, options: &Options) -> Result<Outcome, Failure> {
    if options.trace {
        cli::trace(|out| trace::play(setup, out))
    } else {
        Ok(game::play(setup, |_, _| {}))
    }
}

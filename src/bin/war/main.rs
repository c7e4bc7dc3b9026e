//! Do not paste this file into the judge: `cargo run -q --bin war -- --bundle` prints the one to
//! paste. This is the `war` command: read a deal, play it, print the answer.

#![forbid(unsafe_code)]

mod endless;
mod game;
mod input;
// Compiled only in the bundle; named here so that `cargo fmt` finds it.
#[cfg(any())]
mod judge;
mod trace;

use endless::{Guard, NoAnswer, DEFAULT_MAX_ROUNDS};
use game::Outcome;
use judge_solvers::cli::{self, bundle, Command, Failure, Options};
use judge_solvers::{card, queue, scanner};
use std::process::ExitCode;

const COMMAND: Command = Command {
    name: "war",
    help: include_str!("help.txt"),
    takes_max_rounds: true,
    judge_main: include_str!("judge.rs"),
    judge_modules: &[
        ("game", include_str!("game.rs")),
        ("input", include_str!("input.rs")),
        ("endless", include_str!("endless.rs")),
        bundle::CARD,
        bundle::QUEUE,
        bundle::SCANNER,
    ],
};
const HINT: &str =
    "war: type each player's number of cards, then the cards, such as: 2 AD 10C 1 KH";

fn main() -> ExitCode {
    COMMAND.run(solve)
}

fn solve(options: &Options) -> Result<Outcome, Failure> {
    let deal = cli::read(options.file.as_deref(), HINT, input::read)?;
    let mut guard = Guard::new(options.max_rounds.unwrap_or(DEFAULT_MAX_ROUNDS));
    let played = if options.trace {
        cli::trace(|out| trace::play(&deal, guard, out))?
    } else {
        game::play(&deal, |game, _| guard.check(game))
    };
    played.map_err(|reason| match reason {
        NoAnswer::Endless { .. } => Failure::NoAnswer(reason.to_string()),
        NoAnswer::Undecided { .. } => {
            Failure::NoAnswer(format!("{reason}; raise the limit with --max-rounds N"))
        }
    })
}

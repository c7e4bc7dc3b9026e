//! Do not paste this file into the judge. Paste `tests/plain/war.rs`, or the bundle that
//! `cargo run -q --bin war -- --bundle` prints.
//! This is the `war` command: read a deal, play it, print the answer.

#![forbid(unsafe_code)]

mod endless;
mod game;
mod input;
#[allow(dead_code)] // the bundle's `main`, here only for the compiler to check
mod judge;
mod matcher;
mod trace;

use card::Card;
use endless::{Guard, NoAnswer, DEFAULT_MAX_ROUNDS};
use game::{Deal, Outcome};
use judge_solvers::cli::{self, bundle, AnyLayout, Command, Failure, Options};
use judge_solvers::{card, queue, scanner};
use std::process::ExitCode;

const COMMAND: Command<Deal> = Command {
    name: "war",
    help: include_str!("help.txt"),
    hint: "type each player's number of cards, then the cards, such as: 2 AD 10C 1 KH",
    takes_max_rounds: true,
    parse: input::read,
    continues_game: |line| line.split_whitespace().next().and_then(Card::parse).is_some(),
    layout: || Box::new(AnyLayout),
    judge_main: include_str!("judge.rs"),
    judge_modules: &[
        ("game", include_str!("game.rs")),
        ("input", include_str!("input.rs")),
        bundle::CARD,
        bundle::QUEUE,
        bundle::SCANNER,
        ("endless", include_str!("endless.rs")),
        ("matcher", include_str!("matcher.rs")),
    ],
};

fn main() -> ExitCode {
    COMMAND.run(solve)
}

fn solve(deal: &Deal, options: &Options) -> Result<Outcome, Failure> {
    let mut guard = Guard::new(options.max_rounds.unwrap_or(DEFAULT_MAX_ROUNDS));
    let played = if options.trace {
        cli::trace(|out| trace::play(deal, guard, out))?
    } else {
        game::play(deal, move |game, _| guard.check(game))
    };
    played.map_err(|reason| match reason {
        NoAnswer::Endless { .. } => Failure::NoAnswer(reason.to_string()),
        NoAnswer::Undecided { .. } => {
            Failure::NoAnswer(format!("{reason}; raise the limit with --max-rounds N"))
        }
    })
}

//! `--trace`: steps through a game, printing both decks and what happened to them.

use super::card::Card;
use super::game::{Deal, Game, Outcome, CARDS_PER_WAR};
use std::fmt;
use std::io::{self, Write};

pub fn play(mut game: Game, out: &mut dyn Write) -> io::Result<Outcome> {
    loop {
        let decks: Deal = [game.deck1.items().collect(), game.deck2.items().collect()];
        writeln!(out, "round {} P1:{}", game.rounds, Cards(&decks[0]))?;
        writeln!(out, "round {} P2:{}", game.rounds, Cards(&decks[1]))?;
        match game.step() {
            None => explain_round(out, &decks, &game)?,
            Some(outcome) => return explain_outcome(out, &decks, outcome).map(|()| outcome),
        }
    }
}

/// The winner's deck has grown by as many cards as each player laid.
fn explain_round(out: &mut dyn Write, before: &Deal, after: &Game) -> io::Result<()> {
    let (player, sign, laid) = match after.deck1.size().checked_sub(before[0].len()) {
        Some(gain) => (1, '>', gain),
        None => (2, '<', after.deck2.size() - before[1].len()),
    };
    let (card1, card2) = explain_wars(out, before, laid / CARDS_PER_WAR)?;
    writeln!(out, "# {card1} {sign} {card2}: player {player} takes {} cards", 2 * laid)
}

/// Lists the first `wars` wars of a round, and returns the cards turned up after them.
fn explain_wars(
    out: &mut dyn Write,
    [deck1, deck2]: &Deal,
    wars: usize,
) -> io::Result<(Card, Card)> {
    let laid = wars * CARDS_PER_WAR;
    for (war1, war2) in deck1[..laid].chunks(CARDS_PER_WAR).zip(deck2.chunks(CARDS_PER_WAR)) {
        let (down1, down2) = (Cards(&war1[1..]), Cards(&war2[1..]));
        writeln!(out, "# {} = {}: war, face down{down1} and{down2}", war1[0], war2[0])?;
    }
    Ok((deck1[laid], deck2[laid]))
}

fn explain_outcome(out: &mut dyn Write, decks: &Deal, outcome: Outcome) -> io::Result<()> {
    match outcome {
        Outcome::Won { winner, rounds } => {
            writeln!(
                out,
                "# player {} holds every card after round {rounds} and wins",
                winner as u8
            )
        }
        Outcome::Draw => {
            // In a draw every card turned up was a tie, as far as the shorter deck goes.
            let wars = (decks[0].len().min(decks[1].len()) - 1) / CARDS_PER_WAR;
            let (card1, card2) = explain_wars(out, decks, wars)?;
            let [left1, left2] = [0, 1].map(|side| decks[side].len() - wars * CARDS_PER_WAR - 1);
            writeln!(out, "# {card1} = {card2}: war, which needs {CARDS_PER_WAR} more cards each")?;
            writeln!(out, "# player 1 has {left1} left and player 2 has {left2}: a draw")
        }
        Outcome::Endless { .. } | Outcome::Undecided { .. } => writeln!(out, "# {outcome}"),
    }
}

/// Prints a space before each card, so that an empty deck leaves none trailing.
struct Cards<'a>(&'a [Card]);

impl fmt::Display for Cards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|card| write!(f, " {card}"))
    }
}

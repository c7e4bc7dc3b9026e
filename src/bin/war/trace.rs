//! `--trace`: watches a game, printing both decks and what happened to them.

use super::card::Card;
use super::endless::{Guard, NoAnswer};
use super::game::{self, Deal, Outcome, Player, Round, CARDS_PER_WAR};
use std::fmt;
use std::io::{self, Write};

/// Why a traced game is stopped before its end.
enum Stop {
    CannotWrite(io::Error),
    NoAnswer(NoAnswer),
}

pub fn play(
    deal: &Deal,
    mut guard: Guard,
    out: &mut dyn Write,
) -> io::Result<Result<Outcome, NoAnswer>> {
    let mut decks = deal.clone();
    print_decks(out, 0, &decks)?;
    let result = game::play(deal, |game, round| {
        explain_round(out, &decks, round).map_err(Stop::CannotWrite)?;
        decks = [game.deck1.items().collect(), game.deck2.items().collect()];
        print_decks(out, game.rounds, &decks).map_err(Stop::CannotWrite)?;
        guard.check(game).map_err(Stop::NoAnswer)
    });
    let ending = match result {
        Ok(outcome) => Ok(outcome),
        Err(Stop::NoAnswer(reason)) => Err(reason),
        Err(Stop::CannotWrite(error)) => return Err(error),
    };
    match &ending {
        Ok(Outcome::Won { winner, rounds }) => {
            let player = *winner as u8;
            writeln!(out, "# player {player} holds every card after round {rounds} and wins")?;
        }
        Ok(Outcome::Draw) => explain_draw(out, &decks)?,
        Err(no_answer) => writeln!(out, "# {no_answer}")?,
    }
    Ok(ending)
}

fn print_decks(out: &mut dyn Write, round: u64, [deck1, deck2]: &Deal) -> io::Result<()> {
    writeln!(out, "round {round} P1:{}\nround {round} P2:{}", Cards(deck1), Cards(deck2))
}

fn explain_round(out: &mut dyn Write, before: &Deal, round: Round) -> io::Result<()> {
    let (card1, card2) = explain_wars(out, before, round.laid / CARDS_PER_WAR)?;
    let sign = if matches!(round.winner, Player::One) { '>' } else { '<' };
    let (player, taken) = (round.winner as u8, 2 * round.laid);
    writeln!(out, "# {card1} {sign} {card2}: player {player} takes {taken} cards")
}

/// In a draw every card turned up was a tie, as far as the shorter deck goes.
fn explain_draw(out: &mut dyn Write, decks: &Deal) -> io::Result<()> {
    let wars = (decks[0].len().min(decks[1].len()) - 1) / CARDS_PER_WAR;
    let (card1, card2) = explain_wars(out, decks, wars)?;
    let [left1, left2] = [0, 1].map(|side| decks[side].len() - wars * CARDS_PER_WAR - 1);
    writeln!(out, "# {card1} = {card2}: war, which needs {CARDS_PER_WAR} more cards each")?;
    writeln!(out, "# player 1 has {left1} left and player 2 has {left2}: a draw")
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

/// Prints a space before each card, so that an empty deck leaves none trailing.
struct Cards<'a>(&'a [Card]);

impl fmt::Display for Cards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|card| write!(f, " {card}"))
    }
}

//! `--trace`: steps through a game, printing each move and why it went as it did.

use super::board::{Board, Cell, Colour, Direction};
use super::drawing::{draw, pile, LEGEND};
use super::game::{Game, Outcome, Piece, PieceId, FINAL_HEIGHT, LAST_TURN};
use std::io::{self, Write};

const MAX_DRAWN_SIZE: u16 = 30;

pub fn play(mut game: Game, out: &mut dyn Write) -> io::Result<Outcome> {
    let drawn = game.board.size <= MAX_DRAWN_SIZE;
    if drawn {
        writeln!(out, "{LEGEND}\n# at the start:")?;
        draw(out, &game)?;
    } else {
        writeln!(out, "# boards above {MAX_DRAWN_SIZE}x{MAX_DRAWN_SIZE} are not drawn")?;
    }
    loop {
        let id = game.next_piece;
        let before = game.pieces[usize::from(id)];
        let group: Vec<_> =
            game.stack(before.cell).iter().copied().skip_while(|&below| below != id).collect();
        if let Some(outcome) = game.step() {
            return explain_outcome(out, &game, outcome).map(|()| outcome);
        }
        let (turn, number, piece) = (game.turn, id + 1, game.pieces[usize::from(id)]);
        let (place, heading) = (place(&game.board, piece.cell), heading(piece.direction));
        let stack = game.stack(piece.cell);
        writeln!(out, "# piece {number} {}", explain_move(&game, before, piece, &group))?;
        writeln!(out, "turn {turn} piece {number}: {place} {heading} {}", list(stack))?;
        if drawn && (game.next_piece == 0 || stack.len() >= FINAL_HEIGHT) {
            writeln!(out, "# after turn {turn}:")?;
            draw(out, &game)?;
        }
    }
}

/// `group` is the piece and those above it, as they stood before the move.
fn explain_move(game: &Game, before: Piece, after: Piece, group: &[PieceId]) -> String {
    let board = &game.board;
    let obstacle = |direction| {
        let (row, column) = coordinates(board, board.neighbour(before.cell, direction));
        let inside = 1..=usize::from(board.size);
        if inside.contains(&row) && inside.contains(&column) {
            "blue"
        } else {
            "the edge"
        }
    };
    let start = if after.direction == before.direction {
        format!("goes {}", heading(after.direction))
    } else {
        format!("meets {}, turns round", obstacle(before.direction))
    };
    if after.cell == before.cell {
        return format!("{start}, meets {} and stays", obstacle(after.direction));
    }
    let stack = game.stack(after.cell);
    let (below, landed) = stack.split_at(stack.len() - group.len());
    let red = board.colour(after.cell) == Colour::Red;
    let mut clauses = vec![format!("{start} and lands on {}", if red { "red" } else { "white" })];
    if group.len() > 1 && red {
        clauses.push(format!("reversing {} to {}", list(group), list(landed)));
    } else if group.len() > 1 {
        clauses.push(format!("carrying {}", list(&group[1..])));
    }
    if !below.is_empty() {
        clauses.push(format!("on top of {}", list(below)));
    }
    clauses.join(", ")
}

fn explain_outcome(out: &mut dyn Write, game: &Game, outcome: Outcome) -> io::Result<()> {
    match outcome {
        Outcome::Stacked { turn, cell } => {
            let (place, height) = (place(&game.board, cell), pile(game, cell).len());
            writeln!(out, "# {place} holds {height} pieces: the game ends in turn {turn}")
        }
        Outcome::OutOfTurns => {
            writeln!(out, "# no stack held {FINAL_HEIGHT} pieces in {LAST_TURN} turns")
        }
    }
}

fn coordinates(board: &Board, Cell(index): Cell) -> (usize, usize) {
    (index / board.width(), index % board.width())
}

fn place(board: &Board, cell: Cell) -> String {
    let (row, column) = coordinates(board, cell);
    format!("({row},{column})")
}

fn heading(direction: Direction) -> &'static str {
    match direction {
        Direction::Right => "right",
        Direction::Left => "left",
        Direction::Up => "up",
        Direction::Down => "down",
    }
}

fn list(ids: &[PieceId]) -> String {
    let numbers: Vec<_> = ids.iter().map(|id| (id + 1).to_string()).collect();
    format!("[{}]", numbers.join(" "))
}

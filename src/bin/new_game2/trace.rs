//! `--trace`: watches a game, printing each move and why it went as it did.

use super::board::{Board, Cell, Colour, Direction};
use super::drawing::{draw, LEGEND};
use super::game::{self, Game, Move, Outcome, PieceId, Setup, FINAL_HEIGHT, LAST_TURN};
use std::io::{self, Write};

const MAX_DRAWN_SIZE: u16 = 30;

pub fn play(setup: &Setup, out: &mut dyn Write) -> io::Result<Outcome> {
    if is_drawn(&setup.board) {
        writeln!(out, "{LEGEND}\n# at the start:")?;
        draw(out, &setup.board, &setup.pieces, |cell| starting_on(setup, cell))?;
    } else {
        writeln!(out, "# boards above {MAX_DRAWN_SIZE}x{MAX_DRAWN_SIZE} are not drawn")?;
    }
    // After a failed write the game runs on unseen, which takes milliseconds at most.
    let mut written = Ok(());
    let outcome = game::play(setup, |game, made| {
        if written.is_ok() {
            written = narrate(out, game, made);
        }
    });
    written?;
    match outcome {
        Outcome::Stacked { turn: 0, cell } => {
            print_ending(out, &setup.board, cell, starting_on(setup, cell).len(), 0)?;
        }
        Outcome::Stacked { .. } => {} // told with the move that ended the game
        Outcome::OutOfTurns => {
            writeln!(out, "# no stack held {FINAL_HEIGHT} pieces in {LAST_TURN} turns")?;
        }
    }
    Ok(outcome)
}

fn is_drawn(board: &Board) -> bool {
    board.size <= MAX_DRAWN_SIZE
}

/// From bottom to top. An input may start more pieces on a cell than a stack can hold.
fn starting_on(setup: &Setup, cell: Cell) -> Vec<PieceId> {
    (0..).zip(&setup.pieces).filter(|(_, piece)| piece.cell == cell).map(|(id, _)| id).collect()
}

/// A move, and what follows it if it is the last of its turn or of the game.
fn narrate(out: &mut dyn Write, game: &Game, made: Move) -> io::Result<()> {
    print_move(out, game, made)?;
    let final_cell = game.final_cell(made.id);
    let ends_turn = final_cell.is_some() || usize::from(made.id) + 1 == game.pieces.len();
    if ends_turn && is_drawn(game.board) {
        writeln!(out, "# after turn {}:", made.turn)?;
        draw(out, game.board, &game.pieces, |cell| game.stack(cell).to_vec())?;
    }
    if let Some(cell) = final_cell {
        print_ending(out, game.board, cell, game.stack(cell).len(), made.turn)?;
    }
    Ok(())
}

fn print_ending(
    out: &mut dyn Write,
    board: &Board,
    cell: Cell,
    height: usize,
    turn: u16,
) -> io::Result<()> {
    writeln!(out, "# {} holds {height} pieces: the game ends in turn {turn}", place(board, cell))
}

fn print_move(out: &mut dyn Write, game: &Game, made: Move) -> io::Result<()> {
    let (turn, number, piece) = (made.turn, made.id + 1, game.piece(made.id));
    let (place, heading) = (place(game.board, piece.cell), heading(piece.direction));
    writeln!(out, "# piece {number} {}", explain_move(game, made))?;
    writeln!(out, "turn {turn} piece {number}: {place} {heading} {}", list(game.stack(piece.cell)))
}

fn explain_move(game: &Game, Move { id, before, pieces_moved, .. }: Move) -> String {
    let (board, after) = (game.board, game.piece(id));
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
    if pieces_moved == 0 {
        return format!("{start}, meets {} and stays", obstacle(after.direction));
    }
    let stack = game.stack(after.cell);
    let (below, landed) = stack.split_at(stack.len() - pieces_moved);
    let red = board.colour(after.cell) == Colour::Red;
    let mut clauses = vec![format!("{start} and lands on {}", if red { "red" } else { "white" })];
    if pieces_moved > 1 && red {
        let lifted: Vec<_> = landed.iter().rev().copied().collect();
        clauses.push(format!("reversing {} to {}", list(&lifted), list(landed)));
    } else if pieces_moved > 1 {
        clauses.push(format!("carrying {}", list(&landed[1..])));
    }
    if !below.is_empty() {
        clauses.push(format!("on top of {}", list(below)));
    }
    clauses.join(", ")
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
